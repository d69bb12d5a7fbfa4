package game

import (
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/rules"
)

// An undone is a step that redo can bring back, and those after it.
type undone struct {
	step *step
	next *undone
}

// undo takes back the last entry, and returns its step. With keepNames that is
// the last one but for corrected names, which are then entered again.
func (h *history) undo(keepNames bool, at time.Time) (*step, error) {
	corrections := h.now.since(func(s *step) bool { return keepNames && s.entry.Verb == Rename })
	taken := h.now
	if corrections != nil {
		taken = corrections[0].before
	}
	if taken.before == nil {
		return nil, problem.BadInput.Errorf("there is nothing to undo")
	}
	h.now = taken.before
	h.undone = &undone{taken, h.undone}
	for _, c := range corrections {
		e := c.entry
		rename := c.entry.move.(rules.Rename)
		// Before a rematch the same person may have had another seat, or none.
		rename.Seat = rules.Seat(slices.Index(h.now.table.Names(), c.before.table.Player(rename.Seat).Name))
		e.move = rename
		if corrected, err := h.enter(e, at); err == nil {
			h.now = corrected
		}
	}
	return taken, nil
}

func (h *history) redo(at time.Time) (_ *step, err error) {
	if h.undone == nil {
		return nil, problem.BadInput.Errorf("there is nothing to redo")
	}
	again := h.undone.step
	if old := again; old.before != h.now { // a corrected name has been kept since
		e := old.entry
		e.names = slices.Clone(e.names)
		for i, name := range e.names {
			if seat := slices.Index(old.before.table.Names(), name); seat >= 0 {
				e.names[i] = h.now.table.Names()[seat]
			}
		}
		again, err = h.enter(e, at)
		if err != nil {
			return nil, err
		}
		again.match = old.match
		again.day = old.day
	}
	h.now = again
	h.undone = h.undone.next
	return again, nil
}

// Undo returns the command that takes back the last entry and loses no corrected name, or "" if there is none.
func (s State) Undo() string {
	last := s.now
	for last.entry.Verb == Rename {
		last = last.before
	}
	switch {
	case last.before == nil:
		return ""
	case last != s.now:
		return string(Undo) + " " + KeepingNames
	}
	return string(Undo)
}

// Last says what the last entry was. It is empty before the first.
func (s State) Last() (Verb, phrase.Phrase) {
	if s.now.before == nil {
		return "", phrase.Phrase{}
	}
	return s.now.entry.Verb, s.now.told()
}

// CanRedo reports whether something was undone.
func (s State) CanRedo() bool { return s.undone != nil }
