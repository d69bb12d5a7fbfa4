package session_test

import (
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/screen"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
)

// opened is a screen that has done what its first frame asks.
func opened(t *testing.T, g *session.Group, name string) *session.Session {
	s := g.Session(name)
	if s.Frame().Moderator.Reopen {
		testkit.Check(t, tap(s, session.Tap{Tap: screen.Tap{Reopen: true}, Screen: name}))
	}
	return s
}

func TestWhatIsHalfEnteredComesBackUntilTheTableMovesOn(t *testing.T) {
	const deal = "deal 1=killer 2=thief 3=guest 4=guest 5=guest 6=lawyer"
	for _, test := range []struct {
		before, taps string
		half         menu.ID
		movesOn      string
	}{
		{"dawn;murder 6", "voted;fingers;pile 2;finger 1", menu.Fingers, "skip;undo"},
		{"note 1 tall", "deal;dealt 1 thief", menu.Dealt, deal},
		{deal + ";dawn", "swap;swap 2", menu.Swapped, "swap none"},
	} {
		env := fixture.New(t, settings.Mute)
		first := session.NewGroup(fixture.Host(t, env, host.Options{Names: six}))
		fixture.Do(first.Host, test.before)
		closed := first.Session("closed")
		choose(t, closed, test.taps, test.half)
		want := closed.Frame().Question.Text.String()
		file := first.Host.Snapshot().File()
		first.Host.Close()
		closed.Frame()

		g := session.NewGroup(fixture.Host(t, env, host.Options{File: file}))
		if got := opened(t, g, "next").Frame().Question.Text.String(); got != want {
			t.Errorf("asked %q, want %q", got, want)
		}
		fixture.Do(g.Host, test.movesOn)
		if late := opened(t, g, "late").Frame(); len(late.Moderator.Trail) > 0 {
			t.Errorf("after %s it asks %q", test.movesOn, late.Question.Text)
		}
	}
}

func TestAnotherScreenGetsACopyOfWorkAndNoMereMenu(t *testing.T) {
	g := group(t, host.Options{Names: six})
	fixture.Do(g.Host, "dawn;murder 6")
	a := opened(t, g, "a")
	testkit.Check(t, tap(a, session.Tap{Tap: screen.Tap{Choice: "more"}, Screen: "a"}))
	asks(t, opened(t, g, "b"), menu.Discussion)
	asks(t, opened(t, session.NewGroup(g.Host), "a"), menu.More)

	choose(t, a, ";voted;fingers;pile 2;finger 1", menu.Fingers)
	choose(t, opened(t, g, "c"), ";", menu.Verdict)
	asks(t, opened(t, g, "d"), menu.Verdict) // since it was given up
	choose(t, a, "finger 2", menu.Fingers)
	choose(t, opened(t, g, "e"), "finger 3", menu.Fingers)
}

func TestTypedTextComesBackUntilAGameIsPlayed(t *testing.T) { synctest.Test(t, typeAndClose) }

func typeAndClose(t *testing.T) {
	g := session.NewGroup(fixture.Host(t, fixture.New(t, settings.Mute), host.Options{}))
	a := opened(t, g, "a")
	testkit.Check(t, tap(a, session.Tap{Tap: screen.Tap{Choice: "names"}}))
	testkit.Check(t, tap(a, session.Tap{Tap: screen.Tap{Text: "Ann, Bob"}}))
	testkit.Check(t, tap(a, session.Tap{Typing: new("Ca")}))
	if f := opened(t, g, "b").Frame(); f.Moderator.Typed != "Ca" || len(f.Question.Rows) != 2 {
		t.Errorf("%q is typed, under %d names", f.Moderator.Typed, len(f.Question.Rows))
	}
	time.Sleep(time.Second)
	fixture.Do(g.Host, "new Ann Bob Cat Dan;dawn;lobby")
	asks(t, opened(t, g, "c"), menu.Lobby)
}
