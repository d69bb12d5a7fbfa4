package rules_test

import (
	"testing"

	. "deceivers/rules"
)

func TestGoingHomeRewritesNothing(t *testing.T) {
	day := play(newTable(6), Wake{}, Murder{bob})
	if fate := play(day, Leave{bob, Guest}).Player(bob).Fate; fate != Murdered {
		t.Errorf("the victim's fate became %q", fate)
	}
	if winner := play(day, Banish{cat}, Reveal{cat, GangLeader}, Leave{ann, Killer}).Winner(); winner != GangSide {
		t.Errorf("the Gang Leader's win went to the side %q", winner)
	}
}

func TestTheKillerWinsWithFewerThanTwoLeft(t *testing.T) {
	end := play(
		newTable(4),
		Wake{},
		Murder{bob},
		Banish{cat},
		Reveal{cat, Guest},
		Leave{dan, Guest},
		Reveal{bob, Guest},
	)
	if end.Winner() != KillerSide {
		t.Errorf("got %s", position(end))
	}
}
