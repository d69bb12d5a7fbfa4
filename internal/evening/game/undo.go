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
	step        *step
	corrections []entry // of the names of those who sat down only with that step
	next        *undone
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
		return nil, problem.NotNow.Errorf("there is nothing to undo")
	}
	h.now = taken.first().before
	h.undone = &undone{step: taken, next: h.undone}
	if h.asCalledNow(h.now) != h.now { // it is back in a deal from before another narrator's names
		h.recast(h.rename)
	}
	for _, c := range corrections {
		// Before a rematch the same person may have had another seat, or none.
		rename := c.entry.move.(rules.Rename)
		rename.Seat = rules.Seat(slices.Index(h.now.table.Names(), c.before.table.Player(rename.Seat).Name))
		if !h.correct(entry{Entry: OfMove(rename)}, at) {
			h.undone.corrections = append(h.undone.corrections, c.entry)
		}
	}
	return taken, nil
}

// correct enters a corrected name without losing what was undone, and reports whether it could.
func (h *history) correct(e entry, at time.Time) bool {
	corrected, err := h.enter(e, at)
	if err == nil {
		h.now = corrected
	}
	return err == nil
}

// redo enters again what was undone last, and returns its step. With keepNames, its newcomers get their corrected names back.
func (h *history) redo(keepNames bool, at time.Time) (*step, error) {
	last := h.undone
	if last == nil {
		return nil, problem.NotNow.Errorf("there is nothing to redo")
	}
	again, err := h.reenter(last.step, at)
	if err != nil {
		return nil, err
	}
	h.now = again
	h.undone = last.next
	if keepNames {
		for _, e := range last.corrections {
			h.correct(e, at)
		}
	}
	return again, nil
}

// reenter returns an undone step as it follows the present one, in which names may have been corrected since.
func (h history) reenter(old *step, at time.Time) (*step, error) {
	if old.entry.follows {
		before, err := h.reenter(old.before, at)
		if err != nil {
			return nil, err
		}
		h.now = before
	}
	if old.before == h.now {
		return old, nil
	}
	e := old.entry
	e.names = slices.Clone(e.names)
	for i, name := range e.names {
		if seat := slices.Index(old.before.table.Names(), name); seat >= 0 {
			e.names[i] = h.now.table.Names()[seat]
		}
	}
	h.matches = old.match - 1 // so that a rematch is the same one
	again, err := h.enter(e, at)
	if err != nil {
		return nil, err
	}
	again.day = old.day
	return again, nil
}

// Undo returns the entry that takes back the last one and loses no corrected name, and whether there is one.
func (s State) Undo() (_ Entry, possible bool) {
	last := s.now
	for last.entry.Verb == Rename {
		last = last.before
	}
	return Entry{Verb: Undo, keepNames: last != s.now}, last.before != nil
}

// Last says what the last entry was. It is empty before the first.
func (s State) Last() (Verb, phrase.Phrase) {
	if s.now.before == nil {
		return "", phrase.Phrase{}
	}
	return s.now.asked().entry.Verb, s.now.told()
}

// CanRedo reports whether something was undone.
func (s State) CanRedo() bool { return s.undone != nil }
