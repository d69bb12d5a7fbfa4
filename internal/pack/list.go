package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Unzip lists the pack in a zip file.
func (l Limits) Unzip(data []byte) (*Files, error) {
	return l.UnzipAt(bytes.NewReader(data), int64(len(data)))
}

// UnzipAt is Unzip for a file that is not in memory.
func (l Limits) UnzipAt(file io.ReaderAt, size int64) (*Files, error) {
	if err := l.Admit(size); err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(file, size)
	if errors.Is(err, zip.ErrFormat) {
		err = problem.Damaged.Rephrase(err, phrase.New("zip: not a valid zip file"))
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, problem.Damaged.Errorf(
			"a pack is a folder or a zip file, and this is neither, or is cut short (%w)", err)
	}
	if len(archive.File) > maxFiles {
		return nil, errTooManyFiles
	}
	for _, entry := range archive.File {
		entry.Name = strings.ReplaceAll(entry.Name, `\`, "/")
		if err := checkZipped(entry); err != nil {
			return nil, err
		}
		// A zip's names are UTF-8 or else, by its standard, CP437. Explorer writes those, and a phone keeps
		// a narrator's zip as it came.
		if !utf8.ValidString(entry.Name) {
			entry.Name, _ = charmap.CodePage437.NewDecoder().String(entry.Name) // every byte has a meaning
		}
	}
	return l.List(archive)
}

var errTooManyFiles = problem.TooLarge.Errorf("more than %d files: that is the limit", maxFiles)

func checkZipped(entry *zip.File) error {
	const encrypted = 1
	name := entry.Name
	hasDrive := strings.Index(name, ":") == 1
	climbs := slices.Contains(strings.Split(name, "/"), "..")
	switch {
	case path.IsAbs(name) || hasDrive || climbs: // the zip package would quietly bend it into the archive
		return problem.BadPack.Errorf("the path %q leads outside the pack", name)
	case entry.Mode()&fs.ModeSymlink != 0:
		return problem.BadPack.Errorf("%q is a link, which could lead outside the pack: zip the file itself", name)
	case entry.Flags&encrypted != 0:
		return problem.BadPack.Errorf("the zip has a password: zip it again without one")
	}
	return nil
}

// Admit refuses a zip file by its size, before it is read.
func (l Limits) Admit(size int64) error {
	if size > l.PackBytes {
		return problem.TooLarge.Errorf("the file is too large: the limit is %d MiB", l.PackBytes>>20)
	}
	return nil
}

// IsManifest reports whether a file of this name makes its folder a pack.
func IsManifest(name string) bool {
	return strings.EqualFold(name, "pack.yaml") || strings.EqualFold(name, "pack.yml")
}

// IsClutter reports whether a file or a folder of this name is a system's or a tool's, and no part of a pack.
func IsClutter(name string) bool {
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// List lists a pack's files, first stepping into any folder that only wraps it.
func (l Limits) List(fsys fs.FS) (*Files, error) {
	folder := "."
	for range maxFolders {
		entries, err := fs.ReadDir(fsys, ".")
		if err != nil {
			return nil, store.Explain(err)
		}
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return IsManifest(e.Name()) }) {
			files := &Files{fs: fsys, Folder: folder, held: map[string][]byte{}}
			return files, store.Explain(files.list(l))
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return IsClutter(e.Name()) || !e.IsDir() })
		if len(entries) != 1 {
			break
		}
		fsys, err = fs.Sub(fsys, entries[0].Name())
		if err != nil {
			return nil, err
		}
		folder = path.Join(folder, entries[0].Name())
	}
	return nil, problem.BadPack.Errorf(`there is no pack.yaml in it: "deceivers pack new" makes one`)
}

func (f *Files) list(l Limits) error {
	total := int64(0)
	count := 0
	return fs.WalkDir(f.fs, ".", func(name string, entry fs.DirEntry, err error) error {
		count++
		switch {
		case err != nil:
			return err
		case name == ".":
			return nil
		case IsClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case IsClutter(entry.Name()):
			return nil
		case count > maxFiles:
			return errTooManyFiles
		case strings.Count(name, "/") > maxFolders:
			return problem.TooLarge.Errorf(
				"%q is nested more than %d folders deep: that is the limit",
				name,
				maxFolders,
			)
		case entry.IsDir():
			return nil
		}
		size, err := f.sizeOf(name, entry, l)
		if err != nil {
			return err
		}
		total += size
		if total > l.PackBytes {
			return problem.TooLarge.Errorf("its files are too large: the limit is %d MiB in all", l.PackBytes>>20)
		}
		f.Paths = append(f.Paths, name)
		return nil
	})
}

// sizeOf refuses anything but an ordinary file within the limit, or a link to one inside the pack.
func (f *Files) sizeOf(name string, entry fs.DirEntry, l Limits) (int64, error) {
	isLink := entry.Type()&fs.ModeSymlink != 0
	info, err := entry.Info()
	if isLink {
		info, err = fs.Stat(f.fs, name)
	}
	switch {
	case err != nil && isLink:
		return 0, problem.BadPack.Errorf("%q is a link that leads outside the pack, or nowhere: copy the file in", name)
	case err != nil:
		return 0, err
	case !info.Mode().IsRegular():
		return 0, problem.BadPack.Errorf("%q is not an ordinary file", name)
	case info.Size() < 0 || info.Size() > l.FileBytes:
		return 0, problem.TooLarge.Errorf("%q is too large: the limit is %d MiB a file", name, l.FileBytes>>20)
	}
	return info.Size(), nil
}
