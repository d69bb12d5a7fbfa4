package rules_test

import (
	"testing"

	"deceivers/internal/testkit"
	. "deceivers/rules"
)

func refusal[T any](_ T, err error) error { return err }

func TestWhatNoTableCouldHaveIsRefused(t *testing.T) {
	first := newTable(4)
	cards := []RoleID{Killer, Guest, Thief, Detective}
	second := play(first, Wake{}, Murder{bob}, Skip{}, Reveal{bob, Guest})
	secrets := testkit.Must(Deal(first, cards))
	for want, err := range map[string]error{
		"before the first night": refusal(Deal(second, cards)),
		"only 1 Thief card":      refusal(Deal(first, []RoleID{Killer, Thief, Thief, Guest})),
		"Bob is already out":     refusal(secrets.Swap(second, cat, bob)),
		"two different players":  refusal(secrets.Swap(second, cat, cat)),
		"that game is over":      refusal(BeforeNight(first.Deck(), 2, []RoleID{Killer})),
		"the deck has 2 Killers": refusal(PrintedRoles().ParseDeck("killer=2,guest=5")),
	} {
		testkit.Refused(t, err, want)
	}
}

func TestASwapLeavesTheEarlierRecordForUndo(t *testing.T) {
	table := newTable(4)
	dealt := testkit.Must(Deal(table, []RoleID{Killer, Guest, Thief, Detective}))
	if swapped := testkit.Must(dealt.Swap(table, cat, ann)); dealt.Card(ann) != Killer || swapped.Card(ann) != Thief {
		t.Errorf("Ann had the %s, and has the %s", dealt.Card(ann), swapped.Card(ann))
	}
}
