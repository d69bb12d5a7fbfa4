package game

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Night is what the narration lets the roles do, as far as that is known.
type Night struct {
	// Swappers may swap their own card with another's.
	Swappers []rules.RoleID
	// AnySwap says that some turn may swap any two cards, or is not known.
	AnySwap bool
	// AnySkull says the same of moving the skull.
	AnySkull bool
	// SkullFirst says that the skull is down before any swap, so its card stays put.
	SkullFirst bool
}

// Doubt warns the moderator of a last entry that the record says cannot have happened in such a night.
func (s State) Doubt(n Night) phrase.Phrase {
	tonight := s.now.since(func(at *step) bool {
		return at.before != nil && at.before.table.Round() == s.now.table.Round() && at.match == s.now.match
	})
	dusk := s.now.trusted(knowing)
	swapped := []rules.Seat{}
	for _, at := range slices.Backward(tonight) {
		if at.entry.swap != nil {
			dusk = at.before.trusted(knowing)
			swapped = append(swapped, at.entry.swap[:]...)
		}
	}
	if !dusk.Dealt() {
		return phrase.Phrase{}
	}
	name := func(seat rules.Seat) string { return s.Table().Player(seat).Name }
	swaps := func(seat rules.Seat) bool { return slices.Contains(n.Swappers, dusk.Card(seat)) }
	if swap := s.now.entry.swap; swap != nil && swap[0] != rules.Nobody && !n.AnySwap && !swaps(swap[0]) &&
		!swaps(swap[1]) {
		return say(
			"by the record, neither %s nor %s had a role that swaps tonight: undo it if it was a slip",
			name(swap[0]),
			name(swap[1]),
		)
	}
	switch murder, ok := s.now.entry.move.(rules.Murder); {
	case !ok || murder.Seat == rules.Nobody || n.AnySkull:
		return phrase.Phrase{}
	case dusk.Card(murder.Seat) == rules.Killer:
		return say(
			"by the record, %s was tonight's %s, who cannot have the skull: undo it if it was a slip",
			name(murder.Seat),
			NameOf(rules.Killer, s.Public().Deck),
		)
	case n.SkullFirst && slices.Contains(swapped, murder.Seat):
		return say(
			"by the record, %s's card was swapped, and nobody touches the card under the skull: undo it if it was a slip",
			name(murder.Seat),
		)
	}
	return phrase.Phrase{}
}

// contradiction warns of a real card that is not the one on record.
func contradiction(before *step, e entry) phrase.Phrase {
	deck := before.table.Deck()
	if e.Verb == Centre && before.secrets.Dealt() {
		held := slices.DeleteFunc(
			before.table.FaceDown(),
			func(seat rules.Seat) bool { return before.secrets.Card(seat) != e.card },
		)
		if len(held) >= before.unaccounted().Copies(e.card) {
			return say("the record had the %s in a hand, but the real card wins", deck.Role(e.card).Name)
		}
	}
	var shown rules.Reveal
	switch m := e.move.(type) {
	case rules.Reveal:
		shown = m
	case rules.Leave:
		shown = rules.Reveal(m)
	}
	recorded := before.secrets.Card(shown.Seat)
	if shown.Card == "" || recorded == "" || recorded == shown.Card {
		return phrase.Phrase{}
	}
	return say("the record had %s as the %s, but the real card wins: %s",
		before.table.Player(shown.Seat).Name, deck.Role(recorded).Name, deck.Role(shown.Card).Name)
}
