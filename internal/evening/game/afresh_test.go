package game

import (
	"testing"

	"deceivers/internal/testkit"
	"deceivers/rules"
)

func TestANewEntryLeavesNothingToRedo(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "night;murder Bob;undo;murder Cat")
	_, err := g.Enter("redo", printed)
	testkit.Refused(t, err, "nothing to redo")
}

func TestARematchForgetsTheCards(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "deal 1=killer 2=guest 3=thief 4=guest;night;rematch")
	if g.Secrets().Dealt() {
		t.Error("the last deal is still on record")
	}
	nameless := testkit.Must(saves.Open(g.Path+"-nights", &Setup{Deck: g.Setup.Deck}))
	defer nameless.Close()
	enter(nameless, "night;shown thief;rematch")
	if !nameless.Public().InPlay(rules.Thief) {
		t.Error("the Thief of the last game would not be called")
	}
}

func TestANightTakesNoMoreSwapsThanItHasTurnsFor(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, "deal 1=killer 2=guest 3=thief 4=guest;swap none")
	_, err := g.Enter("swap 1 3", printed)
	testkit.Refused(t, err, "already entered")
	testkit.Must(g.Enter("swap 1 3", Context{MostSwaps: 2}))
}
