package game

import (
	"fmt"
	"testing"

	"deceivers/internal/testkit"
)

func refusal(g *Game, command string) error {
	_, err := g.Enter(command, Context{})
	return err
}

func TestAClaimLastsUntilTheNightAndStaysWithTheVote(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
	claims := func() (all string) {
		for _, p := range g.View().Players {
			all += string(p.Claim) + ","
		}
		count, contested := g.Claimants("detective")
		return fmt.Sprint(all, count, contested)
	}
	testkit.Refused(t, refusal(g, "claim Ann detective"), "by day")
	enter(g, "night;murder Bob")
	testkit.Refused(t, refusal(g, "claim Bob detective"), "Bob is out")
	for _, step := range [][2]string{
		{"claim Ann detective;claim Cat Detective", "detective,,detective,,,,2 true"},
		{"claim Cat none", "detective,,,,,,1 false"},
		{"undo;banish Cat;reveal Cat detective", "detective,,detective,,,,1 true"},
		{"reveal Bob guest", ",,,,,,0 false"},
	} {
		enter(g, step[0])
		if got := claims(); got != step[1] {
			t.Errorf("after %s: %s", step[0], got)
		}
	}
	if got := fmt.Sprint(g.Votes()); got != "[Day 1: Claims: Ann (Detective), Cat (Detective). Cat is banished.]" {
		t.Errorf("got %s", got)
	}
}

func TestAnEarlierGameIsSettledUnderItsPlayersPresentNames(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "night;murder Bob;banish Cat;reveal Cat killer;rematch Dan Ann Eve Fay;rename Dan Don;night")
	score := func() string { return fmt.Sprint(g.Score(), len(g.AllUnsettled())) }
	const open = "[{Ann 1 0 1} {Bob 1 0 1} {Cat 1 0 0} {Don 1 0 1}] 1"
	const settled = "[{Ann 1 1 0} {Don 1 1 0} {Bob 1 0 0} {Cat 1 0 0}] 0"
	testkit.Refused(t, refusal(g, "settle 2 Bob gang"), "no game 2")
	testkit.Refused(t, refusal(g, "settle 1 Eve gang"), "Eve")
	testkit.Refused(t, refusal(g, "settle 1 none killer"), "never in the centre")
	for _, step := range [][2]string{
		{"settle 1 Bob gang", settled},
		{"undo", open},
		{"redo;murder Eve", settled},
	} {
		enter(g, step[0])
		if got := score(); got != step[1] {
			t.Errorf("after %s: %s", step[0], got)
		}
	}
	renamed := g.Public().Deck.Roles()
	renamed[0].Name = "Pirate"
	testkit.Check(t, g.RenameRoles(renamed))
	if got := score(); got != settled {
		t.Errorf("with another narrator: %s", got)
	}
}

func TestGoingHomeAfterTheEndChangesNothingAboutTheGame(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "night;murder Bob;banish Cat;reveal Cat guest;reveal Bob guest;reveal Dan killer")
	record := func() string { return fmt.Sprint(g.Score(), g.View().Recap, g.Awards(), g.Moment("game-story").Story) }
	before := record()
	for _, leaving := range []string{"leave Ann", "undo;leave Ann thief", "leave Dan"} {
		enter(g, leaving)
		if got := record(); got != before {
			t.Errorf("after %s:\n%s, not\n%s", leaving, got, before)
		}
	}
	if _, home := g.Staying(); len(home) != 2 {
		t.Errorf("%q have gone home", home)
	}
}
