package game

import (
	"slices"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// A table without names plays the same game. It cannot say who, and it may leave things out.
// This file turns each of its entries into ordinary moves with seats, so that nothing after it has to ask.

// Somebody stands for a player who has no name.
const Somebody rules.Seat = -2

func (s *step) named() bool { return s.table.Player(0).Name != "" }

// OfSparing cancels the banishment of the player whose card is awaited.
func OfSparing(t rules.Table) Entry {
	if t.Player(t.Awaited()).Name == "" {
		return OfMove(rules.Spare{Seat: Somebody})
	}
	return OfMove(rules.Spare{Seat: t.Awaited()})
}

// Named reports whether the players have names.
func (s State) Named() bool { return s.now.named() }

// Untouched reports whether the game is no more than a number of players.
func (s State) Untouched() bool { return !s.Named() && s.AtStart() && s.seq == 0 }

// gameNumber counts from 1. A game without names need never be finished, so there every deal is one.
func (s *step) gameNumber() int {
	deals, games := s.earlier.counts()
	if s.named() {
		return games + 1
	}
	return deals + 1
}

func needsNames(verb Verb) error {
	return problem.NotNow.Errorf("%s needs a game with names: only the nights are being played", verb)
}

// resolve returns what an entry comes to, a step each.
func (s *step) resolve(e entry) ([]entry, error) {
	switch {
	case s.named() && e.Verb == Shown:
		return nil, problem.NotNow.Errorf(
			"cards are ticked off only when just the nights are played: in a game, enter reveal",
		)
	case s.named() && e.Verb == Alive:
		return nil, problem.NotNow.Errorf("heads are counted only in a game without names")
	case s.named(), e.Verb == Rematch && e.names == nil:
		return []entry{e}, nil
	}
	moves, err := s.movesOf(e.Entry)
	if e.uncounted {
		moves, err = s.uncountedMovesOf(e.Entry)
	}
	var parts []entry
	for i, move := range moves {
		part := entry{Entry: OfMove(move), during: e.during, follows: i > 0}
		part.implied = part.Verb != e.Verb
		parts = append(parts, part)
	}
	return parts, err
}

func (s *step) movesOf(e Entry) ([]rules.Move, error) {
	seat := s.somebody()
	switch m := e.move.(type) {
	case rules.Wake:
		if s.public.Phase != rules.Over && s.tooFewForCertain() {
			return nil, problem.NotNow.Errorf(
				"not now: too few are left for another night, so enter the rest of the day",
			)
		}
		return s.wholeNight(), nil
	case rules.Murder:
		return []rules.Move{rules.NoSkull{}, m}, nil
	case rules.Banish:
		if e.card != "" {
			return []rules.Move{rules.Banish{Seat: seat}, rules.Reveal{Seat: seat, Card: e.card}}, nil
		}
		return []rules.Move{rules.Banish{Seat: seat}}, nil
	case rules.Take:
		return []rules.Move{rules.Take{Seat: seat}}, nil
	case rules.Spare:
		return []rules.Move{rules.Spare{Seat: seat}}, nil
	case rules.Reveal:
		if s.public.Phase != rules.Over {
			return []rules.Move{rules.Reveal{Seat: seat, Card: m.Card}}, nil
		}
	case rules.Skip, rules.Split, rules.Recount:
		return []rules.Move{m}, nil
	}
	if e.Verb == Shown {
		return s.tick(e.card)
	}
	return nil, needsNames(e.Verb)
}

// somebody is the seat whose card is awaited, or else the one that stands for whoever is out next.
func (s *step) somebody() rules.Seat {
	if s.public.Phase == rules.Banishment || s.public.Phase == rules.Victim {
		return s.table.Awaited()
	}
	return append(s.table.Living(), rules.Nobody)[0]
}

// wholeNight passes over what is left of the day. The night is taken to have a victim, while there are enough for one.
func (s *step) wholeNight() (moves []rules.Move) {
	if s.mayPassDay() {
		moves = append(moves, rules.Pass{})
	}
	if s.table.TooFewAlive() {
		return append(moves, rules.Wake{}, rules.Pass{})
	}
	return append(moves, rules.Wake{}, rules.Murder{Seat: s.table.Living()[0]})
}

// tick gives a card to somebody who is out already. With nobody left for it, it is the day's banishment.
func (s *step) tick(card rules.RoleID) ([]rules.Move, error) {
	if seats := s.owingCards(); seats != nil {
		return []rules.Move{rules.TickOff{Seat: seats[0], Card: card}}, nil
	}
	if s.public.Phase == rules.Night {
		return nil, problem.NotNow.Errorf("not now: everybody who is out has shown their card")
	}
	return []rules.Move{rules.Banish{Seat: s.somebody()}, rules.TickOff{Seat: s.somebody(), Card: card}}, nil
}

// owingCards lists those who are out with their cards face down, this round's victim last.
func (s *step) owingCards() []rules.Seat {
	if s.table.VictimIsFaceDown() {
		return append(s.table.PassedOver(), s.table.Victim())
	}
	return append([]rules.Seat(nil), s.table.PassedOver()...)
}

// uncountedMovesOf reads an entry that was stored before format 4. Then a night could always be played,
// a tick never ended a day, and an estimate could end a game.
func (s *step) uncountedMovesOf(e Entry) ([]rules.Move, error) {
	switch e.Verb {
	case Wake:
		return s.wholeNight(), nil
	case Shown:
		return []rules.Move{rules.TickOff{Seat: append(s.owingCards(), s.somebody())[0], Card: e.card}}, nil
	}
	moves, err := s.movesOf(e)
	after := s.table
	for _, move := range moves {
		after, _ = after.Apply(move) // entering it says what is wrong
	}
	if after.Phase() == rules.Night && after.TooFewAlive() {
		moves = append(moves, rules.Recount{Alive: len(after.Living())})
	}
	return moves, err
}

// maySkipDays reports whether the table may go from night to night, and enter nothing between.
func (s *step) maySkipDays() bool { return !s.named() }

// mayPassDay reports whether the rest of this day can be left unentered.
func (s *step) mayPassDay() bool {
	return s.maySkipDays() && s.public.Phase != rules.Night && s.public.Phase != rules.Over
}

func (s *step) tooFewForCertain() bool { return s.table.TooFewAlive() && !s.table.Estimated() }

// nextNight returns the table as the night that can begin now would find it.
func (s *step) nextNight() (table rules.Public, possible bool) {
	table = s.public
	if s.mayPassDay() {
		table.Round++
		table.Phase = rules.Night
	}
	return table, table.Phase == rules.Night && (s.named() || !s.tooFewForCertain())
}

// noteTick keeps track of the seats that were given a card which may have been somebody else's.
func (s *step) noteTick(tick rules.TickOff) {
	was := s.before
	seats := []rules.Seat{tick.Seat}
	for _, at := range was.since(func(at *step) bool { return at.day == was.day && at.match == was.match }) {
		if earlier, isTick := at.entry.move.(rules.TickOff); isTick {
			seats = append(seats, earlier.Seat)
		}
	}
	nobodyElse := len(seats) == 1 && len(s.owingCards()) == 0 && !was.table.Estimated()
	if !nobodyElse || was.table.Player(tick.Seat).Alive() {
		s.unsure = slices.Concat(s.unsure, seats)
	}
}

// happenings lists this deal's steps, without the going out of a seat that has no name and came back.
// Whoever that seat stands for later is somebody else.
func (s *step) happenings() (steps []*step) {
	for _, at := range s.deal()[1:] {
		if !s.named() {
			steps = slices.DeleteFunc(steps, func(earlier *step) bool {
				seat := putOut(earlier.entry.move)
				return seat != rules.Nobody && at.table.Player(seat).Alive()
			})
		}
		steps = append(steps, at)
	}
	return steps
}

func putOut(move rules.Move) rules.Seat {
	switch m := move.(type) {
	case rules.Murder:
		return m.Seat
	case rules.Banish:
		return m.Seat
	case rules.Take:
		return m.Seat
	default:
		return rules.Nobody
	}
}

// A HeadCount is the players of a game without names.
type HeadCount struct {
	Players int  `json:"players"`
	Alive   int  `json:"alive"`
	Skull   bool `json:"skull"` // one of the others is this round's victim, with their card face down
	Guessed bool `json:"-"`
}

// Heads counts them.
func (s State) Heads() HeadCount {
	t := s.now.table
	return HeadCount{
		Players: len(t.Players()),
		Alive:   len(t.Living()),
		Skull:   t.VictimIsFaceDown(),
		Guessed: t.Estimated(),
	}
}

// LastCount returns the entry that confirms a count of too few for another night, and whether it ends the game.
// It does not while the vote is still to be entered.
func (s State) LastCount() (_ Entry, ends bool) {
	count := OfMove(rules.Recount{Alive: s.Heads().Alive})
	after, legal := s.Try(count)
	return count, legal && after.Phase == rules.Over
}

// Ticking reports whether one of today's cards has been ticked off, so that the vote must be over.
func (s State) Ticking() bool {
	isTodays := func(at *step) bool { return at.entry.Verb == Shown && len(at.before.table.PassedOver()) == 0 }
	today := func(at *step) bool { return at.day == s.now.day }
	return s.Discussing() && slices.ContainsFunc(s.now.since(today), isTodays)
}

// LeftTheDay reports a night that was begun in the middle of a discussion, which can be taken up again.
func (s State) LeftTheDay() bool { return s.now.public.Phase == rules.Day && !s.Discussing() }
