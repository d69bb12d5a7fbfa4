package show

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// A Track is one file for a browser to play. A locked phone plays a file to
// its end, but may not start the next, so whatever must be heard without a tap is in it.
//
// The page makes the file from its parts, with silence between them. It is WAV,
// since an iPhone's seek in a compressed file may land in the wrong place.
type Track struct {
	ID    int    `json:"id"`    // of this playing of it
	Key   string `json:"key"`   // the same for the same sound, so it can be mixed ahead
	Parts []Part `json:"parts"` // in order. One that runs into the next is cut off there

	// Show is the ID of the one that is on, or 0, and ShowStart where it lies in the track.
	Show      int              `json:"show"`
	ShowStart narrator.Samples `json:"showStart"`

	Position float64 `json:"position"` // where a page should take it up, in seconds
	Paused   bool    `json:"paused"`
	// Timed says that it has the discussion timer's warnings, and so keeps to the wall clock.
	Timed bool `json:"timed"`
	// Call is where time is called in it, in seconds.
	Call float64 `json:"call"`
}

// A Part is a stretch of a track that is not silence. A page fetches it by its key,
// which does not depend on its start, so a timer that is changed needs nothing mixed again.
type Part struct {
	Key   string           `json:"key"`
	Start narrator.Samples `json:"start"`

	length narrator.Samples
	mix    func() audio.Source
}

// newPart takes all that the sound depends on as its recipe.
func newPart(length narrator.Samples, mix func() audio.Source, recipe ...any) Part {
	return Part{Key: keyOf(length, recipe), length: length, mix: mix}
}

func keyOf(values ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(values) // a hash takes anything
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}

func (p Part) end() narrator.Samples { return p.Start + p.length }

// WriteWAV mixes the part, in the [audio.Small] format.
func (p Part) WriteWAV(w io.Writer) error { return p.mix().WriteSmallWAV(w, p.length) }

// Silent returns a part that takes as long, and needs no recording.
func (p Part) Silent() Part {
	p.mix = func() audio.Source { return audio.Silence }
	return p
}

func showPart(s Show) Part {
	mix := func() audio.Source { return s.mix(audio.Small) }
	return newPart(s.Timeline.Length, mix, s.Timeline, s.Timeline.Seed, s.stage.Signature())
}

// musicPart is the discussion's music, from when so much of the timer is left.
func musicPart(s *stage.Stage, left time.Duration, length narrator.Samples) Part {
	mix := func() audio.Source { return s.DiscussionMusic(audio.Small, left) }
	return newPart(length, mix, left, s.Signature())
}

// loopPart is its calm music, once round.
func loopPart(s *stage.Stage) Part {
	mix := func() audio.Source { return s.DiscussionLoop(audio.Small) }
	return newPart(pack.Period, mix, s.Signature())
}

// with returns the part with another one of the same stage mixed into it.
func (p Part) with(s *stage.Stage, other Part) Part {
	mix := func() audio.Source { return s.Limited(audio.Small, p.mix().With(other.mix())) }
	both := newPart(p.length, mix, p.Key, other.Key)
	both.Start = p.Start
	return both
}

// newTrack gives a track that is only one part the key of that part.
func newTrack(parts ...Part) Track {
	if len(parts) == 1 && parts[0].Start == 0 {
		return Track{Key: parts[0].Key, Parts: parts}
	}
	return Track{Key: keyOf(parts), Parts: parts}
}

// Track returns the show as a file of its own.
func (s Show) Track() Track { return newTrack(showPart(s)) }
