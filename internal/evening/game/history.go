package game

import (
	"time"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A history is the steps so far, and those that were undone.
type history struct {
	now    *step
	undone *undone
	latest *Occasion

	renamings []renaming // one a role, for the deals before the present one

	matches, days  int // the highest numbers that a step has had
	seq, secretSeq int
}

// An Outcome is what an entry did.
type Outcome struct {
	Verb    Verb
	Text    string     // spelled in full, as the journal keeps it
	Move    rules.Move // a vote is given as its result; nil for what the rules do not track
	Before  rules.Public
	Secret  bool          // nothing public changed
	NewDay  bool          // a discussion began
	Renamed Correction    // that it made, undid or redid
	Warning phrase.Phrase // it contradicts the record, and has a secret in it
	Told    phrase.Phrase // what an undo or a redo did
}

// A Correction is of a name at the table.
type Correction struct {
	From, To string
	At       time.Time
}

// correction is the zero value for any other kind of step.
func (s *step) correction() Correction {
	rename, isRename := s.entry.move.(rules.Rename)
	if !isRename {
		return Correction{}
	}
	return Correction{From: s.before.table.Player(rename.Seat).Name, To: rename.Name, At: s.at}
}

// after returns the history that an entry leads to.
func (h history) after(e entry, at time.Time) (history, Outcome, error) {
	before := h.now
	out := Outcome{Verb: e.Verb, Move: result(e.move), Before: before.public, Secret: e.secret()}
	switch e.Verb {
	case Undo:
		taken, err := h.undo(e.keepNames, at)
		if err != nil {
			return h, out, err
		}
		out.Secret = taken.entry.secret()
		out.Renamed = taken.correction()
		out.Told = say("Undone: %s", taken.told())
	case Redo:
		again, err := h.redo(e.keepNames, at)
		if err != nil {
			return h, out, err
		}
		out.Secret = again.entry.secret()
		out.Renamed = again.correction()
		out.Told = say("Redone: %s", again.told())
	default:
		next, err := h.enterWhole(e, at)
		if err != nil {
			return h, out, err
		}
		h.now = next
		h.undone = nil
		h.matches = max(h.matches, next.match)
		h.days = max(h.days, next.day)
		out.Renamed = next.correction()
		out.NewDay = next.day != before.day
		out.Warning = contradiction(before, e)
	}
	h.secretSeq++
	if !out.Secret {
		h.seq++
	}
	return h, out, nil
}

// enterWhole returns the last of the steps that an entry comes to.
func (h history) enterWhole(e entry, at time.Time) (*step, error) {
	parts, err := h.now.resolve(e)
	if err != nil {
		return nil, err
	}
	for _, part := range parts {
		h.now, err = h.enter(part, at)
		if err != nil {
			return nil, err
		}
	}
	return h.now, nil
}

// Try returns the table that an entry would lead to, and false if it would be refused.
func (s State) Try(e Entry) (rules.Public, bool) {
	last, err := s.enterWhole(entry{Entry: e}, s.now.at)
	if err != nil {
		return rules.Public{}, false
	}
	return last.public, true
}

// enter returns the step that would follow.
func (h history) enter(e entry, at time.Time) (*step, error) {
	s := *h.now
	s.before = h.now
	s.entry = e
	s.seqBefore = h.seq
	if !e.secret() {
		s.at = at
	}
	if e.Verb == Rematch {
		s.match = h.matches + 1
	}
	if err := s.apply(); err != nil {
		return nil, err
	}
	_, sameMorning := h.now.entry.move.(rules.NoSkull)
	if h.now.public.Phase == rules.Dawn && s.public.Phase == rules.Day && !sameMorning {
		s.day = h.days + 1
	}
	if !contradiction(h.now, e).IsZero() {
		s.disproved = true
	}
	return &s, nil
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
