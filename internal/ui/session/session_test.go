package session_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/screen"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
	"deceivers/rules"
)

var six = []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"}

func group(t *testing.T, opts host.Options) *session.Group {
	env := fixture.New(t, settings.Browser)
	env.Store = &store.Memory{} // thousands of taps would each wait for the disk
	env.Bin.Store = env.Store
	return session.NewGroup(fixture.Host(t, env, opts))
}

func tap(s *session.Session, t session.Tap) error {
	t.Stamp = s.Frame().Moderator.Stamp
	return s.Tap(t)
}

func choose(t *testing.T, s *session.Session, commands string, want menu.ID) {
	t.Helper()
	for command := range strings.SplitSeq(commands, ";") {
		testkit.Check(t, tap(s, session.Tap{Tap: screen.Tap{Choice: command, Back: command == ""}}))
	}
	asks(t, s, want)
}

func asks(t *testing.T, s *session.Session, want menu.ID) {
	t.Helper()
	if got := s.Frame().Question; got.ID != want {
		t.Errorf("asked %q (%s), want %q", got.ID, got.Text, want)
	}
}

func TestATapCountsOnlyOnTheFrameThatOfferedIt(t *testing.T) {
	d := group(t, host.Options{Names: six})
	a := d.Session("a")
	b := d.Session("b")
	fixture.Do(d.Host, "dawn")
	old := a.Frame().Moderator.Stamp
	others := b.Frame().Moderator.Stamp
	choose(t, a, "murder 2;timer 3min", menu.Discussion)
	earlierRun := session.NewGroup(d.Host).Session("a").Frame().Moderator.Stamp
	for name, err := range map[string]error{
		"repeated":            a.Tap(session.Tap{Tap: screen.Tap{Choice: "undo"}, Stamp: old}),
		"from another screen": b.Tap(session.Tap{Tap: screen.Tap{Choice: "undo"}, Stamp: others}),
		"from another run":    b.Tap(session.Tap{Tap: screen.Tap{Choice: "undo"}, Stamp: earlierRun}),
		"never offered":       tap(a, session.Tap{Tap: screen.Tap{Choice: "lobby"}}),
	} {
		if !errors.Is(err, host.ErrStale) {
			t.Errorf("a tap that is %s gave %v", name, err)
		}
	}
}

func TestEachScreenHasItsOwnTrailWhichEndsWhenTheTableMovesOn(t *testing.T) {
	d := group(t, host.Options{Names: six})
	a := d.Session("a")
	b := d.Session("b")
	choose(t, a, "more;settings;set pace fast;language;set language en", menu.Settings)
	asks(t, d.Session("a"), menu.Settings)
	asks(t, b, menu.Ready)
	choose(t, a, "", menu.More)

	fixture.Do(d.Host, "deal 1=killer 2=thief 3=guest 4=guest 5=guest 6=lawyer;night")
	choose(t, b, "swap;swap 2", menu.Swapped)
	fixture.Do(d.Host, "dawn")
	asks(t, a, menu.AnySwap)
	choose(t, b, "swap 2 3;murder 6;voted;fingers;pile 2;finger 1", menu.Fingers)
	fixture.Do(d.Host, "timer 1min")
	asks(t, b, menu.Fingers)
	fixture.Do(d.Host, "leave Bob guest")
	asks(t, b, menu.Discussion)
}

func TestSecretsAreSentOnlyWhileTheyAreAskedFor(t *testing.T) {
	d := group(t, host.Options{Names: six})
	s := d.Session("")
	fixture.Do(d.Host, "deal 1=killer 2=thief 3=guest 4=guest 5=guest 6=lawyer")
	seen := []rules.RoleID{s.Frame().Game.Players[0].Secret}
	testkit.Check(t, tap(s, session.Tap{Peek: true}))
	seen = append(seen, s.Frame().Game.Players[0].Secret)
	fixture.Do(d.Host, "night")
	if got := fmt.Sprintf("%q", append(seen, s.Frame().Game.Players[0].Secret)); got != `["" "killer" ""]` {
		t.Errorf("got %s", got)
	}
}

func checkTrailOutlivesJSON(t *testing.T, trail menu.Trail) {
	t.Helper()
	var read menu.Trail
	testkit.Check(t, json.Unmarshal(testkit.Must(json.Marshal(trail)), &read))
	if len(trail) > 0 && !reflect.DeepEqual(read, trail) {
		t.Fatalf("%#v came back as %#v", trail, read)
	}
}

// Whatever is tapped, there is a next question in whole sentences, and the host takes what was offered.
func TestEveryOfferedChoiceWorks(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for seed := range uint64(8) {
		s := group(t, host.Options{Welcoming: true}).Session("")
		dice := rand.New(rand.NewPCG(seed, 3))
		for step := range 500 {
			f := s.Frame()
			if text := string(
				testkit.Must(json.Marshal(f)),
			); strings.Contains(text, "%!") ||
				f.Question.ID == "" && !f.Dark {
				t.Fatalf("seed %d: %s", seed, text)
			}
			var offered []session.Tap
			ids := map[string]int{}
			for _, c := range f.Offered() {
				ids[c.ID]++
				if c.ID == "" || ids[c.ID] > 1 {
					t.Fatalf("seed %d: %q has no id of its own, in %q", seed, c.Label, f.Question.Text)
				}
			}
			for _, c := range slices.Concat(f.Question.Offered(), f.Question.Choices, f.Moderator.Controls.All()) {
				if !c.Disabled {
					offered = append(offered, session.Tap{Tap: screen.Tap{Choice: c.ID}})
				}
			}
			checkTrailOutlivesJSON(t, f.Moderator.Trail)
			if len(f.Moderator.Trail) > 0 {
				back := session.Tap{Tap: screen.Tap{Back: true}}
				offered = append(offered, slices.Repeat([]session.Tap{back}, 1+len(offered)/4)...)
			}
			if f.Question.Input() != nil {
				offered = append(offered, session.Tap{Tap: screen.Tap{Text: fmt.Sprint("Guest ", step)}})
			}
			if len(offered) == 0 {
				t.Fatalf("seed %d: %q is a dead end", seed, f.Question.Text)
			}
			next := offered[dice.IntN(len(offered))]
			next.Stamp = f.Moderator.Stamp
			if err := s.Tap(
				next,
			); err != nil &&
				(f.Question.ID == menu.Dealt || f.Question.ID == menu.OthersSheet) { // only a whole deal can be judged, and a name is no sheet
				testkit.Check(t, tap(s, session.Tap{Tap: screen.Tap{Back: true}}))
			} else if err != nil {
				t.Fatalf("seed %d: %+v was offered, and gave %v", seed, next, err)
			}
		}
	}
}
