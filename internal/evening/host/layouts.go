package host

import (
	"reflect"
	"sync"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/narrator"
)

// layouts keeps the latest of each scene that is asked about before it is played, as the coming night is by
// every frame. It is safe for concurrent use.
type layouts struct {
	mu     sync.Mutex
	latest map[layoutSlot]*layout
}

type layoutSlot struct {
	scene  string
	outlet settings.Outlet
}

// A layout is a moment that has been compiled.
type layout struct {
	stage  *stage.Stage
	moment narrator.Moment
	seed   uint64

	show  show.Show
	err   error
	track func() show.Track
}

// layOut compiles a moment unless it has been already. That takes no notice of a name that is taught meanwhile.
func (s Snapshot) layOut(outlet settings.Outlet, m narrator.Moment) *layout {
	var seed uint64
	if s.Game != nil {
		seed = s.Game.Seed()
	}
	slot := layoutSlot{scene: m.Scene, outlet: outlet}

	s.layouts.mu.Lock()
	defer s.layouts.mu.Unlock()
	l := s.layouts.latest[slot]
	if l != nil && l.stage == s.Stage && l.seed == seed && reflect.DeepEqual(l.moment, m) {
		return l
	}
	l = &layout{stage: s.Stage, moment: m, seed: seed}
	l.show, l.err = show.New(s.Stage, outlet, m, seed)
	l.track = sync.OnceValue(l.show.Track)
	s.layouts.latest[slot] = l
	return l
}
