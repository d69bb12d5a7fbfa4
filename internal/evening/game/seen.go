package game

import (
	"iter"
	"slices"

	"deceivers/internal/scripting"
	"deceivers/rules"
)

// This file says how much of the game a table has sat through, so that the narrator's reminders can fade.

// seen adds some steps of this deal to the earlier deals. A table that has opened the guide starts afresh.
func (s *step) seen(steps []*step, guide GuideStep) scripting.Seen {
	var earlier scripting.Seen
	if guide == NoGuide {
		earlier = s.seenEarlier()
	}
	return earlier.Plus(seenIn(steps))
}

// seenIn counts what happened in some steps of one deal.
func seenIn(steps []*step) (seen scripting.Seen) {
	for _, at := range steps {
		switch m := result(at.entry.move).(type) {
		case rules.Wake:
			seen.Days++
		case rules.Murder:
			seen.Murders += oneIf(m.Seat != rules.Nobody)
		case rules.Banish:
			seen.Banishments++
		}
	}
	return seen
}

// seenInDeal counts a finished game as at least one of each, so that regulars are never reminded.
func (s *step) seenInDeal() scripting.Seen {
	seen := seenIn(s.deal())
	if s.public.Phase == rules.Over {
		seen.Murders = max(seen.Murders, 1)
		seen.Banishments = max(seen.Banishments, 1)
	}
	return seen
}

// beforeToday returns this deal's steps up to its latest dawn, so that a whole day is told in one way.
func (s *step) beforeToday() []*step {
	steps := s.deal()
	for i, at := range slices.Backward(steps) {
		if _, isDawn := at.entry.move.(rules.Wake); isDawn {
			return steps[:i]
		}
	}
	return nil
}

// seenEarlier is the least that anybody at the table has seen of the evening's earlier deals.
func (s *step) seenEarlier() scripting.Seen {
	if !s.named() {
		return seenOver(s.everyEarlierDeal)
	}
	least := scripting.SeenPlenty
	for _, id := range s.people.seated {
		least = least.Least(seenOver(s.dealsOf(id)))
	}
	return least
}

// everyEarlierDeal is [step.dealsOf] for a table without names, which is taken to be the same people all evening.
func (s *step) everyEarlierDeal(yield func(*earlierDeal, rules.Seat) bool) {
	for d := s.earlier; d != nil; d = d.before {
		if !yield(d, rules.Nobody) {
			return
		}
	}
}

func seenOver(deals iter.Seq2[*earlierDeal, rules.Seat]) (seen scripting.Seen) {
	for d := range deals {
		seen = seen.Plus(d.seen)
		if seen == scripting.SeenPlenty {
			break
		}
	}
	return seen
}
