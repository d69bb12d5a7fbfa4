package game

import (
	"fmt"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/rules"
)

// UsualDeck returns the printed deck, or if the table allows it and needs it, the house deck.
// Either has the house roles that join it.
func UsualDeck(roles rules.Roles, players int, house bool) (rules.Deck, error) {
	deckFor := roles.PrintedDeck
	if house {
		deckFor = roles.HouseDeck
	}
	deck, err := deckFor(players)
	return deck.JoinedBy(roles), err
}

// NextDeck returns the cards for a rematch of so many players. A [UsualDeck]
// follows their number, with new cards named as in roles; any other gains or loses Hotel Guests.
func (s State) NextDeck(players int, roles rules.Roles, house bool) (rules.Deck, error) {
	deck := s.Public().Deck
	if players == deck.Players() {
		return deck, nil
	}
	known := rolesWith(deck, roles)
	isMissing := func(role rules.Role) bool { return role.JoinsAt > 0 && deck.Copies(role.ID) == 0 }
	dealtFrom := slices.DeleteFunc(slices.Clone(known), isMissing) // the narrator may have been another
	if usual, _ := UsualDeck(dealtFrom, deck.Players(), house); SameCards(usual, deck) {
		return UsualDeck(known, players, house)
	}
	guests := deck.Copies(rules.Guest) + players - deck.Players()
	if guests < 0 {
		return nil, problem.Illegal.Errorf(
			"this deck is for at least %d players, even without its Hotel Guests: choose another in the lobby",
			players-guests,
		)
	}
	list := fmt.Sprintf("%s=%d", rules.Guest, guests)
	for _, stack := range deck {
		if stack.ID != rules.Guest {
			list += fmt.Sprintf(",%s=%d", stack.ID, stack.Copies)
		}
	}
	return known.ParseDeck(list)
}

// rolesWith lists a narrator's roles and a deck's. Where both have one, it is the deck's.
func rolesWith(deck rules.Deck, roles rules.Roles) (all rules.Roles) {
	for _, role := range slices.Concat(roles, deck.Roles()) {
		if _, listed := all.Get(role.ID); listed {
			continue
		}
		if deck.Copies(role.ID) > 0 {
			role = deck.Role(role.ID)
		}
		all = append(all, role)
	}
	return all
}

// SameCards reports whether two decks have the same copies of each role.
func SameCards(a, b rules.Deck) bool { return Beyond(a, b) == nil && Beyond(b, a) == nil }

// Beyond returns the cards that a has and b lacks.
func Beyond(a, b rules.Deck) (extra rules.Deck) {
	for _, stack := range a {
		stack.Copies -= b.Copies(stack.ID)
		if stack.Copies > 0 {
			extra = append(extra, stack)
		}
	}
	return extra
}

// Cards lists a deck.
func Cards(deck rules.Deck) phrase.List {
	var cards []phrase.Phrase
	for _, stack := range deck {
		if stack.Copies > 1 {
			cards = append(cards, say("%s\u00a0×%d", stack.Name, stack.Copies))
		} else {
			cards = append(cards, phrase.Verbatim(stack.Name))
		}
	}
	return phrase.Commas(cards)
}

// CardChanges says what to add to one deck, and take out of it, to make the next.
func CardChanges(from, to rules.Deck) (changes []phrase.Phrase) {
	if added := Beyond(to, from); added != nil {
		changes = append(changes, say("Add to the cards: %s.", Cards(added)))
	}
	if removed := Beyond(from, to); removed != nil {
		changes = append(changes, say("Take out: %s.", Cards(removed)))
	}
	return changes
}
