package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"deceivers/internal/files"
)

// The limits of a pack's files.
const (
	maxFileBytes = 128 << 20
	maxPackBytes = 512 << 20 // zipped or not
	maxFiles     = 10_000
	maxFolders   = 8 // one inside another
)

// A source is a pack's files, checked against the limits.
type source struct {
	fs.FS
	dir   string   // on disk; empty for a zip or a built-in pack
	paths []string // every file that a person would see
}

func openPath(name string) (*source, error) {
	info, err := os.Stat(name)
	switch {
	case err != nil:
		return nil, files.Cause(err)
	case info.IsDir():
		root, err := os.OpenRoot(name) // follows no link out of the folder
		if err != nil {
			return nil, files.Cause(err)
		}
		return newSource(root.FS(), name)
	case isManifest(info.Name()):
		return openPath(strings.TrimSuffix(name, info.Name()) + ".")
	case !info.Mode().IsRegular():
		return nil, errors.New("a pack is a folder or a zip file")
	case info.Size() > maxPackBytes:
		return nil, fmt.Errorf("the file is too large: the limit is %d MiB", maxPackBytes>>20)
	}
	data, err := os.ReadFile(name)
	if err != nil {
		return nil, files.Cause(err)
	}
	return openZip(data)
}

func openZip(data []byte) (*source, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, fmt.Errorf("a pack is a folder or a zip file, and this is neither, or is cut short (%w)", err)
	}
	if len(archive.File) > maxFiles {
		return nil, fmt.Errorf("more than %d files: that is the limit", maxFiles)
	}
	for _, f := range archive.File {
		// The zip package would quietly bend such a name into the archive.
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		if path.IsAbs(f.Name) || strings.Index(f.Name, ":") == 1 || slices.Contains(strings.Split(f.Name, "/"), "..") {
			return nil, fmt.Errorf("the path %q leads outside the pack", f.Name)
		}
		if f.Mode()&fs.ModeSymlink != 0 {
			return nil, fmt.Errorf("%q is a link, which could lead outside the pack: zip the file itself", f.Name)
		}
		if f.Flags&1 != 0 {
			return nil, errors.New("the zip has a password: zip it again without one")
		}
		// Explorer on a Western Windows writes code page 437, which io/fs refuses.
		f.Name = strings.ToValidUTF8(f.Name, "_")
	}
	return newSource(archive, "")
}

func isManifest(name string) bool {
	return strings.EqualFold(name, "pack.yaml") || strings.EqualFold(name, "pack.yml")
}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// newSource lists the pack's files, first stepping into any folder that only wraps it.
func newSource(fsys fs.FS, dir string) (*source, error) {
	for range maxFolders {
		entries, err := fs.ReadDir(fsys, ".")
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return isManifest(e.Name()) }) {
			s := &source{FS: fsys, dir: dir}
			return s, s.list()
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isClutter(e.Name()) || !e.IsDir() })
		if len(entries) != 1 {
			break
		}
		if fsys, err = fs.Sub(fsys, entries[0].Name()); err != nil {
			return nil, err
		}
		if dir != "" {
			dir = path.Join(dir, entries[0].Name())
		}
	}
	return nil, errors.New(`there is no pack.yaml in it: "deceivers pack new" makes one`)
}

func (s *source) list() error {
	total, count := int64(0), 0
	return fs.WalkDir(s, ".", func(name string, entry fs.DirEntry, err error) error {
		count++
		switch {
		case err != nil:
			return err
		case name == ".":
			return nil
		case isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isClutter(entry.Name()):
			return nil
		case count > maxFiles:
			return fmt.Errorf("more than %d files: that is the limit", maxFiles)
		case strings.Count(name, "/") > maxFolders:
			return fmt.Errorf("%q is nested more than %d folders deep: that is the limit", name, maxFolders)
		case entry.IsDir():
			return nil
		}
		info, err := fs.Stat(s, name)
		switch {
		case err != nil && entry.Type()&fs.ModeSymlink != 0:
			return fmt.Errorf("%q is a link that leads outside the pack, or nowhere: copy the file in", name)
		case err != nil:
			return err
		case !info.Mode().IsRegular():
			return fmt.Errorf("%q is not an ordinary file", name)
		case info.Size() < 0 || info.Size() > maxFileBytes:
			return fmt.Errorf("%q is too large: the limit is %d MiB a file", name, maxFileBytes>>20)
		}
		if total += info.Size(); total > maxPackBytes {
			return fmt.Errorf("its files are too large: the limit is %d MiB in all", maxPackBytes>>20)
		}
		s.paths = append(s.paths, name)
		return nil
	})
}

func (s *source) read(name string) ([]byte, error) {
	f, err := s.Open(name)
	if err != nil {
		return nil, files.Cause(err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, files.Cause(err)
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), maxFileBytes)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(f, maxFileBytes))
	return data.Bytes(), err
}

// document finds NAME.yaml or NAME.yml in any case; it is "" when there is none.
func (s *source) document(name string) (string, error) {
	found := slices.DeleteFunc(slices.Clone(s.paths), func(p string) bool {
		return !strings.EqualFold(p, name+".yaml") && !strings.EqualFold(p, name+".yml")
	})
	switch len(found) {
	case 0:
		return "", nil
	case 1:
		return found[0], nil
	}
	return "", fmt.Errorf("it has both %s and %s: keep one", found[0], found[1])
}

// Files that editors and people leave beside recordings.
var sidecars = strings.Fields(".txt .md .json .yaml .yml .csv .pdf .png .jpg .jpeg .lab .aup .aup3 .asd .pkf .reapeaks .bak")

// recordings lists the files in a folder of any case that could be audio.
func (s *source) recordings(folder string) []string {
	return slices.DeleteFunc(slices.Clone(s.paths), func(p string) bool {
		return !strings.HasPrefix(strings.ToLower(p), folder+"/") || slices.Contains(sidecars, strings.ToLower(path.Ext(p)))
	})
}

func isAudio(name string) bool {
	return slices.Contains([]string{".wav", ".mp3", ".m4a", ".ogg", ".opus", ".flac"}, strings.ToLower(path.Ext(name)))
}

// strays lists the audio that is in none of the folders that are read.
func (s *source) strays() []string {
	return slices.DeleteFunc(slices.Clone(s.paths), func(p string) bool {
		folder, _, _ := strings.Cut(strings.ToLower(p), "/")
		return !isAudio(p) || folder == "clips" || folder == "effects" || folder == "ambience"
	})
}

// stem is a file's name without its extension, even one that Windows hid and a person typed again.
func stem(name string) string {
	name = strings.TrimSuffix(path.Base(name), path.Ext(name))
	if isAudio(name) {
		return stem(name)
	}
	return name
}
