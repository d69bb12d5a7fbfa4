package rules

import "slices"

// Public is what the whole table knows of the cards and the round, and so what a narrator may know.
type Public struct {
	Deck   Deck
	Round  int      // also the night's number
	Shown  []RoleID // the face-up cards
	Phase  Phase
	Winner Side
}

// BeforeNight describes a table that is about to play the given night.
func BeforeNight(deck Deck, night int, shown []RoleID) (Public, error) {
	if _, err := deck.Without(shown...); err != nil {
		return Public{}, refuse(ImpossibleCard, "too many cards revealed: %v", err)
	}
	switch {
	case night < 1:
		return Public{}, refuse(WrongPhase, "there is no night %d: nights count from 1", night)
	case slices.Contains(shown, Killer):
		return Public{}, refuse(ImpossibleCard, "the Killer has been revealed, so that game is over")
	case len(shown) >= deck.Players():
		return Public{}, refuse(ImpossibleCard,
			"%d players cannot have revealed %d cards: one of them still holds the Killer", deck.Players(), len(shown))
	}
	return Public{Deck: deck, Round: night, Shown: shown, Phase: Night}, nil
}

// InPlay reports whether some copy of the role is still face down, in a hand
// or in the centre.
func (p Public) InPlay(id RoleID) bool {
	left := p.Deck.Copies(id)
	for _, card := range p.Shown {
		if card == id {
			left--
		}
	}
	return left > 0
}

// Unseen returns the cards that are not accounted for.
func (p Public) Unseen() Deck {
	left, _ := p.Deck.Without(p.Shown...) // shown cards were checked against the deck
	return left
}
