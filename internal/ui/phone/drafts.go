package phone

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"maps"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/phrase"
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

func (a *App) newWorkshop(storage store.Store) *studio.Workshop {
	d := &drafts{Store: storage, reader: a.packs.reader}
	d.reader.Memory = &store.Memory{}
	return &studio.Workshop{
		Drafts:         d.names,
		Open:           d.folder,
		Start:          d.start,
		Drop:           d.drop,
		BuiltIn:        d.reader,
		Narrators:      a.packs.Names,
		Decode:         audio.Open,
		Rate:           audio.Rate / 2,
		LongestReading: 8 * time.Minute, // so that a whole pack fits a phone's limits
		Play: func(ctx context.Context, p *pack.Pack) (phrase.Phrase, error) {
			var zipped bytes.Buffer
			err := p.Files.Zip(ctx, &zipped)
			if err == nil {
				_, err = a.AddPack(p.Label+".zip", zipped.Bytes())
			}
			return studio.NowNarrating(p), err
		},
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
	return pack.Slug(name), edit.New(d.reader, d, path.Join(draftsFolder, pack.Slug(name)), name, extends)
}

func (d *drafts) drop(name string) error {
	paths, err := d.List(path.Join(draftsFolder, name))
	for _, file := range paths {
		err = cmp.Or(err, d.Remove(file))
	}
	return err
}

func (d *drafts) folder(name string) (*edit.Folder, error) {
	dir := path.Join(draftsFolder, name)
	if d.open != name {
		d.open = ""
		d.mirror = fstest.MapFS{}
		paths, err := d.List(dir)
		for _, file := range paths {
			if err == nil && mirrored(file) {
				d.mirror[file] = &fstest.MapFile{ModTime: time.Now()}
				d.mirror[file].Data, err = d.Read(file, d.reader.Limits.FileBytes)
			}
		}
		if err != nil {
			return nil, err
		}
		d.open = name
	}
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
