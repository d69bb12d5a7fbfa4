package game

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

const extension = ".jsonl"

// Saves is a folder of saved games. A game kept elsewhere has a note in it of where it is.
type Saves struct {
	Store  store.Store
	Folder string
}

func (s Saves) unused() string {
	return store.Unused(s.Store, filepath.Join(s.Folder, time.Now().Format("2006-01-02-150405")), extension)
}

// NewPath returns the path of an empty file for a game.
func (s Saves) NewPath() (string, error) {
	path := s.unused()
	return path, s.Store.Write(path, 0o600, nil)
}

func (s Saves) elsewhere() (note string, paths []string) {
	note = filepath.Join(s.Folder, "elsewhere.txt")
	data, _ := s.Store.Read(note, 16<<20) // no note means no such games
	return note, strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
}

// add lists a game that may be kept in another folder.
func (s Saves) add(path string) error {
	path = s.Store.Abs(path)
	note, known := s.elsewhere()
	if filepath.Dir(path) == s.Folder || slices.Contains(known, path) {
		return nil
	}
	return s.Store.Write(note, 0o600, []byte(strings.Join(append(known, path), "\n")+"\n"))
}

// Paths lists the saved games, the one written last first.
func (s Saves) Paths() []string {
	_, paths := s.elsewhere()
	here, _ := s.Store.List(s.Folder) // a folder that cannot be read has no games to offer
	for _, path := range here {
		if filepath.Ext(path) == extension {
			paths = append(paths, path)
		}
	}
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

// Games reads the games at some of the [Saves.Paths], in the order of [NewestFirst].
func (s Saves) Games(paths []string) (games []State, unreadable []error) {
	for _, path := range paths {
		g, err := s.Read(path)
		if err != nil {
			unreadable = append(unreadable, err)
			continue
		}
		games = append(games, g)
	}
	slices.SortFunc(games, NewestFirst)
	return games, unreadable
}

// NewestFirst orders games by their last public entries, which no secret can change.
func NewestFirst(a, b State) int {
	return cmp.Or(b.LastPlayed().Compare(a.LastPlayed()), cmp.Compare(b.Path, a.Path))
}

// Delete removes a game's file, unless it is being played.
func (s Saves) Delete(path string) error {
	held, err := s.Store.Hold(path)
	if err == nil {
		held.Close()
		err = s.Store.Remove(path)
	}
	if err != nil {
		return problem.Wrapf("cannot delete %s: %w", path, store.Cause(err))
	}
	return nil
}
