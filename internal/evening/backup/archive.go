package backup

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"

	"deceivers/internal/problem"
)

// The limits of a backup, unpacked.
const (
	largestFile  = 128 << 20
	largestGames = 256 << 20 // all of them
	largestAll   = 8 << 30
	mostFiles    = 200_000
)

func errLargeFile(name string) error {
	return problem.TooLarge.Errorf("%q is too large: the limit is %d MiB a file", name, largestFile>>20)
}

// IsZip tells a backup from the file of one game, even if it is cut short.
func IsZip(file io.ReaderAt) bool {
	var start [2]byte
	_, err := file.ReadAt(start[:], 0)
	return err == nil && string(start[:]) == "PK"
}

// An archive is a backup that has been opened. One with no index has only games, in any folder.
type archive struct {
	files map[string]*zip.File // by their paths from the index
	paths []string
	index *index
}

func openArchive(file io.ReaderAt, size int64) (archive, error) {
	zipped, err := zip.NewReader(file, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return archive{}, problem.Damaged.Errorf("that zip is damaged: save or fetch it again")
	}
	if err := checkLimits(zipped.File); err != nil {
		return archive{}, err
	}
	a := archive{files: map[string]*zip.File{}}
	top := topOf(zipped.File)
	for _, f := range zipped.File {
		name, isInside := strings.CutPrefix(nameOf(f), top)
		if isInside && f.Mode().IsRegular() && fs.ValidPath(name) && isKept(name) && a.files[name] == nil {
			a.files[name] = f
			a.paths = append(a.paths, name)
		}
	}
	if a.files[indexFile] != nil {
		a.index, err = a.readIndex()
		return a, err
	}
	if a.games() == nil {
		return archive{}, problem.NotFound.Errorf("that zip is not a backup, and has no saved games in it")
	}
	return a, nil
}

func nameOf(f *zip.File) string {
	return strings.TrimPrefix(strings.ReplaceAll(f.Name, `\`, "/"), "./")
}

// topOf returns the folder that has the index, since a backup that was unpacked and zipped again is inside one.
func topOf(files []*zip.File) (top string) {
	found := false
	for _, f := range files {
		folder, name := path.Split(nameOf(f))
		if name == indexFile && (!found || len(folder) < len(top)) {
			top = folder
			found = true
		}
	}
	return top
}

func checkLimits(files []*zip.File) error {
	if len(files) > mostFiles {
		return problem.TooLarge.Errorf("more than %d files: that is the limit", mostFiles)
	}
	var all, games uint64
	for _, f := range files {
		size := min(f.UncompressedSize64, largestAll+1)
		all += size
		if path.Ext(f.Name) == gameExtension {
			games += size
		}
	}
	switch {
	case games > largestGames:
		return problem.TooLarge.Errorf("the file is too large for saved games: the limit is %d MiB", largestGames>>20)
	case all > largestAll:
		return problem.TooLarge.Errorf("its files are too large: the limit is %d MiB in all", largestAll>>20)
	}
	return nil
}

func (a archive) readIndex() (*index, error) {
	data, err := a.read(indexFile, largestFile)
	if err != nil {
		return nil, err
	}
	var found index
	err = json.Unmarshal(data, &found)
	switch {
	case found.Format > format:
		return nil, problem.TooNew.Errorf(
			"%s has format %d, which is newer than this program reads: update deceivers", indexFile, found.Format)
	case err != nil:
		return nil, errDamaged(indexFile)
	}
	return &found, nil
}

func errDamaged(name string) error { return problem.Damaged.Errorf("%s is damaged in the zip", name) }

func (a archive) read(name string, limit uint64) ([]byte, error) {
	f := a.files[name]
	if f == nil {
		return nil, problem.Damaged.Errorf("%s is missing from the zip", name)
	}
	if f.UncompressedSize64 > limit {
		return nil, problem.TooLarge.Errorf("%q is too large: the limit is %d MiB a file", name, limit>>20)
	}
	r, err := f.Open()
	if err != nil {
		return nil, errDamaged(name)
	}
	defer r.Close()
	data, err := io.ReadAll(r) // which stops at the size that was declared
	if err != nil {
		return nil, errDamaged(name)
	}
	return data, nil
}

func (a archive) games() (paths []string) {
	for _, name := range a.paths {
		if path.Ext(name) == gameExtension && (a.index == nil || path.Dir(name) == gamesFolder) {
			paths = append(paths, name)
		}
	}
	return paths
}

// A zippedFolder is a narrator or a draft in an archive.
type zippedFolder struct {
	Folder
	size uint64
}

// folders returns those inside one of the archive's own, by name.
func (a archive) folders(shelf string) map[string]*zippedFolder {
	all := map[string]*zippedFolder{}
	for _, whole := range a.paths {
		inside, isOnShelf := strings.CutPrefix(whole, shelf+"/")
		name, file, isInFolder := strings.Cut(inside, "/")
		if !isOnShelf || !isInFolder {
			continue
		}
		if all[name] == nil {
			top := path.Join(shelf, name)
			read := func(file string) ([]byte, error) { return a.read(path.Join(top, file), largestFile) }
			all[name] = &zippedFolder{Folder: Folder{Read: read, Changed: a.index.Changed[top]}}
		}
		all[name].Files = append(all[name].Files, file)
		all[name].size += a.files[whole].UncompressedSize64
	}
	return all
}
