package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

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

// deal returns the steps from the last rematch to this one.
func (s *step) deal() []*step {
	var steps []*step
	for at := s; at != nil && at.match == s.match; at = at.before {
		steps = append(steps, at)
	}
	slices.Reverse(steps)
	return steps
}

// A history is the steps so far, and those that were undone.
type history struct {
	now    *step
	undone *undone

	matches, days  int
	seq, secretSeq int
}

type undone struct {
	step *step
	next *undone
}

// An Outcome is what an entry did.
type Outcome struct {
	Entry
	Move    rules.Move // a vote is given as its result; nil for secrets, undo, redo and rematch
	Before  rules.Public
	Secret  bool   // nothing public changed
	NewDay  bool   // a discussion began
	Warning string // for the moderator alone
}

// after returns the history that a command leads to.
func (h history) after(command string, at time.Time) (history, Outcome, error) {
	before := h.now
	e, err := parse(before, command)
	if err != nil {
		return h, Outcome{}, err
	}
	out := Outcome{Entry: e.Entry, Move: result(e.move), Before: before.public(), Secret: e.secret()}
	switch e.Verb {
	case Undo:
		if before.before == nil {
			return h, out, errors.New("there is nothing to undo")
		}
		out.Secret, h.now, h.undone = before.entry.secret(), before.before, &undone{before, h.undone}
	case Redo:
		if h.undone == nil {
			return h, out, errors.New("there is nothing to redo")
		}
		out.Secret, h.now, h.undone = h.undone.step.entry.secret(), h.undone.step, h.undone.next
	default:
		if h.now, err = h.enter(e, at); err != nil {
			return h, out, err
		}
		h.undone, h.matches, h.days = nil, max(h.matches, h.now.match), max(h.days, h.now.day)
		out.NewDay, out.Warning = h.now.day != before.day, contradiction(before, e.move)
	}
	if h.secretSeq++; !out.Secret {
		h.seq++
	}
	return h, out, nil
}

func (h history) enter(e entry, at time.Time) (s *step, err error) {
	s = new(*h.now)
	if s.before, s.entry, s.seqBefore = h.now, e, h.seq; !e.secret() {
		s.at = at
	}
	switch {
	case e.Verb == Rematch && s.named():
		s.table, s.secrets, s.match = s.table.Rematch(), rules.Secrets{}, h.matches+1
	case e.Verb == Rematch:
		s.tally.Round, s.tally.Shown, s.match = 1, nil, h.matches+1
	case e.Verb == Shown:
		s.tally, err = s.showing(e.shown)
	case !s.named(): // only Wake gets here
		s.tally.Round, s.day = s.tally.Round+1, h.days+1
	case e.Verb == Deal:
		s.secrets, err = rules.Deal(s.table, e.deal)
	case e.Verb == Swap:
		s.secrets, err = s.secrets.Swap(s.table, e.swap[0], e.swap[1])
	default:
		s.table, err = s.table.Apply(e.move)
		if s.secrets = s.secrets.Correct(s.table); e.Verb == Murder {
			s.day = h.days + 1
		}
	}
	return s, err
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

// contradiction warns of a real card that is not the one on record.
func contradiction(s *step, m rules.Move) string {
	var shown rules.Reveal
	switch m := m.(type) {
	case rules.Reveal:
		shown = m
	case rules.Leave:
		shown = rules.Reveal(m)
	}
	recorded := s.secrets.Card(shown.Seat)
	if shown.Card == "" || recorded == "" || recorded == shown.Card {
		return ""
	}
	deck := s.table.Deck()
	return fmt.Sprintf("the record had %s as the %s, but the real card wins: %s",
		s.table.Player(shown.Seat).Name, deck.Role(recorded).Name, deck.Role(shown.Card).Name)
}
