package export

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"deceivers/internal/disk"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A folder of tracks has these too, which music players pass over.
const (
	ledgerName = ".deceivers-tracks.json"
	workName   = ".deceivers-export" // a folder, for as long as an export lasts
)

// A Track is one file of a set.
type Track struct {
	Name  string
	Write func(path string) error
}

// A Change is what became of the files that a folder had. They are given by name.
type Change struct {
	Replaced []string // the earlier set
	Left     []string // sound files that no export is known to have written
}

// A ledger has the checksums of the tracks that exports wrote, by name. A file that it does not match is a person's.
type ledger map[string][]string

// Set writes tracks to a folder in place of the set that it wrote there before, and touches no other file.
// If that fails or is interrupted, the earlier set stays whole.
func Set(ctx context.Context, folder string, tracks []Track) (Change, error) {
	work := filepath.Join(folder, workName)
	finish, err := beginWork(work)
	if err != nil {
		return Change{}, err
	}
	defer finish()

	if _, _, err := survey(folder, tracks); err != nil { // before the slow part
		return Change{}, err
	}
	written := ledger{}
	for _, track := range tracks {
		path := filepath.Join(work, "new", track.Name)
		if err := track.Write(path); err != nil {
			return Change{}, err
		}
		written[track.Name] = []string{checksum(path)}
	}
	known, change, err := survey(folder, tracks)
	if err != nil {
		return Change{}, err
	}
	if err := ctx.Err(); err != nil {
		return Change{}, err
	}

	// While they change places both sets are on record, so that the next export can clear up after a power cut.
	for name, sums := range written {
		known[name] = append(known[name], sums...)
	}
	if err := known.save(folder); err != nil {
		return Change{}, err
	}
	out := moves(change.Replaced, folder, filepath.Join(work, "old"))
	in := moves(slices.Sorted(maps.Keys(written)), filepath.Join(work, "new"), folder)
	if err := moveAll(append(out, in...)); err != nil {
		return Change{}, err
	}
	return change, written.save(folder)
}

// beginWork takes the folder for one export, and clears what a killed one left there.
func beginWork(work string) (finish func(), _ error) {
	refuse := func(err error) error {
		return problem.Wrapf("cannot write %s: %w", filepath.Dir(work), store.Cause(store.Explain(err)))
	}
	if err := os.MkdirAll(work, 0o755); err != nil {
		return nil, refuse(err)
	}
	lock := flock.New(filepath.Join(work, "lock"))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, refuse(err)
	}
	if !locked {
		return nil, refuse(store.ErrHeld)
	}
	finish = func() {
		lock.Close()
		_ = os.RemoveAll(work) // or else the next export does
	}
	for _, part := range []string{filepath.Join(work, "old"), filepath.Join(work, "new")} {
		if err := errors.Join(os.RemoveAll(part), os.Mkdir(part, 0o755)); err != nil {
			finish()
			return nil, refuse(err)
		}
	}
	return finish, nil
}

// survey tells the earlier set from a person's files, and refuses if one of those has a new track's name.
func survey(folder string, tracks []Track) (known ledger, change Change, _ error) {
	known = readLedger(folder)
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil, change, err
	}
	for _, file := range files {
		name := file.Name()
		path := filepath.Join(folder, name)
		switch {
		case known[name] != nil && file.Type().IsRegular() && slices.Contains(known[name], checksum(path)):
			change.Replaced = append(change.Replaced, name)
		case slices.ContainsFunc(tracks, func(t Track) bool { return strings.EqualFold(t.Name, name) }):
			return nil, change, inTheWay(path)
		case slices.Contains(Formats, strings.ToLower(strings.TrimPrefix(filepath.Ext(name), "."))):
			change.Left = append(change.Left, name)
		}
	}
	return known, change, nil
}

func inTheWay(path string) error {
	return problem.BadInput.Errorf(
		"%s has a new track's name, and may be somebody's own work, so nothing was changed: "+
			"move it away, or export to another folder", path,
	)
}

// readLedger returns an empty one if it is missing or damaged. Every file is then safe.
func readLedger(folder string) ledger {
	var known ledger
	data, _ := disk.Store{}.Read(filepath.Join(folder, ledgerName), 16<<20)
	if json.Unmarshal(data, &known) != nil || known == nil {
		return ledger{}
	}
	return known
}

func (l ledger) save(folder string) error {
	data, err := json.MarshalIndent(l, "", "  ")
	if err != nil {
		return err
	}
	return disk.Write(filepath.Join(folder, ledgerName), 0o644, data)
}

// checksum is empty for a file that cannot be read.
func checksum(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}

type move struct{ from, to string }

func moves(names []string, from, to string) (all []move) {
	for _, name := range names {
		all = append(all, move{from: filepath.Join(from, name), to: filepath.Join(to, name)})
	}
	return all
}

// moveAll takes back the moves that it has made if one fails, as it does where a player has a track open.
func moveAll(all []move) error {
	for i, m := range all {
		err := m.do()
		if err == nil {
			continue
		}
		for _, made := range slices.Backward(all[:i]) {
			err = errors.Join(err, os.Rename(made.to, made.from))
		}
		return err
	}
	return nil
}

// do asks the disk whether the name is taken, since some take two spellings for one.
func (m move) do() error {
	if _, err := os.Lstat(m.to); !errors.Is(err, fs.ErrNotExist) {
		return inTheWay(m.to)
	}
	return os.Rename(m.from, m.to)
}
