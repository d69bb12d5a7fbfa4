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

// Doubt tells why the record says that the last entry cannot have happened in such a night, or is empty.
// It has a secret in it.
func (s State) Doubt(n Night) phrase.Phrase {
	dusk, swapped := s.now.tonight()
	if !dusk.Dealt() {
		return phrase.Phrase{}
	}
	if swap := s.now.entry.swap; swap != nil && swap[0] != rules.Nobody && !n.AnySwap {
		return s.doubtSwap(*swap, n, dusk)
	}
	murder, isMurder := s.now.entry.move.(rules.Murder)
	if !isMurder || murder.Seat == rules.Nobody || n.AnySkull {
		return phrase.Phrase{}
	}
	victim := s.Table().Player(murder.Seat).Name
	switch {
	case dusk.Card(murder.Seat) == rules.Killer:
		return say(
			"by the record, %s was tonight's %s, who cannot have the skull: undo it if it was a slip",
			victim, NameOf(rules.Killer, s.Public().Deck),
		)
	case n.SkullFirst && slices.Contains(swapped, murder.Seat):
		return say(
			"by the record, %s's card was swapped, and nobody touches the card under the skull: "+
				"undo it if it was a slip",
			victim,
		)
	}
	return phrase.Phrase{}
}

func (s State) doubtSwap(swap [2]rules.Seat, n Night, dusk rules.Secrets) phrase.Phrase {
	for _, seat := range swap {
		if slices.Contains(n.Swappers, dusk.Card(seat)) {
			return phrase.Phrase{}
		}
	}
	return say(
		"by the record, neither %s nor %s had a role that swaps tonight: undo it if it was a slip",
		s.Table().Player(swap[0]).Name, s.Table().Player(swap[1]).Name,
	)
}

// tonight returns the record as it was at this round's dusk, and whose cards have been swapped since.
func (s *step) tonight() (dusk rules.Secrets, swapped []rules.Seat) {
	thisRound := func(at *step) bool {
		return at.before != nil && at.before.table.Round() == s.table.Round() && at.match == s.match
	}
	dusk = s.trusted(knowing)
	for _, at := range slices.Backward(s.since(thisRound)) {
		if at.entry.swap != nil {
			dusk = at.before.trusted(knowing)
			swapped = append(swapped, at.entry.swap[:]...)
		}
	}
	return dusk, swapped
}

// contradiction tells of a real card that is not the one on record, or is empty.
func contradiction(before *step, e entry) phrase.Phrase {
	if e.Verb == Centre {
		return contradictionInCentre(before, e.card)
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
	deck := before.public.Deck
	return say(
		"the record had %s as the %s, but the real card wins: %s",
		before.table.Player(shown.Seat).Name, deck.Role(recorded).Name, deck.Role(shown.Card).Name,
	)
}

func contradictionInCentre(before *step, card rules.RoleID) phrase.Phrase {
	held := 0
	for _, seat := range before.table.FaceDown() {
		if before.secrets.Card(seat) == card {
			held++
		}
	}
	if !before.secrets.Dealt() || held < before.unaccounted().Copies(card) {
		return phrase.Phrase{}
	}
	return say("the record had the %s in a hand, but the real card wins", before.public.Deck.Role(card).Name)
}
