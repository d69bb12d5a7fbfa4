package game

import (
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// So many evenings are read for the lobby, however many are saved.
const latestEvenings = 5

// nameLayout is how a new game's file is named, so that the newest sorts last.
const nameLayout = "2006-01-02-150405"

func timeInName(path string) (_ time.Time, found bool) {
	name := filepath.Base(path)
	named, err := time.ParseInLocation(nameLayout, name[:min(len(name), len(nameLayout))], time.Local)
	return named, err == nil
}

// Latest is the first few of the [Saves.Paths], and how many files there are in all. It does not look
// at every file: only at those that were begun last, were reopened last, or have a name that tells nothing.
func (s Saves) Latest() (paths []string, files int) {
	_, candidates := s.note(elsewhereNote)
	here := s.here()
	files = len(candidates) + len(here)
	_, reopened := s.note(reopenedNote)
	candidates = slices.Concat(candidates, reopened, withoutOlder(here))
	slices.Sort(candidates)
	paths = s.lastWrittenFirst(slices.Compact(candidates))
	return paths[:min(len(paths), latestEvenings)], files
}

// withoutOlder drops the paths whose names show that several others were begun later.
func withoutOlder(paths []string) (kept []string) {
	byStem := func(a, b string) int {
		return strings.Compare(strings.TrimSuffix(a, extension), strings.TrimSuffix(b, extension))
	}
	newer := 0
	for _, path := range slices.Backward(slices.SortedFunc(slices.Values(paths), byStem)) {
		if _, found := timeInName(path); !found {
			kept = append(kept, path)
		} else if newer < latestEvenings {
			kept = append(kept, path)
			newer++
		}
	}
	return kept
}

// noteReopened keeps an older game among the latest while it is played again.
func (s Saves) noteReopened(path string) error {
	file, reopened := s.note(reopenedNote)
	if slices.Contains(reopened, path) || slices.Contains(withoutOlder(s.here()), path) {
		return nil
	}
	reopened = append(reopened, path)
	return s.writeNote(file, reopened[max(len(reopened)-latestEvenings, 0):])
}
