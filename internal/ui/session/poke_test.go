package session_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/session"
	"deceivers/rules"
)

// asksFor has the questions that may lead to each thing that can befall a player.
var asksFor = map[string][]menu.ID{
	string(rules.Murdered): {menu.Skull},
	string(rules.Banished): {menu.Verdict, menu.Counted, menu.TickOff, menu.HowShown, menu.HeadCount, menu.LastCount},
	string(rules.Taken):    {menu.LastPick},
	string(rules.WentHome): {menu.Card},
	"is back":              {menu.Spared, menu.HeadCount},
	"shows a card":         {menu.Card, menu.VictimsCard, menu.WhoHad, menu.TickOff, menu.HowShown},
}

// befell lists what has happened to each seat.
func befell(before, after rules.Table) map[rules.Seat][]string {
	changes := map[rules.Seat][]string{}
	for i, was := range before.Players() {
		seat := rules.Seat(i)
		now := after.Player(seat)
		switch {
		case now.Fate == was.Fate:
		case now.Alive():
			changes[seat] = append(changes[seat], "is back")
		default:
			changes[seat] = append(changes[seat], string(now.Fate))
		}
		if now.Card != was.Card {
			changes[seat] = append(changes[seat], "shows a card")
		}
	}
	return changes
}

// poke taps anything at all, and gives what the choice was and what it was an answer to.
func poke(t *testing.T, s *session.Session, dice *rand.Rand) (menu.Question, menu.Choice) {
	t.Helper()
	f := s.Frame()
	if len(f.Moderator.Trail) > 0 && (len(f.Offered()) == 0 || dice.IntN(4) == 0) {
		testkit.Check(t, tap(s, session.Tap{Tap: screen.Tap{Back: true}}))
		return f.Question, menu.Choice{}
	}
	c := f.Offered()[dice.IntN(len(f.Offered()))]
	_ = tap(s, session.Tap{Tap: screen.Tap{Choice: c.ID}}) // a deal at random may have no Killer
	return f.Question, c
}

func TestTheTableChangesOnlyThroughAChoiceWhoseQuestionAskedForIt(t *testing.T) {
	testkit.TooHeavyToRace(t)
	met := map[string]bool{}
	for seed := range uint64(6) {
		g := group(t, host.Options{})
		s := g.Session("")
		dice := rand.New(rand.NewPCG(seed, 28))
		for range 900 {
			if g.Host.Snapshot().Game == nil {
				fixture.Do(g.Host, []string{"new A B C D E F G", "nights 7"}[seed%2])
			}
			if g.Host.Snapshot().Activity == host.EyesShut && dice.IntN(2) == 0 {
				fixture.Do(g.Host, "dawn")
			}
			before := g.Host.Snapshot().Game
			q, c := poke(t, s, dice)
			after := g.Host.Snapshot().Game
			if after == nil || after.Path != before.Path || after.Seed() != before.Seed() || c.ID == "undo" ||
				c.ID == "redo" {
				continue
			}
			isNight := c.ID == "night" || c.ID == "dawn" || q.ID == menu.Interrupted // which without names has a victim
			if q.ID == menu.Discussion && after.Seq() != before.Seq() && !isNight && c.ID != "alive 2" &&
				c.ID != "alive 1" {
				t.Fatalf("seed %d: %q made an entry in the middle of a discussion", seed, c.Label)
			}
			for seat, changes := range befell(before.Table(), after.Table()) {
				for _, change := range changes {
					met[change] = true
					isOfAnother := c.Seat > 0 && c.Seat != int(seat)+1
					if !isNight && (!slices.Contains(asksFor[change], q.ID) || isOfAnother) {
						t.Fatalf("seed %d: at %q, %q: seat %d %s", seed, q.Text, c.Label, seat+1, change)
					}
				}
			}
		}
	}
	if len(met) != len(asksFor) {
		t.Errorf("it met only %v", met)
	}
}

// A page adds Roles to the first screen, and Secrets to a discussion that has some.
func TestTheFirstScreenAndTheDiscussionHaveFewButtons(t *testing.T) {
	for commands, most := range map[string]int{
		"new A B C D;dawn;lobby;new E F G H;dawn;lobby":                     6 - 1,
		"new A B C D;note A hm;dawn;murder A;timer 1min;claim B thief;undo": 7 - 1,
		"nights 8;dawn;timer 1min;skip;undo":                                7,
	} {
		g := group(t, host.Options{})
		fixture.Do(g.Host, commands)
		var buttons []string
		for _, c := range g.Session("").Frame().Offered() {
			if c.Seat == 0 && c.Number == 0 {
				buttons = append(buttons, fmt.Sprint(c.Label))
			}
		}
		if len(buttons) > most {
			t.Errorf("%s: %q", commands, buttons)
		}
	}
}
