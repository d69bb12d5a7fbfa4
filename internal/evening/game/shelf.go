package game

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"deceivers/internal/files"
	"deceivers/rules"
)

const extension = ".jsonl"

// A Match is one deal of a saved game, as it stood last.
type Match struct {
	File string    `json:"file"`
	At   time.Time `json:"at"` // of its last entry
	View
}

// Matches lists the game's finished deals and its current one, oldest first.
// Only a finished deal's secrets are used, to name its winners.
func (g *Game) Matches() []Match {
	var matches []Match
	for i, s := range g.states[:g.now+1] {
		over, latest := s.table.Phase() == rules.Over, i == g.now
		if !latest && (!over || g.states[i+1].match == s.match) {
			continue
		}
		m := Match{File: g.Path, At: s.at, View: viewOf(s.table, rules.Secrets{})}
		if over {
			m.View = viewOf(s.table, s.secrets)
		}
		matches = append(matches, m)
	}
	return matches
}

// A Shelf is a folder of saved games. A game kept elsewhere has a note in it
// of where it is.
type Shelf string

// NewPath returns an unused path for a game.
func (s Shelf) NewPath() (string, error) {
	name := filepath.Join(string(s), time.Now().Format("2006-01-02-150405"))
	path := name + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path, os.MkdirAll(string(s), 0o700)
		}
		path = name + "-" + strconv.Itoa(n) + extension
	}
}

func (s Shelf) elsewhere() (note string, paths []string) {
	note = filepath.Join(string(s), "elsewhere.txt")
	data, _ := os.ReadFile(note) // no note means no such games
	return note, strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
}

// Add lists a game that may be kept in another folder.
func (s Shelf) Add(path string) error {
	path, err := filepath.Abs(path)
	note, known := s.elsewhere()
	if err != nil || filepath.Dir(path) == string(s) || slices.Contains(known, path) {
		return err
	}
	return files.Write(note, 0o600, []byte(strings.Join(append(known, path), "\n")+"\n"))
}

// Paths lists the saved games, the most recently played first.
func (s Shelf) Paths() []string {
	_, paths := s.elsewhere()
	entries, _ := os.ReadDir(string(s)) // no folder means no games
	for _, e := range entries {
		if filepath.Ext(e.Name()) == extension {
			paths = append(paths, filepath.Join(string(s), e.Name()))
		}
	}
	played := map[string]time.Time{}
	paths = slices.DeleteFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		if err == nil {
			played[path] = info.ModTime()
		}
		return err != nil || info.Size() == 0
	})
	slices.SortStableFunc(paths, func(a, b string) int { return played[b].Compare(played[a]) })
	return paths
}
