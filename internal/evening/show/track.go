package show

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"deceivers/internal/evening/settings"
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

type part struct {
	start narrator.Samples
	show  Show
}

func newTrack(id int, parts ...part) Track {
	key := sha256.New()
	for _, p := range parts {
		_ = json.NewEncoder(
			key,
		).Encode(
			[]any{p.start, p.show.Timeline, p.show.Timeline.Seed, p.show.left, p.show.stage.Signature()},
		) // a hash takes anything
	}
	return Track{
		ID:    id,
		Key:   fmt.Sprintf("%.12x", key.Sum(nil)),
		Call:  parts[len(parts)-1].start.Seconds(),
		parts: parts,
	}
}

// Track returns the show as a file of its own.
func (s Show) Track() Track { return newTrack(s.ID, part{0, s}) }

func (t Track) length() narrator.Samples {
	last := t.parts[len(t.parts)-1]
	return last.start + last.show.Timeline.Length
}

// WriteFLAC mixes the track small enough to send over Wi-Fi.
func (t Track) WriteFLAC(w io.Writer) error {
	const size = 4_900_000
	var passages []audio.Passage
	for _, p := range t.parts {
		sound, frames := p.show.Audio()
		passages = append(passages, audio.Passage{Start: int(p.start), Frames: frames, Sound: sound})
	}
	return audio.WriteFLAC(w, passages, int(t.length()), size)
}

// WriteWAV mixes a track that is not Timed, with no loss and little work.
func (t Track) WriteWAV(w io.Writer) error {
	sound, frames := t.parts[0].show.Audio()
	return audio.WriteWAV(w, sound, frames)
}

// A timed track runs from the scene that was playing when it was made to the call of time.
type timed struct {
	Track
	begun, ends time.Time
	after       int    // the last show that had begun, warnings aside
	signature   string // of the stage
}

// Time folds a running timer's warnings into the browser's track. Call it after
// every change, with the zero time when no timer runs.
func (p *Performer) Time(ends time.Time, signature string, layOut func(scene string) (Show, error)) {
	if t := p.timed; t != nil && p.Outlet == settings.Browser && t.ends.Equal(ends) && t.after == p.lastScene &&
		t.signature == signature {
		return
	}
	left := time.Until(ends)
	p.timed = nil
	if p.Outlet != settings.Browser || left <= 0 {
		return
	}
	var parts []part
	var at time.Duration
	if p.now != nil {
		p.Pause(false) // the timer waits for nobody
		at, _ = p.player.Position()
		parts = []part{{0, *p.now}}
	}
	for _, w := range warningsWithin(left) {
		if s, err := layOut(w.scene); err == nil { // the alarm reports a scene that fails
			parts = append(parts, part{narrator.SamplesIn(at + left - w.left), s})
		}
	}
	if parts != nil {
		p.shows++
		p.timed = &timed{
			newTrack(p.shows, p.hurrying(parts, narrator.SamplesIn(at+left))...),
			time.Now().Round(0).Add(-at),
			ends,
			p.lastScene,
			signature,
		}
	}
}

// Recall drops a timed track whose page has missed the call of time, and returns the scene to play in its place.
func (p *Performer) Recall(r Report) (scene string) {
	if r.State != Missed || p.timed == nil || p.timed.ID != r.Track || time.Until(p.timed.ends) > 0 {
		return ""
	}
	p.timed = nil
	return warnings[len(warnings)-1].scene
}

// Track returns what a browser should be playing, or nil.
func (p *Performer) Track() *Track {
	if p.timed != nil {
		t := p.timed.Track
		t.Timed = true
		t.Position = time.Since(p.timed.begun).Seconds()
		if t.Position < t.length().Seconds() {
			return &t
		}
		return nil
	}
	if p.now == nil || p.now.Outlet != settings.Browser {
		return nil
	}
	t := p.track
	at, _ := p.player.Position()
	if p.lease != nil {
		at = p.heard
	}
	t.Position = at.Seconds()
	t.Paused = p.paused
	return &t
}
