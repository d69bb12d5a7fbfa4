package phone

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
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

func zipOf(name string) string   { return path.Join(packsFolder, name+".zip") }
func labelOf(name string) string { return path.Join(packsFolder, name+".json") }

// added describes the packs that came from the phone's files, by name.
func (p packs) added() map[string]Published {
	added := map[string]Published{}
	paths, _ := p.store.List(packsFolder) // storage that fails has had its warning
	for _, file := range paths {
		if name, isLabel := strings.CutSuffix(path.Base(file), ".json"); isLabel {
			var label Published
			if data, err := p.store.Read(file, 1<<20); err == nil && json.Unmarshal(data, &label) == nil {
				added[name] = label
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
		return "", problem.Wrapf("%s has to be fetched once, and %w", name, err)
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

// add checks a zip as a computer would, and keeps it. Unless told to, it replaces no other of the same name.
func (p packs) add(label string, data []byte, replace bool) (Addition, error) {
	added, err := p.read(strings.TrimSuffix(label, path.Ext(label)), data)
	if err != nil {
		return Addition{}, err
	}
	faults := check.All(added)
	if err := check.Broken(added, faults); err != nil {
		return Addition{}, err
	}
	name, err := added.InstalledName()
	if err != nil {
		return Addition{}, err
	}
	if old, err := p.Files(name); err == nil && !replace && old.Fingerprint() != added.Files.Fingerprint() {
		return Addition{WouldReplace: added.Name}, nil
	}
	done := Addition{name: name}
	for _, f := range faults {
		done.Warnings = append(done.Warnings, f.Text)
	}
	return done, p.keep(name, added, zipName(label), data)
}

func (p packs) keep(name string, added *pack.Pack, zip string, data []byte) error {
	published := Published{Name: added.Name, About: added.About, Extends: added.Extends, Zip: zip}
	description, _ := json.Marshal(published) // it is only strings
	// The label goes last, since it is what makes the pack known.
	err := p.store.Write(zipOf(name), 0o644, data)
	if err == nil {
		err = p.store.Write(labelOf(name), 0o644, description)
	}
	if err != nil {
		return problem.Wrapf("%s was not added: %w", added.Name, err)
	}
	return nil
}

// Files lists those of a pack that was added.
func (p packs) Files(name string) (*pack.Files, error) {
	data, err := p.store.Read(zipOf(name), pack.Phone.PackBytes)
	if err != nil {
		return nil, err
	}
	return p.reader.Limits.Unzip(data)
}

// Install keeps a draft, which the studio has checked.
func (p packs) Install(ctx context.Context, draft *pack.Pack) (string, error) {
	name, err := draft.InstalledName()
	if err != nil {
		return "", err
	}
	var zipped bytes.Buffer
	if err := draft.Files.Zip(ctx, &zipped); err != nil {
		return "", err
	}
	if _, err := p.reader.Limits.Unzip(zipped.Bytes()); err != nil { // a draft may be larger
		return "", err
	}
	return name, p.keep(name, draft, "", zipped.Bytes())
}

// Remove deletes a pack that was added.
func (p packs) Remove(name string) (string, error) {
	if err := p.store.Remove(labelOf(name)); err != nil {
		return "", err
	}
	return name, p.store.Remove(zipOf(name))
}
