package pack

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/words"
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
func (f *Files) hold(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.held[name] != nil {
		return
	}
	info, err := fs.Stat(f.fs, name)
	if err != nil || f.heldBytes+info.Size() > MostHeld {
		return
	}
	if data, err := f.Read(name); err == nil { // measuring it says what is wrong
		f.held[name] = data
		f.heldBytes += info.Size()
	}
}

// whole is Read for a file that is wanted again and again.
func (f *Files) whole(name string) ([]byte, error) {
	f.hold(name)
	f.mu.Lock()
	data := f.held[name]
	f.mu.Unlock()
	if data != nil {
		return data, nil
	}
	return f.Read(name)
}

func (f *Files) audio(name string) audio.File {
	return func() (io.ReadCloser, error) {
		f.mu.Lock()
		data := f.held[name]
		f.mu.Unlock()
		if data != nil {
			return audio.Bytes(data)()
		}
		file, err := f.fs.Open(name)
		return file, store.Cause(err)
	}
}

func (f *Files) checksum(name string) (string, error) {
	file, err := f.fs.Open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return hex.EncodeToString(sum.Sum(nil)), err
}

// Read returns one of the files.
func (f *Files) Read(name string) ([]byte, error) {
	data, err := fs.ReadFile(f.fs, name)
	return data, store.Cause(err)
}

// document finds NAME.yaml or NAME.yml in any case; it is "" when there is none.
func (f *Files) document(name string) (string, error) {
	found := slices.DeleteFunc(slices.Clone(f.Paths), func(p string) bool {
		return !strings.EqualFold(p, name+".yaml") && !strings.EqualFold(p, name+".yml")
	})
	switch len(found) {
	case 0:
		return "", nil
	case 1:
		return found[0], nil
	}
	return "", problem.BadPack.Errorf("it has both %s and %s: keep one", found[0], found[1])
}

// Files that editors and people leave beside recordings.
var sidecars = []string{
	".txt", ".md", ".json", ".yaml", ".yml", ".csv", ".pdf", ".png", ".jpg", ".jpeg",
	".lab", ".aup", ".aup3", ".asd", ".pkf", ".reapeaks", ".bak",
}

// All is Paths with the hidden files too.
func (f *Files) All() (paths []string) {
	_ = fs.WalkDir(f.fs, ".", func(name string, entry fs.DirEntry, err error) error { // it has been walked before
		if err == nil && entry.Type().IsRegular() {
			paths = append(paths, name)
		}
		return nil
	})
	return paths
}

// Recordings lists the files in a folder of any case that could be audio.
func (f *Files) Recordings(folder string) []string {
	return slices.DeleteFunc(slices.Clone(f.Paths), func(p string) bool {
		return !strings.HasPrefix(strings.ToLower(p), folder+"/") ||
			slices.Contains(sidecars, strings.ToLower(path.Ext(p)))
	})
}

// IsAudio goes by a file's name.
func IsAudio(name string) bool {
	return slices.Contains([]string{".wav", ".mp3", ".m4a", ".ogg", ".opus", ".flac"}, strings.ToLower(path.Ext(name)))
}

// strays lists the audio that is in none of the folders that are read.
func (f *Files) strays() []string {
	return slices.DeleteFunc(slices.Clone(f.Paths), func(p string) bool {
		folder, _, _ := strings.Cut(strings.ToLower(p), "/")
		isBook := f.builtIn != "" && p == BookSound
		return !IsAudio(p) || isBook ||
			slices.Contains([]string{"clips", "names", "effects", "ambience", "music"}, folder)
	})
}

// stem is a file's name without its extension, even one that Windows hid and a person typed again.
func stem(name string) string {
	name = strings.TrimSuffix(path.Base(name), path.Ext(name))
	if IsAudio(name) {
		return stem(name)
	}
	return name
}

// AreRivals reports whether two files would be recordings of the same thing, of which a pack may have only one.
func AreRivals(a, b string) bool {
	key := func(name string) string { return words.Key(strings.TrimSuffix(name, path.Ext(name))) }
	return key(a) == key(b)
}
