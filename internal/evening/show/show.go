// Package show performs scenes, and calls the discussion timer's warnings. It
// is handed only what the whole table knows.
package show

import (
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/narrator"
)

// A Show is one performance of a scene. It never changes once it has begun.
type Show struct {
	ID       int               `json:"id"`
	Outlet   settings.Outlet   `json:"outlet"`
	Timeline narrator.Timeline `json:"timeline"`

	scene string
	stage *stage.Stage
	left  time.Duration // of the timer, if the discussion's music runs under it
	bare  bool          // it is only that music
	loop  bool          // it is only the calm music, once round
}

// New lays a scene out for an outlet. It decodes nothing.
func New(s *stage.Stage, outlet settings.Outlet, m narrator.Moment, seed uint64) (Show, error) {
	compile := s.Compile
	if outlet == settings.Prompter {
		compile = s.Prompt
	}
	tl, err := compile(m, seed)
	return Show{Outlet: outlet, Timeline: tl, scene: m.Scene, stage: s}, err
}

// Audio mixes the show from its start.
func (s Show) Audio() (_ beep.Streamer, frames int) {
	frames = int(s.Timeline.Length)
	switch {
	case s.loop:
		return s.stage.BedLoop(), frames
	case s.bare:
		return beep.Take(frames, s.stage.Bed(s.left)), frames
	case s.left == 0:
		return s.stage.Stream(s.Timeline), frames
	}
	return beep.Take(frames, beep.Mix(s.stage.Stream(s.Timeline), s.stage.Bed(s.left))), frames
}

func (s Show) length() time.Duration { return s.Timeline.Length.Duration() }

// Progress is how far a show has got.
type Progress struct {
	Show
	Position float64 `json:"position"` // in seconds
	Paused   bool    `json:"paused"`
}

// Cue returns what the show is at.
func (p Progress) Cue() narrator.Cue {
	return p.Timeline.At(narrator.Samples(p.Position * narrator.Rate))
}
