package onphone

import (
	"bytes"
	"io/fs"
	"maps"
	"path"
	"strings"
	"testing/fstest"
	"time"

	"deceivers/internal/author/edit"
	"deceivers/internal/pack"
	"deceivers/internal/store"
	"deceivers/internal/ui/phone"
)

// drafts are the packs being made on this phone. The browser's storage can only
// read a file whole, so the open draft is mirrored in memory.
type drafts struct {
	store.Store
	reader pack.Reader
	bin    store.Bin // the phone's, but it moves files through the mirror

	open   string
	mirror fstest.MapFS // by path in the storage
}

func newDrafts(kept phone.Kept) *drafts {
	d := &drafts{Store: kept.Storage, reader: kept.Reader}
	d.bin = store.Bin{Store: d, Folder: kept.Bin.Folder}
	d.reader.Memory = &store.Memory{}
	return d
}

func (d *drafts) names() (names []string) {
	paths, _ := d.List(phone.DraftsFolder) // starting one says why the storage fails
	for _, file := range paths {
		if folder, name := path.Split(file); name == "pack.yaml" {
			names = append(names, path.Base(folder))
		}
	}
	return names
}

func (d *drafts) start(name, extends string) (string, error) {
	draft := pack.Slug(name)
	return draft, edit.New(d.reader, d, path.Join(phone.DraftsFolder, draft), name, extends)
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
	paths, err := d.List(path.Join(phone.DraftsFolder, name))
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

// isBehind reports that another tab has changed the open draft's words or its ledger.
func (d *drafts) isBehind() bool {
	for _, name := range []string{"pack.yaml", pack.LedgerName} {
		file := path.Join(d.openFolder(), name)
		stored, _ := d.Read(file, d.reader.Limits.FileBytes) // there is no ledger at first
		held, _ := d.mirror.ReadFile(file)
		if !bytes.Equal(stored, held) {
			return true
		}
	}
	return false
}

func (d *drafts) openFolder() string { return path.Join(phone.DraftsFolder, d.open) }

func (d *drafts) folder(name string) (*edit.Folder, error) {
	if d.open != name || d.isBehind() {
		if err := d.load(name); err != nil {
			return nil, err
		}
	}
	dir := path.Join(phone.DraftsFolder, name)
	own, _ := fs.Sub(maps.Clone(d.mirror), dir) // the name was listed, so it is valid
	limits := d.reader.Limits
	limits.PackBytes *= 2 // for the recordings that earlier releases put aside
	files, err := limits.List(own)
	if err != nil {
		return nil, err
	}
	files.Origin = dir
	p, err := d.reader.Read(name, files)
	if err != nil {
		return nil, err
	}
	return edit.In(d, d.bin, dir, p), nil
}

// mirrored leaves out the long recording, which is no part of the pack.
func mirrored(file string) bool { return !strings.Contains(file, "/.") }

// mirrors reports whether a file belongs in the mirror as it is now.
func (d *drafts) mirrors(file string) bool {
	return d.open != "" && store.Within(d.openFolder(), file) && mirrored(file)
}

func (d *drafts) Write(file string, mode fs.FileMode, data []byte) error {
	err := d.Store.Write(file, mode, data)
	if err == nil && d.mirrors(file) {
		d.mirror[file] = &fstest.MapFile{Data: data, ModTime: time.Now()}
	}
	return err
}

func (d *drafts) Move(from, to string) error {
	if err := d.Store.Move(from, to); err != nil {
		return err
	}
	d.drop(from)
	if !d.mirrors(to) {
		return nil
	}
	data, err := d.Read(to, d.reader.Limits.FileBytes)
	if err == nil {
		d.mirror[to] = &fstest.MapFile{Data: data, ModTime: time.Now()}
	} else {
		d.forget() // it is a whole folder
	}
	return nil
}

func (d *drafts) Remove(file string) error {
	d.drop(file)
	return d.Store.Remove(file)
}

func (d *drafts) RemoveAll(folder string) error {
	d.drop(folder)
	return d.Store.RemoveAll(folder)
}

// drop takes a file or a folder out of the mirror.
func (d *drafts) drop(top string) {
	maps.DeleteFunc(d.mirror, func(file string, _ *fstest.MapFile) bool { return store.Within(top, file) })
}
