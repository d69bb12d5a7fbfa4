package rules_test

import (
	"testing"

	"deceivers/internal/testkit"
	"deceivers/rules"
)

func TestAHouseDeckOnlyAddsGuests(t *testing.T) {
	largest := testkit.Must(rules.PrintedRoles().PrintedDeck(rules.MostPrinted))
	for players := rules.MostPrinted; players <= rules.MostPlayers; players++ {
		deck := testkit.Must(rules.PrintedRoles().HouseDeck(players))
		if deck.Players() != players || len(deck) != len(largest) || deck.Copies(rules.Guest) != players-3 {
			t.Errorf("%d players get %v", players, deck)
		}
	}
	for _, players := range []int{3, rules.MostPlayers + 1} {
		if deck, err := rules.PrintedRoles().HouseDeck(players); err == nil {
			t.Errorf("%d players get %v", players, deck)
		}
	}
}
