package game

import (
	"archive/zip"
	"bytes"
	"io"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"deceivers/internal/evening/journal"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// maxArchiveBytes is the limit of all the games in an archive, unpacked.
const maxArchiveBytes = 64 << 20

// errArchiveTooLarge refuses one past that.
var errArchiveTooLarge = problem.TooLarge.Errorf(
	"the file is too large for saved games: the limit is %d MiB", maxArchiveBytes>>20,
)

// Archive writes every saved game into one zip, and returns how many there were.
func (s Saves) Archive(w io.Writer) (games int, _ error) {
	archive := zip.NewWriter(w)
	paths := s.Paths()
	for _, file := range slices.Backward(paths) {
		data, err := s.Store.Read(file, journal.MaxBytes)
		if err != nil {
			return 0, problem.Storage.Errorf("cannot open %s: %w", file, store.Cause(err))
		}
		header := &zip.FileHeader{Name: filepath.Base(file), Method: zip.Deflate, Modified: time.Now()}
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return 0, err
		}
		if _, err := entry.Write(data); err != nil {
			return 0, err
		}
	}
	return len(paths), archive.Close()
}

// IsArchive tells one from a single game.
func IsArchive(data []byte) bool { return bytes.HasPrefix(data, []byte("PK")) }

// A Restoration says what became of the games that were brought.
type Restoration struct {
	Added   int
	Updated int     // an earlier state of them was here
	Known   int     // they were here already, perhaps played further
	Refused []error // the others
}

// A shelf is the saved games by their first records, which every copy of a game shares.
type shelf struct {
	Saves
	copies map[string][]shelved
	Restoration
}

type shelved struct {
	path string
	journal.Contents
}

func (s Saves) shelf() *shelf {
	all := &shelf{Saves: s, copies: map[string][]shelved{}}
	for _, file := range s.Paths() {
		if contents, err := journal.Read(s.Store, file); err == nil && len(contents.Records) > 0 {
			all.list(file, contents)
		}
	}
	return all
}

func (s *shelf) list(file string, contents journal.Contents) {
	first := string(contents.Records[0].JSON)
	s.copies[first] = append(s.copies[first], shelved{file, contents})
}

// Restore adds the games of an archive. It loses no entry, and makes no second copy of a game.
func (s Saves) Restore(data []byte) (Restoration, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Restoration{}, problem.Damaged.Errorf("that zip is damaged: save or fetch it again")
	}
	files := slices.DeleteFunc(archive.File, func(f *zip.File) bool {
		return path.Ext(f.Name) != extension || strings.HasPrefix(path.Base(f.Name), ".") // as macOS adds
	})
	if len(files) == 0 {
		return Restoration{}, problem.NotFound.Errorf("that zip has no saved games in it")
	}
	var size uint64
	for _, f := range files {
		size += min(f.UncompressedSize64, maxArchiveBytes+1)
	}
	if size > maxArchiveBytes {
		return Restoration{}, errArchiveTooLarge
	}
	all := s.shelf()
	for _, f := range files {
		if err := all.takeZipped(f); err != nil {
			all.Refused = append(all.Refused, err)
		}
	}
	return all.Restoration, nil
}

func (s *shelf) takeZipped(f *zip.File) error {
	name := path.Base(f.Name)
	damaged := problem.Damaged.Errorf("%s is damaged in the zip", name)
	r, err := f.Open()
	if err != nil {
		return damaged
	}
	defer r.Close()
	data, err := io.ReadAll(r) // which stops at the size that was declared
	if err != nil {
		return damaged
	}
	_, err = s.take(name, data)
	return err
}

// Take is [Saves.Restore] for one game's file. It returns where that game is now.
func (s Saves) Take(name string, data []byte) (path string, _ error) {
	return s.shelf().take(name, data)
}

func (s *shelf) take(name string, data []byte) (path string, _ error) {
	trial := &store.Memory{}
	_ = trial.Write(name, 0o600, data) // memory does not fail
	brought, err := journal.Read(trial, name)
	if err != nil {
		return "", err
	}
	g, err := replay(name, brought.Records)
	if err != nil {
		return "", err
	}
	copies := s.copies[string(brought.Records[0].JSON)]
	for _, kept := range copies {
		if kept.Has(brought) {
			s.Known++
			return kept.path, nil
		}
	}
	for i, kept := range copies {
		if brought.Has(kept.Contents) {
			copies[i].Contents = brought
			return kept.path, s.update(kept.path, data)
		}
	}
	path = s.unusedAt(g.now.endings()[0].deal()[0].at)
	if err := s.Store.Write(path, 0o600, data); err != nil {
		return "", err
	}
	s.list(path, brought)
	s.Added++
	return path, nil
}

// update replaces a game with a later state of itself, unless it is being played.
func (s *shelf) update(path string, data []byte) error {
	held, err := s.Store.Hold(path)
	if err != nil {
		return problem.InUse.Errorf("a game that is open has a later state in that file: go back to the lobby first")
	}
	defer held.Close()
	if err := s.Store.Write(path, 0o600, data); err != nil {
		return err
	}
	s.Updated++
	return nil
}
