package backup

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A Shelf keeps narrators or drafts, by name.
type Shelf interface {
	Names() []string
	Open(name string) (Folder, error)
	// Put keeps one whole or not at all. Any other of that name goes to the bin, and is returned.
	Put(name string, f Folder) (store.Binned, error)
}

// A Folder is the files of one narrator or draft.
type Folder struct {
	Files   []string // with slashes
	Read    func(file string) ([]byte, error)
	Changed time.Time
}

// studioFolder is hidden, and has work in it all the same.
const studioFolder = ".studio"

// isKept leaves out what systems and tools put in folders.
func isKept(file string) bool {
	isClutter := func(part string) bool { return part != studioFolder && pack.IsClutter(part) }
	return !slices.ContainsFunc(strings.Split(file, "/"), isClutter)
}

// isWork leaves out the studio's own bookkeeping, which may change with no change by a person.
func isWork(file string) bool {
	return file != studioFolder+"/copied.txt" && file != studioFolder+"/earlier.json"
}

// checksum is the same for the same work.
func (f Folder) checksum() (string, error) {
	sum := sha256.New()
	for _, file := range slices.Sorted(slices.Values(f.Files)) {
		data, err := f.Read(file)
		if err != nil {
			return "", err
		}
		if isWork(file) {
			fmt.Fprintf(sum, "%q %x\n", file, sha256.Sum256(data))
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

// Folders is a [Shelf] that has a folder for each.
type Folders struct {
	Bin  store.Bin
	Kind store.Kind
	Path string
}

func (s Folders) relative(to, path string) string {
	inside, _ := filepath.Rel(to, path) // it was listed from there
	return filepath.ToSlash(inside)
}

// Names implements [Shelf].
func (s Folders) Names() (names []string) {
	paths, _ := s.Bin.Store.List(s.Path) // no game could use what cannot be listed
	for _, path := range paths {
		name, _, isInFolder := strings.Cut(s.relative(s.Path, path), "/")
		if !isInFolder {
			inside, _ := s.Bin.Store.List(path) // a file has nothing inside
			isInFolder = len(inside) > 0
		}
		if isInFolder && isKept(name) {
			names = append(names, name)
		}
	}
	return slices.Compact(names)
}

// Open implements [Shelf].
func (s Folders) Open(name string) (Folder, error) {
	top := filepath.Join(s.Path, name)
	entries, err := store.Walk(s.Bin.Store, top)
	if err != nil {
		return Folder{}, err
	}
	f := Folder{Read: func(file string) ([]byte, error) {
		path := filepath.Join(top, file)
		data, err := s.Bin.Store.Read(path, largestFile+1)
		if len(data) > largestFile {
			return nil, errLargeFile(path)
		}
		return data, err
	}}
	for _, entry := range entries {
		file := s.relative(top, entry.Path)
		if !isKept(file) {
			continue
		}
		f.Files = append(f.Files, file)
		if isWork(file) && entry.Modified.After(f.Changed) {
			f.Changed = entry.Modified
		}
	}
	return f, nil
}

// Put implements [Shelf].
func (s Folders) Put(name string, f Folder) (store.Binned, error) {
	if _, err := filepath.Localize(name); err != nil {
		return store.Binned{}, errOddName(name)
	}
	thing := store.Thing{Kind: s.Kind, Name: name, Path: filepath.Join(s.Path, name)}
	return s.Bin.Replace(thing, func(top string) error {
		for _, file := range f.Files {
			local, err := filepath.Localize(file)
			if err != nil {
				return errOddName(file)
			}
			data, err := f.Read(file)
			if err == nil {
				err = s.Bin.Store.Write(filepath.Join(top, local), 0o644, data)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func errOddName(name string) error {
	return problem.BadInput.Errorf("%q cannot be the name of a file on this system", name)
}

// A version is a folder as it is now.
type version struct {
	Folder
	checksum string
}

// open dates a folder by its work. A copy that a backup has brought is only as new as what it is a copy of.
func (d Device) open(shelf Shelf, name string) (version, error) {
	folder, err := shelf.Open(name)
	if err != nil {
		return version{}, err
	}
	folder.Files = slices.DeleteFunc(folder.Files, func(file string) bool { return !isKept(file) })
	checksum, err := folder.checksum()
	if changed, wasRestored := d.restored()[checksum]; wasRestored {
		folder.Changed = changed
	}
	return version{Folder: folder, checksum: checksum}, err
}

// restored has the age of each version that a backup has brought, by its checksum.
func (d Device) restored() map[string]time.Time {
	ages := map[string]time.Time{}
	data, _ := d.Store.Read(d.Restored, largestFile) // without it, what is here only seems newer
	if json.Unmarshal(data, &ages) != nil || ages == nil {
		return map[string]time.Time{}
	}
	return ages
}

func (d Device) noteRestored(checksum string, changed time.Time) error {
	ages := d.restored()
	ages[checksum] = changed
	data, err := json.Marshal(ages)
	if err != nil {
		return err
	}
	return d.Store.Write(d.Restored, 0o600, data)
}
