package host

import (
	"sync"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
)

// comingMurders keeps those tracks from one snapshot to the next, until a command may have changed them.
type comingMurders struct {
	turn   int
	stage  *stage.Stage
	tracks func() []show.Track
}

func (e *evening) murdersFor(s Snapshot) func() []show.Track {
	if e.murders.tracks == nil || e.murders.turn != s.Turn || e.murders.stage != s.Stage {
		e.murders = comingMurders{turn: s.Turn, stage: s.Stage, tracks: sync.OnceValue(s.layOutMurders)}
	}
	return e.murders.tracks
}

// ComingMurders are the tracks that could announce tonight's victim, for a slow device to mix during the night.
// There is one for every living player, so they give nothing away.
func (s Snapshot) ComingMurders() []show.Track { return s.murders() }

func (s Snapshot) layOutMurders() (tracks []show.Track) {
	if s.Game == nil || s.Outlet != settings.Browser {
		return nil
	}
	for _, m := range s.Game.MurderMoments() {
		m.Heard = s.heard
		if murder, err := show.New(s.Stage, s.Outlet, m, s.Game.Seed()); err == nil { // playing it says why
			tracks = append(tracks, murder.Track())
		}
	}
	return tracks
}
