package game

import (
	"cmp"
	"maps"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// Tally spells a vote out, largest pile first. Fingers may be nil.
func Tally(t rules.Table, counts rules.Counts, fingers rules.Fingers) phrase.Phrase {
	largestFirst := func(a, b rules.Seat) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(uint(a), uint(b))) // Nobody is negative, and so goes last
	}
	var piles []phrase.Phrase
	for _, pile := range slices.SortedFunc(maps.Keys(counts), largestFirst) {
		name := say("skip")
		if pile != rules.Nobody {
			name = phrase.Verbatim(t.Player(pile).Name)
		}
		if voters := pointingAt(pile, t, fingers); voters != nil {
			piles = append(piles, say("%s %d (%s)", name, counts[pile], phrase.Commas(voters)))
		} else if counts[pile] > 0 {
			piles = append(piles, say("%s %d", name, counts[pile]))
		}
	}
	return say("Votes: %s.", phrase.Commas(piles))
}

func pointingAt(pile rules.Seat, t rules.Table, fingers rules.Fingers) (voters []string) {
	for _, voter := range slices.Sorted(maps.Keys(fingers)) {
		if fingers[voter] == pile {
			voters = append(voters, t.Player(voter).Name)
		}
	}
	return voters
}

// tallyOf is empty for a move that is not a counted vote.
func tallyOf(t rules.Table, m rules.Move) []phrase.Phrase {
	switch vote := m.(type) {
	case rules.Counts:
		return []phrase.Phrase{Tally(t, vote, nil)}
	case rules.Fingers:
		return []phrase.Phrase{Tally(t, vote.Counts(), vote)}
	}
	return nil
}

// Decision says how a vote came out, and is empty for any other move.
func Decision(t rules.Table, m rules.Move) phrase.Phrase {
	switch m := result(m).(type) {
	case rules.Banish:
		return say("%s is banished.", nameAt(t, m.Seat))
	case rules.Skip:
		return say("The vote is to skip: nobody is banished.")
	case rules.Split:
		return say("The vote is split: nobody is banished.")
	case rules.Spare:
		return say("%s is spared by an ability.", nameAt(t, m.Seat))
	}
	return phrase.Phrase{}
}

// lastEvent passes over the entries that change nothing in the game.
func (s *step) lastEvent() *step {
	for s.entry.secret() || slices.Contains([]Verb{Rename, Claim, Settle}, s.entry.Verb) || s.entry.leaver != nil {
		s = s.before
	}
	return s
}

// News is what the table should hear of the last thing that happened, before its next question.
func (s State) News() []phrase.Phrase {
	last := s.now.lastEvent()
	t := s.now.table
	decision := Decision(t, last.entry.move)
	switch {
	case s.NightUnderWay(), s.Public().Phase == rules.Over:
		return nil
	case last.entry.Verb == Rematch:
		return CardChanges(s.asCalledNow(last.before).public.Deck, last.public.Deck)
	case last.entry.Verb == Reveal && t.Phase() == rules.Victim:
		return []phrase.Phrase{last.told()}
	case !decision.IsZero():
		vote := last.entry.move
		if fingers, ok := vote.(rules.Fingers); ok { // who pointed where is for looking up
			vote = fingers.Counts()
		}
		return append([]phrase.Phrase{decision}, tallyOf(t, vote)...)
	}
	return nil
}

// Votes retells this game's votes, with the claims that were made before each, one line a day.
func (s State) Votes() (days []phrase.Phrase) {
	for _, at := range s.now.deal()[1:] {
		decision := Decision(s.now.table, at.entry.move)
		if decision.IsZero() {
			continue
		}
		vote := phrase.Sentences(
			append(slices.Concat(s.now.claimsAt(at.before), tallyOf(s.Table(), at.entry.move)), decision),
		)
		days = append(days, say("Day %d: %s", at.before.public.Round, vote))
	}
	return days
}

// nameAt is what a sentence calls a player.
func nameAt(t rules.Table, seat rules.Seat) phrase.Phrase {
	if name := t.Player(seat).Name; name != "" {
		return phrase.Verbatim(name)
	}
	return say("Somebody")
}

// told says what the entry was that ends in this step, without any secret in it.
func (s *step) told() phrase.Phrase {
	t := s.table
	deck := s.public.Deck
	asked := s.asked()
	switch m := asked.entry.move.(type) {
	case rules.Reveal:
		return say("%s showed the %s.", nameAt(t, m.Seat), deck.Role(m.Card).Name)
	case rules.TickOff:
		return say("The %s was ticked off.", deck.Role(m.Card).Name)
	case rules.Recount:
		return say("The heads were counted: %d alive.", m.Alive)
	case rules.Rename:
		return say("%s was corrected to %s.", s.before.table.Player(m.Seat).Name, t.Player(m.Seat).Name)
	}
	switch asked.entry.Verb {
	case Wake:
		return say("Night %d was over.", s.public.Round)
	case Deal:
		return say("The deal was entered.")
	case Swap:
		return say("Tonight's swap was entered.")
	case Note:
		return say("A note was changed.")
	case Claim:
		return s.toldClaim(*asked.entry.claim)
	case Settle:
		return say("A card of game %d was entered.", asked.entry.settling.game)
	case Centre:
		return say("The %s was in the centre.", deck.Role(s.entry.card).Name)
	case Rematch:
		return say("A new game was dealt.")
	default:
		return teller{end: s, knows: unknowing}.event(asked)
	}
}
