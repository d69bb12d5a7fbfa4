package people

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"slices"

	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// FileName is what the list is called, beside the taught names.
const FileName = "people.json"

const (
	format   = 1
	maxBytes = 4 << 20
)

type stored struct {
	Format int            `json:"format"`
	Names  []label        `json:"names"`
	Pairs  []storedRuling `json:"pairs"`
}

type storedRuling struct {
	Of pair `json:"of"`
	ruling
}

// Text is the list as its file has it. The same list has the same text.
func (l List) Text() []byte {
	file := stored{Format: format, Names: []label{}, Pairs: []storedRuling{}}
	for _, spelling := range slices.Sorted(maps.Keys(l.labels)) {
		file.Names = append(file.Names, l.labels[spelling])
	}
	for _, p := range slices.SortedFunc(maps.Keys(l.pairs), comparePairs) {
		file.Pairs = append(file.Pairs, storedRuling{Of: p, ruling: l.pairs[p]})
	}
	text, _ := json.MarshalIndent(file, "", " ") // it is only strings and times
	return text
}

func comparePairs(a, b pair) int { return slices.Compare(a[:], b[:]) }

// Parse reads that back from a file of some name.
func Parse(name string, text []byte) (List, error) {
	var file stored
	err := json.Unmarshal(text, &file)
	if file.Format > format {
		return List{}, problem.TooNew.Errorf(
			"%s has format %d, which is newer than this program reads: update deceivers", name, file.Format)
	}
	if err != nil || file.Format < 1 {
		return List{}, problem.Damaged.Errorf("%s is damaged: restore it, or delete it", name)
	}
	l := List{labels: map[Spelling]label{}, pairs: map[pair]ruling{}}
	for _, chosen := range file.Names {
		chosen.Name = words.Line(chosen.Name)
		l.labels[SpellingOf(chosen.Name)] = chosen
	}
	for _, r := range file.Pairs {
		l.pairs[pairOf(r.Of[0], r.Of[1])] = r.ruling
	}
	return l, nil
}

// A File keeps a device's list. With no Path, that is always empty.
type File struct {
	Store store.Store
	Path  string
}

// Read returns the list.
func (f File) Read() (List, error) {
	if f.Path == "" {
		return List{}, nil
	}
	text, err := f.Store.Read(f.Path, maxBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return List{}, nil
	case err != nil:
		return List{}, problem.Storage.Errorf("cannot open %s: %w", f.Path, store.Cause(err))
	}
	return Parse(f.Path, text)
}

// Add merges a list into the one that is kept, and reports whether that has changed.
func (f File) Add(decided List) (changed bool, _ error) {
	if f.Path == "" {
		return false, problem.Storage.Errorf("there is nowhere to keep names")
	}
	kept, err := f.Read()
	if err != nil {
		return false, err
	}
	text := kept.Merged(decided).Text()
	if slices.Equal(text, kept.Text()) {
		return false, nil
	}
	if err := f.Store.Write(f.Path, 0o600, text); err != nil {
		return false, problem.Storage.Errorf("cannot write %s: %w", f.Path, store.Cause(err))
	}
	return true, nil
}
