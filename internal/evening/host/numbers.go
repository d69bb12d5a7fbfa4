package host

import (
	"slices"
	"strconv"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// A screen chooses a saved evening by its ID. Somebody who types may give its number in a list
// instead, which goes on meaning that evening whatever is deleted or added afterwards.

// A numbering is a list of evenings as the one who types knows it.
type numbering struct {
	evenings []game.Summary
	fixed    bool // it does not follow the saved evenings any more
	shown    bool // it was printed, and so holds until another is
}

// numberings are the two lists that have numbers.
type numberings struct{ games, resumes numbering }

func shown(evenings []game.Summary) numbering {
	return numbering{evenings: evenings, fixed: true, shown: true}
}

// ShownGames notes the list of past games that has been printed.
func (h *Host) ShownGames(evenings []game.Summary) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.evening.numbers.games = shown(evenings)
}

// ShownResumes notes the unfinished games that the lobby has printed.
func (h *Host) ShownResumes(evenings []game.Summary) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.evening.numbers.resumes = shown(evenings)
}

// fixedAt keeps the numbers as they are now for a program that counts without having been shown a list.
func (n numbering) fixedAt(now []game.Summary) numbering {
	if n.fixed {
		return n
	}
	return numbering{evenings: now, fixed: true}
}

// released lets such numbers follow the saved evenings again, once a game has been opened.
func (n numbering) released() numbering {
	if n.shown {
		return n
	}
	return numbering{}
}

// chosen finds the evening that a typed ID or number stands for.
func (s Snapshot) chosen(typed string, list numbering, now func() []game.Summary) (game.Summary, error) {
	if s.Game != nil {
		return game.Summary{}, errUnderWay
	}
	n, err := strconv.Atoi(typed)
	if err != nil {
		return s.listed(typed)
	}
	if !list.fixed {
		list.evenings = now()
	}
	if n < 1 || n > len(list.evenings) {
		return game.Summary{}, problem.NotFound.Errorf("the list has no game number %d", n)
	}
	return list.evenings[n-1], nil
}

// Evening reads the saved one that has an ID.
func (s Snapshot) Evening(id string) (game.State, error) {
	listed, err := s.listed(id)
	if err != nil {
		return game.State{}, err
	}
	return s.read(listed)
}

func (s Snapshot) listed(id string) (game.Summary, error) {
	hasID := func(evening game.Summary) bool { return evening.ID == id }
	listed := s.Latest().summaries()
	if !slices.ContainsFunc(listed, hasID) {
		listed = s.Past().Evenings
	}
	i := slices.IndexFunc(listed, hasID)
	if i < 0 {
		return game.Summary{}, problem.NotFound.Errorf("there is no saved game %q", id)
	}
	return listed[i], nil
}

// read refuses an evening that has gone, even if another has its file now.
func (s Snapshot) read(listed game.Summary) (game.State, error) {
	if _, err := s.env.Store.Stat(listed.Path); err != nil {
		return game.State{}, errGone(listed.Phrase())
	}
	evening, err := s.env.saves().Read(listed.Path)
	if err == nil && evening.ID() != listed.ID {
		return game.State{}, errGone(listed.Phrase())
	}
	return evening, err
}

func errGone(evening phrase.Phrase) error {
	return problem.NotFound.Errorf("that evening is no longer among the saved games (%s)", evening)
}
