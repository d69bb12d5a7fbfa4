package game

import (
	"iter"
	"slices"
	"sync"

	"deceivers/internal/scripting"
	"deceivers/rules"
)

// An earlierDeal is one that a rematch has followed, with what the narrator recalls of it in every later game.
type earlierDeal struct {
	before *earlierDeal
	last   *step

	deals, games int // up to and with this one; a game is a deal that was finished

	firstVictim rules.Seat
	seen        scripting.Seen
	sheets      []string            // that its nights were played by
	winners     func() []rules.Seat // by the cards that the table saw
}

// asEarlier returns the deal that ends in this step.
func (s *step) asEarlier() *earlierDeal {
	deals, games := s.earlier.counts()
	d := &earlierDeal{
		before:      s.earlier,
		last:        s,
		deals:       deals + 1,
		games:       games + oneIf(s.public.Phase == rules.Over),
		firstVictim: s.firstVictim(),
		seen:        s.seenInDeal(),
		winners:     s.seenWinners(),
	}
	for _, at := range s.deal() {
		if at.entry.Verb == Wake && !slices.Contains(d.sheets, at.entry.during.sheet) {
			d.sheets = append(d.sheets, at.entry.during.sheet)
		}
	}
	return d
}

func (s *step) seenWinners() func() []rules.Seat {
	return sync.OnceValue(func() []rules.Seat { return s.withVerdict(won, unknowing) })
}

func (d *earlierDeal) counts() (deals, games int) {
	if d == nil {
		return 0, 0
	}
	return d.deals, d.games
}

func (d *earlierDeal) finished() bool { return d.last.public.Phase == rules.Over }

// earlierGames are the finished deals before this one, newest first.
func (s *step) earlierGames() iter.Seq[*earlierDeal] {
	return func(yield func(*earlierDeal) bool) {
		for d := s.earlier; d != nil; d = d.before {
			if d.finished() && !yield(d) {
				return
			}
		}
	}
}

// dealsOf are the earlier deals that somebody sat down to, newest first, with their seat in each.
func (s *step) dealsOf(id personID) iter.Seq2[*earlierDeal, rules.Seat] {
	ids := s.people.allOf(s.people.identity(id))
	first := slices.Min(ids)
	return func(yield func(*earlierDeal, rules.Seat) bool) {
		for d := s.earlier; d != nil && first < d.last.people.next; d = d.before {
			seat := seatAmong(d.last.people.seated, ids)
			if seat != rules.Nobody && !yield(d, seat) {
				return
			}
		}
	}
}

// endings returns the last step of each deal, oldest first.
func (s *step) endings() []*step {
	steps := []*step{s}
	for d := s.earlier; d != nil; d = d.before {
		steps = append(steps, d.last)
	}
	slices.Reverse(steps)
	return steps
}
