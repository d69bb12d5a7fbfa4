package phone

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

const packsFolder = "packs"

// packs are the built-in narrators, the site's, and those added from the phone's files.
type packs struct {
	reader    pack.Reader
	catalogue Catalogue
	site      Site
	store     store.Store
	bin       store.Bin
}

func newPacks(c Catalogue, site Site, s store.Store) (packs, error) {
	index, err := unzip(site, c.Index)
	if err != nil {
		return packs{}, err
	}
	reader := pack.Reader{
		BuiltIn: &builtIn{
			Reader:  index,
			site:    site,
			bundles: c.Bundles,
			music:   c.Music,
			opened:  map[string]*zip.Reader{},
		},
		Decode:       audio.Open,
		Limits:       pack.Phone,
		Memory:       s,
		MemoryFolder: "measures",
		Cache:        &pack.Cache{Store: s, Folder: "decoded", Version: fmt.Sprint(c.Index, c.Music)},
	}
	return packs{reader: reader, catalogue: c, site: site, store: s}, nil
}

// A pack that was added is a folder with these two files, so that it goes to the bin and back as one.
const (
	zipFile   = "pack.zip"
	labelFile = "label.json"
)

func zipOf(name string) string { return path.Join(packsFolder, name, zipFile) }

func addedPack(name string) store.Thing {
	return store.Thing{Kind: store.Pack, Name: name, Path: path.Join(packsFolder, name)}
}

// added describes the packs that came from the phone's files, by name.
func (p packs) added() map[string]Published {
	added := map[string]Published{}
	paths, _ := p.store.List(packsFolder) // storage that fails has had its warning
	for _, file := range paths {
		if folder, name := path.Split(file); name == labelFile && path.Clean(folder) != packsFolder {
			var label Published
			if data, err := p.store.Read(file, 1<<20); err == nil && json.Unmarshal(data, &label) == nil {
				added[path.Base(folder)] = label
			}
		}
	}
	return added
}

// others are the packs that are not built in. One that was added wins over the site's.
func (p packs) others() map[string]Published {
	all := map[string]Published{}
	maps.Copy(all, p.catalogue.Published)
	maps.Copy(all, p.added())
	return all
}

func (p packs) Names() []string {
	return slices.Concat(p.reader.Names(), slices.Sorted(maps.Keys(p.others())))
}

// needs lists the site's files that a whole game with the pack takes.
func (p packs) needs(name string) []string {
	other, found := p.others()[name]
	if found {
		name = cmp.Or(other.Extends, pack.Default)
	}
	var files []string
	for i, bundle := range p.catalogue.Bundles[name] {
		files = append(files, bundle)
		if i < len(p.catalogue.Music) {
			files = append(files, p.catalogue.Music[i])
		}
	}
	if other.File != "" {
		files = append(files, other.File)
	}
	return files
}

// nameIn finds the pack that a path on a computer would be here. A game that was played there has such a path.
func (p packs) nameIn(typed string) string {
	name := zipName(typed)
	if slices.Contains(p.Names(), name) {
		return name
	}
	for installed, added := range p.added() {
		if added.Zip == name {
			return installed
		}
	}
	return name
}

// zipName is the last part of a path from any system, as a pack's name.
func zipName(file string) string {
	parts := strings.Split(strings.Trim(strings.ReplaceAll(words.Fold(file), `\`, "/"), "/"), "/")
	parts = slices.DeleteFunc(parts, pack.IsManifest)
	return pack.Slug(strings.TrimSuffix(path.Base(path.Join(parts...)), ".zip"))
}

// Locate fetches the pack too, so that a night never begins with one that cannot
// be had. The default is fetched from the first moment, and is never waited for.
func (p packs) Locate(typed string) (string, error) {
	name, err := words.Choose(phrase.New("pack"), p.nameIn(typed), p.Names())
	if err != nil || name == pack.Default {
		return name, err
	}
	if err := p.site.Keep(p.needs(name)); err != nil {
		return "", problem.Wrapf("%s has to be fetched once, and %w", words.Titled(name), err)
	}
	return name, nil
}

func (p packs) Describe(name string) (pack.Manifest, error) {
	if other, found := p.others()[name]; found {
		return pack.Manifest{Name: other.Name, About: other.About}, nil
	}
	return p.reader.Describe(name)
}

func (p packs) Open(typed string) (*pack.Pack, error) {
	name, err := p.Locate(typed)
	if err != nil {
		return nil, err
	}
	other, found := p.others()[name]
	if !found {
		return p.reader.Open(name)
	}
	var data []byte
	if other.File != "" {
		data, err = p.site.Read(other.File)
	} else {
		data, err = p.store.Read(zipOf(name), pack.Phone.PackBytes)
	}
	var opened *pack.Pack
	if err == nil {
		opened, err = p.read(name, data)
	}
	if err != nil {
		return nil, err
	}
	return opened.Legible()
}

func (p packs) read(label string, data []byte) (*pack.Pack, error) {
	files, err := p.reader.Limits.Unzip(data)
	if err != nil {
		return nil, problem.Wrapf("pack %s: %w", label, err)
	}
	files.Origin = label
	return p.reader.Read(label, files)
}
