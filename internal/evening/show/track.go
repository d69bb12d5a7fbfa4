package show

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// A Track is one file for a browser to play. A locked phone plays a file to
// its end, but may not start the next, so whatever must be heard without a tap is in it.
type Track struct {
	ID  int    `json:"id"`  // of this playing of it
	Key string `json:"key"` // the same for the same sound, so it can be mixed ahead

	Position float64 `json:"position"` // in seconds
	Paused   bool    `json:"paused"`
	// Timed says that it has the discussion timer's warnings, and so keeps to the wall clock.
	Timed bool `json:"timed"`
	// Call is where time is called in it, in seconds.
	Call float64 `json:"call"`

	parts []part
}

// A part is a stretch of a track that is not silence.
type part struct {
	start  narrator.Samples
	length narrator.Samples
	mix    func() beep.Streamer
	recipe []any // all that the sound depends on
}

func (p part) end() narrator.Samples { return p.start + p.length }

func showPart(s Show) part {
	return part{
		length: s.Timeline.Length,
		mix:    func() beep.Streamer { return s.stage.Stream(s.Timeline) },
		recipe: []any{s.Timeline, s.Timeline.Seed, s.stage.Signature()},
	}
}

// musicPart is the discussion's music, from when so much of the timer is left.
func musicPart(s *stage.Stage, left time.Duration, length narrator.Samples) part {
	return part{
		length: length,
		mix:    func() beep.Streamer { return beep.Take(int(length), s.DiscussionMusic(left)) },
		recipe: []any{left, s.Signature()},
	}
}

// loopPart is its calm music, once round.
func loopPart(s *stage.Stage) part {
	return part{length: pack.Period, mix: s.DiscussionLoop, recipe: []any{s.Signature()}}
}

// with returns the part with another one mixed into it.
func (p part) with(other part) part {
	return part{
		start:  p.start,
		length: p.length,
		mix:    func() beep.Streamer { return beep.Take(int(p.length), beep.Mix(p.mix(), other.mix())) },
		recipe: []any{p.recipe, other.recipe},
	}
}

func newTrack(parts ...part) Track {
	hash := sha256.New()
	for _, p := range parts {
		_ = json.NewEncoder(hash).Encode([]any{p.start, p.length, p.recipe}) // a hash takes anything
	}
	return Track{Key: fmt.Sprintf("%.12x", hash.Sum(nil)), parts: parts}
}

// Track returns the show as a file of its own.
func (s Show) Track() Track { return newTrack(showPart(s)) }

func (t Track) length() narrator.Samples { return t.parts[len(t.parts)-1].end() }

// WriteFLAC mixes the track small enough to send over Wi-Fi.
func (t Track) WriteFLAC(w io.Writer) error {
	const size = 4_900_000
	var passages []audio.Passage
	for _, p := range t.parts {
		passages = append(passages, audio.Passage{Start: int(p.start), Frames: int(p.length), Sound: p.mix()})
	}
	return audio.WriteFLAC(w, passages, int(t.length()), size)
}

// WriteWAV mixes a track that is not Timed, with no loss and little work.
func (t Track) WriteWAV(w io.Writer) error {
	only := t.parts[0]
	return audio.WriteWAV(w, only.mix(), int(only.length))
}
