package phone

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"io"
	"io/fs"
	"path"
	"slices"
	"sync"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
)

// A Catalogue is what a site offers. Its file names are relative to the site.
// Index, Bundles and Music are zips that are compressed as a whole, with zlib.
type Catalogue struct {
	// Index is a zip of the built-in packs, with their clips left empty.
	Index string `json:"index"`
	// Bundles are each built-in pack's sound.
	Bundles map[string]Bundles `json:"bundles"`
	// Music is zips of the score, which every pack shares: the first night's, then the rest.
	Music []string `json:"music"`
	// Published are the packs that the site's maker added.
	Published map[string]Published `json:"published"`
	// Speaks says that the site has the speech engine.
	Speaks bool `json:"speaks,omitempty"`
}

// Bundles are zips, in the order that they are fetched. Which are fetched never depends on a game or on who plays it.
// They are a list, since a released app reads them so when it updates itself.
type Bundles []string

// The places in [Bundles].
const (
	NightBundle = iota // an evening's first, so that it can play before the rest has come
	DayBundle          // and the later nights
	NamesBundle        // the whole book
	RestBundle         // the guide, the abilities, and the lines that only a pack which extends this one says
)

// Published describes a pack before it is fetched.
type Published struct {
	File    string `json:"file"`
	Name    string `json:"name"`
	About   string `json:"about"`
	Extends string `json:"extends"`
	Zip     string `json:"zip,omitempty"` // the name of the file that it came in, as a name for a pack
}

// A Site gives its files, from the browser's cache or else from the network.
type Site interface {
	Read(file string) ([]byte, error)
	// Keep makes sure that the files can be had, showing the progress of those that must be fetched.
	Keep(files []string) error
	// Has reports whether they have all come, and fetches nothing.
	Has(files []string) bool
}

// builtIn is the built-in packs, whose clips are fetched when one is first opened.
type builtIn struct {
	*zip.Reader // the index
	site        Site
	bundles     map[string]Bundles
	music       []string

	mu     sync.Mutex
	opened map[string]*zip.Reader
}

// unzip opens a zip that is compressed as a whole.
func unzip(site Site, file string) (*zip.Reader, error) {
	compressed, err := site.Read(file)
	if err != nil {
		return nil, err
	}
	r, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(r)
	if err != nil {
		return nil, err
	}
	return zip.NewReader(bytes.NewReader(data), int64(len(data)))
}

// ListsOf are what a narrator knows of its recordings. Only the default's are in the index, which a first visit waits for.
func ListsOf(narrator string) []string {
	if narrator == pack.Default {
		return nil
	}
	return []string{pack.LedgerName, pack.BookIndex}
}

// bundlesOf lists the zips that a file may be in, if it is not in the index.
func (b *builtIn) bundlesOf(file string) (files []string, bundled bool) {
	folder := path.Dir(file)
	if of, isNarrator := b.bundles[folder]; isNarrator {
		return of[:NightBundle+1], slices.Contains(ListsOf(folder), path.Base(file))
	}
	of := b.bundles[path.Dir(folder)]
	switch path.Base(folder) {
	case "clips":
		return []string{of[NightBundle], of[DayBundle], of[RestBundle]}, true
	case path.Dir(pack.BookSound):
		return []string{of[NamesBundle]}, true
	case "music":
		return b.music, true
	}
	return nil, false
}

func (b *builtIn) Open(name string) (fs.File, error) {
	files, bundled := b.bundlesOf(name)
	if !bundled {
		return b.Reader.Open(name)
	}
	for _, file := range files {
		bundle, err := b.bundle(file)
		if err != nil {
			return nil, problem.Wrapf("the narrator has not been fetched yet: %w", err)
		}
		if f, err := bundle.Open(name); err == nil {
			return f, nil
		}
	}
	return nil, fs.ErrNotExist
}

func (b *builtIn) bundle(file string) (_ *zip.Reader, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.opened[file] == nil {
		b.opened[file], err = unzip(b.site, file)
	}
	return b.opened[file], err
}
