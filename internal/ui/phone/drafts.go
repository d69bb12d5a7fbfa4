package phone

import (
	"io/fs"
	"maps"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/pack/speech"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/ui/studio"
)

const draftsFolder = "drafts"

// drafts are the packs being made on this phone. The browser's storage can only
// read a file whole, so the open draft is mirrored in memory.
type drafts struct {
	store.Store
	reader pack.Reader

	open   string
	mirror fstest.MapFS // by path in the storage
}

func (a *App) newStudio(storage store.Store, engines speech.Engines) *studio.Studio {
	d := &drafts{Store: storage, reader: a.packs.reader}
	d.reader.Memory = &store.Memory{}
	return &studio.Studio{
		Drafts:         d.names,
		Open:           d.folder,
		Forget:         d.forget,
		Start:          d.start,
		StartFrom:      d.startFrom,
		Delete:         d.delete,
		BuiltIn:        d.reader,
		Narrators:      a.packs,
		Bin:            a.bin,
		Decode:         audio.Open,
		Rate:           audio.Rate / 2, // so that a whole pack fits a phone's limits
		LongestReading: 8 * time.Minute,
		Postpone:       a.notePostponed,
		Speech:         engines,
	}
}

func (d *drafts) names() (names []string) {
	paths, _ := d.List(draftsFolder) // starting one says why the storage fails
	for _, file := range paths {
		if folder, name := path.Split(file); name == "pack.yaml" {
			names = append(names, path.Base(folder))
		}
	}
	return names
}

func (d *drafts) start(name, extends string) (string, error) {
	draft := pack.Slug(name)
	return draft, edit.New(d.reader, d, path.Join(draftsFolder, draft), name, extends)
}

func (d *drafts) startFrom(p *pack.Pack) (string, error) {
	return edit.Copy(d, draftsFolder, p, d.delete)
}

func (d *drafts) delete(name string) error {
	paths, err := d.List(path.Join(draftsFolder, name))
	if err != nil {
		return err
	}
	for _, file := range paths {
		if err := d.Remove(file); err != nil {
			return err
		}
	}
	return nil
}

// forget has the next draft read from the storage, where another tab may have changed it.
func (d *drafts) forget() {
	d.open = ""
	d.mirror = nil
}

// load mirrors a draft, in place of the one before.
func (d *drafts) load(name string) error {
	d.open = ""
	d.mirror = fstest.MapFS{}
	paths, err := d.List(path.Join(draftsFolder, name))
	if err != nil {
		return err
	}
	for _, file := range paths {
		if !mirrored(file) {
			continue
		}
		data, err := d.Read(file, d.reader.Limits.FileBytes)
		if err != nil {
			return err
		}
		d.mirror[file] = &fstest.MapFile{Data: data, ModTime: time.Now()}
	}
	d.open = name
	return nil
}

func (d *drafts) folder(name string) (*edit.Folder, error) {
	if d.open != name {
		if err := d.load(name); err != nil {
			return nil, err
		}
	}
	dir := path.Join(draftsFolder, name)
	own, _ := fs.Sub(maps.Clone(d.mirror), dir) // the name was listed, so it is valid
	limits := d.reader.Limits
	limits.PackBytes *= 2 // for the recordings that were put aside
	files, err := limits.List(own)
	if err != nil {
		return nil, err
	}
	files.Origin = dir
	p, err := d.reader.Read(name, files)
	if err != nil {
		return nil, err
	}
	return edit.In(d, dir, p), nil
}

// mirrored leaves out the long recording, which is no part of the pack.
func mirrored(file string) bool { return !strings.Contains(file, "/.") }

func (d *drafts) Write(file string, mode fs.FileMode, data []byte) error {
	err := d.Store.Write(file, mode, data)
	if err == nil && d.mirror != nil && mirrored(file) {
		d.mirror[file] = &fstest.MapFile{Data: data, ModTime: time.Now()}
	}
	return err
}

func (d *drafts) Remove(file string) error {
	delete(d.mirror, file)
	return d.Store.Remove(file)
}
