package game

import (
	"cmp"
	"iter"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Summary is what a list shows of a saved evening. It is small, where a [State] has every step.
type Summary struct {
	ID         string
	Path       string
	Title      string
	LastPlayed time.Time
	Round      int           // of its last game
	Games      int           // those that were finished, and one that is under way
	Who        phrase.Phrase // sat at the table last

	Named      bool
	Unfinished bool // it has a game to go on with
	Untouched  bool
}

// Summary returns the evening's.
func (s State) Summary() Summary {
	_, games := s.now.earlier.counts()
	return Summary{
		ID:         s.ID(),
		Path:       s.Path,
		Title:      s.Title,
		LastPlayed: s.LastPlayed(),
		Round:      s.Public().Round,
		Games:      max(games+oneIf(!s.Unplayed()), 1),
		Who:        s.match(s.now.underNames(s.now.people), s.seq).Who(),
		Named:      s.Named(),
		Unfinished: s.Public().Phase != rules.Over && !s.Unplayed(),
		Untouched:  s.Untouched(),
	}
}

// Summaries is [Saves.Games] for any number of evenings.
func (s Saves) Summaries(paths []string) (_ []Summary, unreadable []error) {
	return gather(s, paths, State.Summary)
}

// OldestFirst reads every saved evening, and holds one at a time. The errors of those that cannot be read come first.
func (s Saves) OldestFirst() iter.Seq2[State, error] {
	return func(yield func(State, error) bool) {
		paths, unreadable := gather(s, s.Paths(), func(evening State) string { return evening.Path })
		for _, err := range unreadable {
			if !yield(State{}, err) {
				return
			}
		}
		for _, path := range slices.Backward(paths) {
			if !yield(s.Read(path)) {
				return
			}
		}
	}
}

// gather reads evenings one at a time, and keeps only an extract of each.
// They are ordered by their last public entries, which no secret can change, newest first.
func gather[T any](s Saves, paths []string, extract func(State) T) (extracts []T, unreadable []error) {
	type read struct {
		path    string
		played  time.Time
		extract T
	}
	var all []read
	for _, path := range paths {
		evening, err := s.Read(path)
		if err != nil {
			unreadable = append(unreadable, err)
			continue
		}
		all = append(all, read{path: path, played: evening.LastPlayed(), extract: extract(evening)})
	}
	slices.SortFunc(all, func(a, b read) int { return cmp.Or(b.played.Compare(a.played), cmp.Compare(b.path, a.path)) })
	for _, r := range all {
		extracts = append(extracts, r.extract)
	}
	return extracts, unreadable
}
