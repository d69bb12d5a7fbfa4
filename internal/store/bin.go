package store

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deceivers/internal/problem"
)

// BinDays is how long the bin keeps a thing.
const BinDays = 30

// A Bin keeps whatever is deleted or replaced, so that it can be brought back.
// If the program is killed at any point, each thing is whole in its place or whole in the bin.
//
// A thing has a label, ID.json, which is written first, and a folder, ID, into which it is then moved.
// So a label with an empty folder is work that is under way or was cut off, and is not listed.
type Bin struct {
	Store  Store
	Folder string
}

const labelExtension = ".json"

func (b Bin) labelOf(id string) string  { return filepath.Join(b.Folder, id+labelExtension) }
func (b Bin) folderOf(id string) string { return filepath.Join(b.Folder, id) }

func (b Bin) pathOf(thing Binned) string {
	return filepath.Join(b.folderOf(thing.ID), filepath.Base(thing.Path))
}

// Put moves a thing into the bin. If there is nothing at its path, it returns the zero value.
// After an error the thing is where it was.
func (b Bin) Put(thing Thing) (Binned, error) {
	if _, err := b.Store.Stat(thing.Path); errors.Is(err, fs.ErrNotExist) && !Exists(b.Store, thing.Path) {
		return Binned{}, nil
	}
	thing.Path = b.Store.Abs(thing.Path)
	binned, err := b.label(thing)
	if err == nil {
		err = b.Store.Move(thing.Path, b.pathOf(binned))
	}
	if err != nil {
		return Binned{}, problem.Wrapf("cannot put %s in the bin: %w", thing, Cause(err))
	}
	return binned, nil
}

// label gives a thing an ID of its own.
func (b Bin) label(thing Thing) (Binned, error) {
	const idLength = 8
	binned := Binned{ID: strings.ToLower(rand.Text()[:idLength]), Thing: thing, At: time.Now()}
	files, _ := Walk(b.Store, thing.Path) // only the size that is shown depends on it
	for _, file := range files {
		binned.Size += file.Size
	}
	data, err := json.Marshal(binned)
	if err != nil {
		return Binned{}, err
	}
	return binned, b.Store.Write(b.labelOf(binned.ID), 0o600, data)
}

// Replace has fill write a thing's next version at a spare path. Once that is whole, it takes the place
// of the present one, which goes into the bin and is returned. After an error nothing has changed.
func (b Bin) Replace(thing Thing, fill func(path string) error) (Binned, error) {
	spare, err := b.label(Thing{Path: filepath.Join(b.Folder, "next")}) // with no kind, it is never listed
	if err != nil {
		return Binned{}, Explain(err)
	}
	defer b.Discard(spare) //nolint:errcheck // List tries again
	if err := fill(b.pathOf(spare)); err != nil {
		return Binned{}, err
	}
	return b.exchange(spare, thing)
}

// Restore moves a thing back to its path. Whatever has taken its place goes into the bin, and is returned.
func (b Bin) Restore(thing Binned) (Binned, error) { return b.exchange(thing, thing.Thing) }

func (b Bin) exchange(coming Binned, going Thing) (Binned, error) {
	gone, err := b.Put(going)
	if err != nil {
		return Binned{}, err
	}
	err = b.MoveOut(coming, going.Path)
	if err != nil && !gone.IsZero() {
		_ = b.MoveOut(gone, going.Path) // failing that, it is safe in the bin
		return Binned{}, err
	}
	return gone, err
}

// MoveOut takes a thing out of the bin, to a path that nothing has.
func (b Bin) MoveOut(thing Binned, to string) error {
	if err := b.Store.Move(b.pathOf(thing), to); err != nil {
		return problem.Wrapf("cannot write %s: %w", to, Cause(err))
	}
	_ = b.Discard(thing) // only its label is left, which is not listed
	return nil
}

// Read returns a thing that is one file, and leaves it in the bin.
func (b Bin) Read(thing Binned) ([]byte, error) { return b.Store.Read(b.pathOf(thing), math.MaxInt32) }

// Discard deletes things for good.
func (b Bin) Discard(things ...Binned) error {
	for _, thing := range things {
		if thing.IsZero() {
			continue
		}
		if err := b.Store.RemoveAll(b.folderOf(thing.ID)); err != nil {
			return err
		}
		if err := b.Store.Remove(b.labelOf(thing.ID)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// List returns what is in the bin, the latest first. It discards what has had its time.
func (b Bin) List() (things []Binned, _ error) {
	paths, err := b.Store.List(b.Folder)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		id, isLabel := strings.CutSuffix(filepath.Base(path), labelExtension)
		if !isLabel || filepath.Dir(path) != filepath.Clean(b.Folder) {
			continue
		}
		thing, isReal := b.read(id)
		switch {
		case expired(thing, isReal):
			_ = b.Discard(thing) // it is tried again the next time
		case isReal:
			things = append(things, thing)
		}
	}
	slices.SortStableFunc(things, func(a, b Binned) int { return b.At.Compare(a.At) })
	return things, nil
}

// Expire does that for a bin that nobody looks into.
func (b Bin) Expire() {
	_, _ = b.List() // whoever does look is told what is wrong
}

// read returns a label, and whether it has a person's thing under it.
// One that cannot be made out is the zero value, so that its folder is left alone.
func (b Bin) read(id string) (thing Binned, isReal bool) {
	const longestLabel = 1 << 20
	data, err := b.Store.Read(b.labelOf(id), longestLabel)
	if err != nil || json.Unmarshal(data, &thing) != nil || thing.ID != id {
		return Binned{}, false
	}
	inside, err := b.Store.List(b.folderOf(id))
	if err != nil {
		return Binned{}, false
	}
	return thing, thing.Kind != "" && len(inside) > 0
}

func expired(thing Binned, isReal bool) bool {
	const day = 24 * time.Hour
	if isReal {
		return time.Since(thing.At) > BinDays*day
	}
	return time.Since(thing.At) > day // by when no program is still at work on it
}

// Find returns the thing that has an ID, as a person typed it.
func (b Bin) Find(typed string) (Binned, error) {
	id := strings.ToLower(strings.TrimSpace(typed))
	if !strings.ContainsAny(id, `/\.`) {
		if thing, isReal := b.read(id); isReal {
			return thing, nil
		}
	}
	return Binned{}, problem.NotFound.Errorf("the bin has nothing with the id %q", typed)
}
