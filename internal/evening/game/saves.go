package game

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deceivers/internal/store"
)

const extension = ".jsonl"

// Saves is a folder of saved games. A game kept elsewhere has a note in it of where it is.
type Saves struct {
	Store  store.Store
	Folder string
	Bin    store.Bin
}

// claim makes an empty file for an evening, which no other program will choose.
func (s Saves) claim(begun time.Time) (string, error) {
	return store.Claim(s.Store, filepath.Join(s.Folder, begun.Local().Format(nameLayout)), extension)
}

// NewPath returns the path of an empty file for a game.
func (s Saves) NewPath() (string, error) { return s.claim(time.Now()) }

// The notes in the folder, which have a path a line.
const (
	elsewhereNote = "elsewhere.txt"
	reopenedNote  = "reopened.txt"
)

func (s Saves) note(name string) (file string, paths []string) {
	file = filepath.Join(s.Folder, name)
	data, _ := s.Store.Read(file, 16<<20) // no note means no such games
	return file, strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
}

func (s Saves) writeNote(file string, paths []string) error {
	return s.Store.Write(file, 0o600, []byte(strings.Join(paths, "\n")+"\n"))
}

// add lists a game that has been opened, and may be kept in another folder.
func (s Saves) add(path string) error {
	path = s.Store.Abs(path)
	if filepath.Dir(path) == s.Folder {
		return s.noteReopened(path)
	}
	file, known := s.note(elsewhereNote)
	if slices.Contains(known, path) {
		return nil
	}
	return s.writeNote(file, append(known, path))
}

func (s Saves) here() []string {
	paths, _ := s.Store.List(s.Folder) // a folder that cannot be read has no games to offer
	return slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) != extension })
}

// Paths lists the saved games: the [Saves.Latest], and then the rest, the one begun last first.
// When a file was written says little, since games that are brought back are all written at once.
func (s Saves) Paths() []string {
	_, elsewhere := s.note(elsewhereNote)
	latest, _ := s.Latest()
	rest := s.lastWrittenFirst(append(elsewhere, s.here()...))
	rest = slices.DeleteFunc(rest, func(path string) bool { return slices.Contains(latest, path) })
	begun := map[string]time.Time{}
	for _, path := range rest {
		begun[path] = s.begun(path)
	}
	slices.SortStableFunc(rest, func(a, b string) int { return begun[b].Compare(begun[a]) })
	return append(latest, rest...)
}

// begun is the time in a game's name, or without one when it was written last.
func (s Saves) begun(path string) time.Time {
	if named, found := timeInName(path); found {
		return named
	}
	info, _ := s.Store.Stat(path) // one that has gone sorts last
	return info.Modified
}

// lastWrittenFirst drops any that is gone or empty.
func (s Saves) lastWrittenFirst(paths []string) []string {
	written := map[string]time.Time{}
	for _, path := range paths {
		if info, err := s.Store.Stat(path); err == nil && info.Size > 0 {
			written[path] = info.Modified
		}
	}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		_, exists := written[path]
		return !exists
	})
	slices.SortStableFunc(paths, func(a, b string) int { return written[b].Compare(written[a]) })
	return paths
}

// Games reads the games at a few of the [Saves.Paths], the one played last first.
func (s Saves) Games(paths []string) (games []State, unreadable []error) {
	return gather(s, paths, func(g State) State { return g })
}
