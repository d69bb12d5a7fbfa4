// Package show performs scenes through an [Output], and calls the discussion
// timer's warnings. It is handed only what the whole table knows.
package show

import (
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// A Show is one performance of a scene. It never changes once it has begun.
type Show struct {
	ID       int               `json:"id"` // whoever plays it numbers it
	Outlet   settings.Outlet   `json:"outlet"`
	Timeline narrator.Timeline `json:"timeline"`

	stage *stage.Stage
}

// New lays a scene out for an outlet. It decodes nothing.
func New(s *stage.Stage, outlet settings.Outlet, m narrator.Moment, seed uint64) (Show, error) {
	compile := s.Compile
	if outlet == settings.Prompter {
		compile = s.Prompt
	}
	tl, err := compile(m, seed)
	return Show{Outlet: outlet, Timeline: tl, stage: s}, err
}

// After is [narrator.Timeline.After]. Nothing is carried over from another narrator.
func (s Show) After(cut Progress, least scripting.Until) Show {
	if cut.stage.Pack.Files == s.stage.Pack.Files {
		s.Timeline = s.Timeline.After(cut.Timeline, narrator.Samples(cut.Position*narrator.Rate), least)
	}
	return s
}

// Scene returns which one it is a performance of.
func (s Show) Scene() scene.ID { return scene.ID(s.Timeline.Moment.Scene) }

// Audio mixes the show from its start.
func (s Show) Audio() (_ beep.Streamer, frames int) {
	return s.stage.Stream(s.Timeline), int(s.Timeline.Length)
}

func (s Show) mix(f audio.Format) audio.Source { return s.stage.Mix(f, s.Timeline) }

func (s Show) length() time.Duration { return s.Timeline.Length.Duration() }

// Progress is how far a show has got.
type Progress struct {
	Show
	Position float64 `json:"position"` // in seconds; below 0 until a page comes to a warning in its track
	Paused   bool    `json:"paused"`
	// Coming says that no page has started the sound yet.
	Coming bool `json:"coming,omitempty"`
}

// Cue returns what the show is at.
func (p Progress) Cue() narrator.Cue {
	const rounding = 2 // samples that are lost between samples, durations and seconds
	return p.Timeline.At(narrator.Samples(p.Position*narrator.Rate) + rounding)
}

// After returns the progress a while later, if nothing happens meanwhile.
func (p Progress) After(passed time.Duration) Progress {
	if !p.Paused && !p.Coming {
		p.Position = min(p.Position+passed.Seconds(), p.Timeline.Length.Seconds())
	}
	return p
}
