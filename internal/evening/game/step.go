package game

import (
	"maps"
	"slices"
	"time"

	"deceivers/rules"
)

// A step is the game after one move, or one other entry. It never changes.
type step struct {
	before  *step
	earlier *earlierDeal // the one before this deal
	entry   entry
	at      time.Time // of the last entry that was no secret

	table  rules.Table
	public rules.Public // of that table
	unsure []rules.Seat // were given a card that may have been somebody else's

	people people
	home   []rules.Seat   // who has gone home
	centre []rules.RoleID // as far as it was entered, after the end

	claims map[rules.Seat]rules.RoleID // today's

	secrets   rules.Secrets
	disproved bool                  // a real card has contradicted them
	notes     map[rules.Seat]string // the moderator's

	// These count from 0, and a number that was undone is not used again.
	match int // which deal of this journal
	day   int // which discussion

	seqBefore int // the public count when it was entered
}

// An entry is an Entry as it is made, or the part of one that a step has.
type entry struct {
	Entry
	during circumstances

	uncounted bool // it was stored before format 4
	follows   bool // the step before is of the same Entry
	implied   bool // it is not the part that was asked for
}

func firstStep(setup Setup, at time.Time) (*step, error) {
	s := &step{at: at}
	return s, s.seat(setup.Deck, setup.Names)
}

// first returns the step that this one's Entry began with.
func (s *step) first() *step {
	for s.entry.follows {
		s = s.before
	}
	return s
}

// asked returns the step of this one's Entry that was asked for.
func (s *step) asked() *step {
	for s.entry.implied && s.entry.follows {
		s = s.before
	}
	return s
}

// when returns the round that a step belongs to, and whether to its night.
func (s *step) when() (round int, night bool) {
	was := s.before.public
	return was.Round, was.Phase == rules.Night || was.Phase == rules.Dawn
}

// since returns, oldest first, the run of steps that ends in this one and that all fit.
func (s *step) since(fits func(*step) bool) (steps []*step) {
	for at := s; at != nil && fits(at); at = at.before {
		steps = append(steps, at)
	}
	slices.Reverse(steps)
	return steps
}

// deal returns the steps from the last rematch to this one.
func (s *step) deal() []*step { return s.since(func(at *step) bool { return at.match == s.match }) }

// The methods below change a step that is still being made.

// apply carries out the step's entry.
func (s *step) apply() (err error) {
	e := s.entry
	switch {
	case e.Verb == Rematch:
		return s.rematch()
	case e.Verb == Deal:
		s.disproved = false
		s.secrets, err = rules.Deal(s.table, e.deal)
	case e.Verb == Swap:
		s.secrets, err = s.secrets.Swap(s.table, e.swap[0], e.swap[1])
	case e.Verb == Note:
		s.notes = map[rules.Seat]string{}
		maps.Copy(s.notes, s.before.notes)
		s.notes[e.note.seat] = e.note.text
	case e.Verb == Claim:
		err = s.noteClaim(*e.claim)
	case e.Verb == Settle:
		err = s.settle(*e.settling)
	case e.Verb == Centre:
		err = s.admitToCentre(e.card)
		s.centre = append(slices.Clip(s.centre), e.card)
	case e.leaver != nil:
		s.home = append(slices.Clip(s.home), *e.leaver)
	default:
		return s.move(e.move)
	}
	return err
}

func (s *step) move(m rules.Move) error {
	table, err := s.table.Apply(m)
	if err != nil {
		return err
	}
	deck := s.public.Deck
	s.setTable(table)
	s.public.Deck = deck // no move changes it, and a copy would be most of a step's size
	s.secrets = s.secrets.Correct(table)
	if table.Phase() == rules.Night {
		s.claims = nil
	}
	switch m := m.(type) {
	case rules.Leave:
		s.home = append(slices.Clip(s.home), m.Seat)
	case rules.TickOff:
		s.noteTick(m)
	case rules.Rename:
		s.people = s.people.renamed(m.Seat, table.Player(m.Seat).Name, s.match)
	}
	return nil
}

func (s *step) setTable(table rules.Table) {
	s.table = table
	s.public = table.Public()
}

func (s *step) rematch() error {
	s.earlier = s.before.asEarlier()
	s.home = nil
	s.centre = nil
	s.claims = nil
	s.secrets = rules.Secrets{}
	s.disproved = false
	s.notes = nil
	s.unsure = nil
	if s.entry.names == nil {
		return s.seat(s.table.Deck(), s.table.Names())
	}
	return s.seat(s.entry.deck, s.entry.names)
}

func (s *step) seat(deck rules.Deck, names []string) error {
	table, err := rules.NewTable(deck, names)
	if err != nil {
		return err
	}
	s.setTable(table)
	s.people = s.people.seating(table.Names())
	return nil
}
