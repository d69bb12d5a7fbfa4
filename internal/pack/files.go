package pack

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
)

// Files are a pack's files, checked against the limits.
type Files struct {
	Paths  []string // every file that a person would see
	Folder string   // that the pack was found in, within what was listed

	Origin string // tells it from any other pack on this machine; it may be empty

	fs      fs.FS
	builtIn string // the pack's name, if it is

	mu        sync.Mutex
	held      map[string][]byte
	heldBytes int64
}

// MostHeld is how many bytes of its recordings a pack keeps in memory. That is all of most packs.
const MostHeld = 24 << 20

// hold keeps a file's bytes while there is room, so that it cannot go missing in the middle of a game.
func (s *Files) hold(name string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	info, err := fs.Stat(s.fs, name)
	if err != nil || s.held[name] != nil || s.heldBytes+info.Size() > MostHeld {
		return
	}
	if data, err := s.Read(name); err == nil { // measuring it says what is wrong
		s.held[name] = data
		s.heldBytes = s.heldBytes + info.Size()
	}
}

func (s *Files) audio(name string) audio.File {
	return func() (io.ReadCloser, error) {
		s.mu.Lock()
		data := s.held[name]
		s.mu.Unlock()
		if data != nil {
			return audio.Bytes(data)()
		}
		f, err := s.fs.Open(name)
		return f, store.Cause(err)
	}
}

func (s *Files) checksum(name string) (string, error) {
	f, err := s.fs.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, f)
	return hex.EncodeToString(sum.Sum(nil)), err
}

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
		if !utf8.ValidString(f.Name) { // as Explorer writes it on a Western Windows
			f.Name, _ = charmap.CodePage437.NewDecoder().String(f.Name) // every byte has a meaning
		}
	}
	return l.List(archive)
}

// Admit refuses a zip file by its size, before it is read.
func (l Limits) Admit(size int64) error {
	if size > l.PackBytes {
		return fmt.Errorf("the file is too large: the limit is %d MiB", l.PackBytes>>20)
	}
	return nil
}

// IsManifest reports whether a file of this name makes its folder a pack.
func IsManifest(name string) bool {
	return strings.EqualFold(name, "pack.yaml") || strings.EqualFold(name, "pack.yml")
}

func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// List lists a pack's files, first stepping into any folder that only wraps it.
func (l Limits) List(fsys fs.FS) (*Files, error) {
	folder := "."
	for range maxFolders {
		entries, err := fs.ReadDir(fsys, ".")
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return IsManifest(e.Name()) }) {
			s := &Files{fs: fsys, Folder: folder, held: map[string][]byte{}}
			return s, s.list(l)
		}
		entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return isClutter(e.Name()) || !e.IsDir() })
		if len(entries) != 1 {
			break
		}
		fsys, err = fs.Sub(fsys, entries[0].Name())
		if err != nil {
			return nil, err
		}
		folder = path.Join(folder, entries[0].Name())
	}
	return nil, errors.New(`there is no pack.yaml in it: "deceivers pack new" makes one`)
}

func (s *Files) list(l Limits) error {
	total := int64(0)
	count := 0
	return fs.WalkDir(s.fs, ".", func(name string, entry fs.DirEntry, err error) error {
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
		info, err := entry.Info()
		if entry.Type()&fs.ModeSymlink != 0 {
			info, err = fs.Stat(s.fs, name)
		}
		switch {
		case err != nil && entry.Type()&fs.ModeSymlink != 0:
			return fmt.Errorf("%q is a link that leads outside the pack, or nowhere: copy the file in", name)
		case err != nil:
			return err
		case !info.Mode().IsRegular():
			return fmt.Errorf("%q is not an ordinary file", name)
		case info.Size() < 0 || info.Size() > l.FileBytes:
			return fmt.Errorf("%q is too large: the limit is %d MiB a file", name, l.FileBytes>>20)
		}
		total += info.Size()
		if total > l.PackBytes {
			return fmt.Errorf("its files are too large: the limit is %d MiB in all", l.PackBytes>>20)
		}
		s.Paths = append(s.Paths, name)
		return nil
	})
}

// Read returns one of the files.
func (s *Files) Read(name string) ([]byte, error) {
	data, err := fs.ReadFile(s.fs, name)
	return data, store.Cause(err)
}

// document finds NAME.yaml or NAME.yml in any case; it is "" when there is none.
func (s *Files) document(name string) (string, error) {
	found := slices.DeleteFunc(slices.Clone(s.Paths), func(p string) bool {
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
var sidecars = strings.Fields(
	".txt .md .json .yaml .yml .csv .pdf .png .jpg .jpeg .lab .aup .aup3 .asd .pkf .reapeaks .bak",
)

// Recordings lists the files in a folder of any case that could be audio.
func (s *Files) Recordings(folder string) []string {
	return slices.DeleteFunc(slices.Clone(s.Paths), func(p string) bool {
		return !strings.HasPrefix(strings.ToLower(p), folder+"/") ||
			slices.Contains(sidecars, strings.ToLower(path.Ext(p)))
	})
}

func isAudio(name string) bool {
	return slices.Contains([]string{".wav", ".mp3", ".m4a", ".ogg", ".opus", ".flac"}, strings.ToLower(path.Ext(name)))
}

// strays lists the audio that is in none of the folders that are read.
func (s *Files) strays() []string {
	return slices.DeleteFunc(slices.Clone(s.Paths), func(p string) bool {
		folder, _, _ := strings.Cut(strings.ToLower(p), "/")
		return !isAudio(p) || folder == "clips" || folder == "effects" || folder == "ambience" || folder == "music"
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
