package game

import (
	"maps"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A step is the game after one entry. It never changes.
type step struct {
	before  *step
	entry   entry
	at      time.Time // of the last entry that was no secret
	table   rules.Table
	tally   rules.Public // in place of table, without names
	secrets rules.Secrets
	notes   map[rules.Seat]string // the moderator's
	centre  []rules.RoleID        // as far as it was entered, after the end

	disproved bool // a real card has contradicted the secrets

	// These count from 0, and a number that was undone is not used again.
	match int // which deal of this journal
	day   int // which discussion

	seqBefore int // the public count when it was entered
}

func (s *step) named() bool { return s.tally.Deck == nil }

func (s *step) public() rules.Public {
	if s.named() {
		return s.table.Public()
	}
	return s.tally
}

// showing returns the tally with one more card face up.
func (s *step) showing(card rules.RoleID) (rules.Public, error) {
	return rules.BeforeNight(s.tally.Deck, s.tally.Round, append(slices.Clone(s.tally.Shown), card))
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

// A history is the steps so far, and those that were undone.
type history struct {
	now    *step
	undone *undone

	matches, days  int
	seq, secretSeq int
}

// An Outcome is what an entry did.
type Outcome struct {
	Entry
	Move    rules.Move // a vote is given as its result; nil for secrets, undo, redo and rematch
	Before  rules.Public
	Secret  bool          // nothing public changed
	NewDay  bool          // a discussion began
	Warning phrase.Phrase // for the moderator alone
	Told    phrase.Phrase // what an undo or a redo did
}

// after returns the history that an entry leads to.
func (h history) after(e entry, at time.Time) (_ history, out Outcome, err error) {
	before := h.now
	out = Outcome{Entry: e.Entry, Move: result(e.move), Before: before.public(), Secret: e.secret()}
	var moved *step
	switch e.Verb {
	case Undo:
		moved, err = h.undo(e.keepName, at)
		if err == nil {
			out.Secret = moved.entry.secret()
			out.Told = say("Undone: %s", moved.told())
		}
	case Redo:
		moved, err = h.redo(at)
		if err == nil {
			out.Secret = moved.entry.secret()
			out.Told = say("Redone: %s", moved.told())
		}
	default:
		h.now, err = h.enter(e, at)
		if err == nil {
			h.undone, h.matches, h.days = nil, max(h.matches, h.now.match), max(h.days, h.now.day)
			out.NewDay = h.now.day != before.day
			out.Warning = contradiction(before, e)
		}
	}
	h.secretSeq++
	if !out.Secret {
		h.seq++
	}
	return h, out, err
}

func (h history) enter(e entry, at time.Time) (s *step, err error) {
	s = new(*h.now)
	s.before = h.now
	s.entry = e
	s.seqBefore = h.seq
	if !e.secret() {
		s.at = at
	}
	switch {
	case e.Verb == Rematch:
		err = s.rematch(h.matches + 1)
	case e.Verb == Shown:
		s.tally, err = s.showing(e.card)
	case !s.named(): // only Wake gets here
		s.tally.Round = s.tally.Round + 1
		s.day = h.days + 1
	case e.Verb == Deal:
		s.secrets, err = rules.Deal(s.table, e.deal)
		s.disproved = false
	case e.Verb == Swap:
		s.secrets, err = s.secrets.SwapAgain(s.table, e.swap[0], e.swap[1])
	case e.Verb == Note:
		s.notes = map[rules.Seat]string{}
		maps.Copy(s.notes, h.now.notes)
		s.notes[e.note.seat] = e.note.text
	case e.Verb == Centre:
		err = s.admitToCentre(e.card)
		s.centre = append(slices.Clip(s.centre), e.card)
	default:
		s.table, err = s.table.Apply(e.move)
		s.secrets = s.secrets.Correct(s.table)
		if e.Verb == Murder {
			s.day = h.days + 1
		}
	}
	s.disproved = s.disproved || err == nil && !contradiction(h.now, e).IsZero()
	return s, err
}

func (s *step) rematch(match int) (err error) {
	s.match = match
	s.secrets = rules.Secrets{}
	s.notes = nil
	s.centre = nil
	s.disproved = false
	switch {
	case !s.named():
		s.tally.Round = 1
		s.tally.Shown = nil
	case s.entry.names == nil:
		s.table = s.table.Rematch()
	default:
		s.table, err = rules.NewTable(s.entry.deck, s.entry.names)
	}
	return err
}

func result(m rules.Move) rules.Move {
	switch vote := m.(type) {
	case rules.Counts:
		return vote.Result()
	case rules.Fingers:
		return vote.Counts().Result()
	}
	return m
}
