package game

import (
	"slices"
	"strconv"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/rules"
)

// This file has what only a game without names needs. It counts heads, and may leave any day unentered.

// guesses are what such a game has had to assume.
type guesses struct {
	count  bool         // a day went by with nothing entered, so fewer may be alive
	ticked []rules.Seat // were given a card that may have been somebody else's
}

// countedVerbs are the entries of its day. They came with format 3.
var countedVerbs = []Verb{Murder, Banish, Skip, Split, Spare, Take, Reveal, Alive}

func needsNames(verb Verb) error {
	return problem.NotNow.Errorf("%s needs a game with names: only the nights are being played", verb)
}

// readCounted reads one of those, which names no player.
func (e *entry) readCounted(r *reading) {
	e.counted = true
	switch e.Verb {
	case Murder:
		if r.ownWord(r.typed) != Skip {
			r.fail(needsNames(e.Verb))
		}
		r.seatOr("none", r.remainder())
	case Banish:
		if len(r.rest) == 0 {
			return
		}
		typed := r.remainder()
		if result := r.ownWord(typed); result != "" {
			e.Verb = result
		} else {
			e.card = r.card(typed)
		}
	case Reveal:
		e.card = r.card(r.remainder())
	case Alive:
		typed := r.next()
		alive, isNumber := number(typed)
		if !isNumber {
			r.fail(problem.BadInput.Errorf("%q is not a number of players", typed))
		}
		e.alive = alive
		r.spell(strconv.Itoa(alive))
	}
}

// anyLiving is the seat that stands for whoever is out next.
func (s *step) anyLiving() rules.Seat { return append(s.table.Living(), rules.Nobody)[0] }

// applyCounted finds a seat for the entry. It leaves in it the move that a game with names would have.
func (s *step) applyCounted() error {
	e := &s.entry
	switch e.Verb {
	case Murder:
		e.move = rules.Murder{Seat: rules.Nobody}
		return s.move(rules.NoSkull{})
	case Alive:
		s.guesses.count = false
		return s.move(rules.Recount{Alive: e.alive})
	case Banish:
		e.move = rules.Banish{Seat: s.anyLiving()}
	case Take:
		e.move = rules.Take{Seat: s.anyLiving()}
	case Skip:
		e.move = rules.Skip{}
	case Split:
		e.move = rules.Split{}
	case Reveal:
		if s.public.Phase == rules.Over {
			return needsNames(e.Verb)
		}
		e.move = rules.Reveal{Seat: s.table.Awaited(), Card: e.card}
	case Spare:
		e.move = rules.Spare{Seat: s.anyLiving()}
		if s.public.Phase == rules.Banishment {
			e.move = rules.Spare{Seat: s.table.Awaited()}
		}
	}
	if err := s.move(e.move); err != nil || e.Verb != Banish || e.card == "" {
		return err
	}
	return s.move(rules.Reveal{Seat: s.table.Awaited(), Card: e.card})
}

// wakeCounted takes it that the night had a victim, unless by the count the game should be over.
func (s *step) wakeCounted() error {
	if s.passesDay() {
		s.guesses.count = s.guesses.count || s.public.Phase == rules.Day && !s.before.hasTicks()
		if err := s.move(rules.PassDay{}); err != nil {
			return err
		}
	}
	if err := s.move(rules.Wake{}); err != nil {
		return err
	}
	if s.table.TooFewAlive() {
		s.guesses.count = true
		return s.move(rules.Murder{Seat: rules.Nobody})
	}
	s.entry.move = rules.Murder{Seat: s.anyLiving()}
	return s.move(s.entry.move)
}

// passesDay reports a night that was played with the day before it unfinished.
func (s *step) passesDay() bool { return s.entry.Verb == Wake && s.before.public.Phase != rules.Night }

// hasTicks reports whether a card has been ticked off since the last night, and cannot be of an earlier day.
func (s *step) hasTicks() bool {
	today := s.since(func(at *step) bool { return at.entry.Verb != Wake && at.match == s.match })
	isTodays := func(at *step) bool { return at.entry.Verb == Shown && len(at.before.table.OutUnseen()) == 0 }
	return slices.ContainsFunc(today, isTodays)
}

func (s *step) tickOff(card rules.RoleID) error {
	faceDown := s.table.FaceDown()
	if err := s.move(rules.TickOff{Card: card}); err != nil {
		return err
	}
	turned := slices.DeleteFunc(faceDown, func(seat rules.Seat) bool { return s.table.Player(seat).Card == "" })
	s.guesses.ticked = slices.Concat(s.guesses.ticked, turned)
	return nil
}

// happenings lists this deal's entries, without a murder that was assumed and then taken back.
func (s *step) happenings() (steps []*step) {
	for _, at := range s.deal()[1:] {
		if at.entry.counted && at.entry.Verb == Murder {
			steps = slices.DeleteFunc(steps, func(earlier *step) bool {
				return earlier.entry.Verb == Wake && earlier.public.Round == at.public.Round
			})
		}
		steps = append(steps, at)
	}
	return steps
}

// when returns the round that an entry belongs to, and whether to its night.
func (s *step) when() (round int, night bool) {
	if s.entry.Verb == Wake || s.entry.Verb == Murder {
		return s.public.Round, true
	}
	was := s.before.public
	return was.Round, was.Phase == rules.Night || was.Phase == rules.Dawn
}

// nameAt is what a sentence calls a player.
func nameAt(t rules.Table, seat rules.Seat) phrase.Phrase {
	if name := t.Player(seat).Name; name != "" {
		return phrase.Verbatim(name)
	}
	return say("Somebody")
}

// namesAt is whom the narrator could name: that player, or without names nobody.
func (s *step) namesAt(seat rules.Seat) []string {
	if !s.named() {
		return nil
	}
	return []string{s.table.Player(seat).Name}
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
		Guessed: s.now.guesses.count,
	}
}

// Ticking reports whether a card has been ticked off today, so that the vote must be over.
func (s State) Ticking() bool { return s.Discussing() && s.now.hasTicks() }

// LeftTheDay reports a night that was begun in the middle of a discussion, which can be taken up again.
func (s State) LeftTheDay() bool { return s.now.public.Phase == rules.Day && !s.Discussing() }

// Try returns the table that a command would lead to, and false if it would be refused.
func (s State) Try(command string) (rules.Public, bool) {
	e, err := parse(s.now, record{Do: command}, nil)
	if err != nil {
		return rules.Public{}, false
	}
	next, _, err := s.after(e, s.now.at)
	return next.now.public, err == nil
}
