package session_test

import (
	"errors"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
)

func TestEachPartOfAStampAloneMakesATapStale(t *testing.T) {
	for name, age := range map[string]func(*session.Stamp){
		"run":   func(s *session.Stamp) { s.Run = "earlier" },
		"turn":  func(s *session.Stamp) { s.Turn-- },
		"moves": func(s *session.Stamp) { s.Moves-- },
	} {
		d := group(t, host.Options{Names: six})
		fixture.Do(d.Host, "dawn")
		s := d.Session("")
		stamp := s.Frame().Moderator.Stamp
		age(&stamp)
		late := session.Tap{Tap: screen.Tap{Choice: "murder 2"}, Stamp: stamp}
		if err := s.Tap(late); !errors.Is(err, host.ErrStale) {
			t.Errorf("an old %s gave %v", name, err)
		}
		choose(t, s, "murder 2", menu.Discussion)
	}
}

func TestEnteringTheSwapDoesNotTakeTheNightsSound(t *testing.T) {
	d := group(t, host.Options{Names: six})
	a := d.Session("a")
	b := d.Session("b")
	fixture.Do(d.Host, "deal 1=killer 2=thief 3=guest 4=guest 5=guest 6=lawyer")
	choose(t, a, "night", menu.AnySwap)
	if err := tap(
		b,
		session.Tap{Tap: screen.Tap{Choice: "swap none"}},
	); err != nil || !a.Frame().Moderator.Speaker ||
		b.Frame().Moderator.Speaker {
		t.Errorf("got %v, or the sound moved", err)
	}
}
