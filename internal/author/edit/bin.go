package edit

import (
	"path"
	"path/filepath"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// This file moves a pack's recordings to the bin and back.

// Went returns what the folder has put in the bin since it was last asked.
func (f *Folder) Went() []store.Binned {
	went := f.went
	f.went = nil
	return went
}

// called is how a person knows a recording in the bin: by its narrator, and its words or its title.
func (f *Folder) called(title string) string {
	const longest = 60
	letters := []rune(strings.TrimSuffix(title, ",")) // as a name is called
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	return f.Pack.Name + ": " + string(letters)
}

// recording goes by the words that a file says, where the ledger has them.
func (f *Folder) recording(name, called string) store.Thing {
	if data, err := f.Read(name); err == nil {
		if said := f.ledger[pack.Checksum(data)].Words; said != "" {
			called = f.called(said)
		}
	}
	return store.Thing{Kind: store.Recording, Name: called, Path: f.pathOf(name)}
}

// replace puts some files in the bin, if they exist, and has fill bring what takes their place.
// After an error they are where they were.
func (f *Folder) replace(called string, going []string, fill func() error) (err error) {
	var went []store.Binned
	defer func() {
		if err != nil {
			for _, thing := range went {
				_ = f.bin.MoveOut(thing, thing.Path) // failing that, it is safe in the bin
			}
		}
	}()
	for _, name := range going {
		if name == "" || !f.Has(name) {
			continue
		}
		thing, err := f.bin.Put(f.recording(name, called))
		if err != nil {
			return err
		}
		went = append(went, thing)
	}
	if err := fill(); err != nil {
		return err
	}
	f.went = append(f.went, went...)
	f.noteEarlier(went)
	return nil
}

// PutInBin takes a recording out of the pack. It may be a folder.
func (f *Folder) PutInBin(name, title string) error {
	return f.replace(f.called(title), []string{name}, func() error { return nil })
}

// ReplaceFolder writes a recording that is several files, all or none. The one before goes to the bin.
func (f *Folder) ReplaceFolder(name, title string, files map[string][]byte) error {
	replaced, err := f.bin.Replace(f.recording(name, f.called(title)), func(folder string) error {
		for file, data := range files {
			if err := f.store.Write(filepath.Join(folder, file), 0o644, data); err != nil {
				return err
			}
		}
		return nil
	})
	if !replaced.IsZero() {
		f.went = append(f.went, replaced)
	}
	return err
}

// nameOf is where a thing belongs in this folder, or "" if it is none of its recordings.
func (f *Folder) nameOf(thing store.Binned) string {
	dir := f.store.Abs(f.dir)
	if thing.Kind != store.Recording || !store.Within(dir, thing.Path) {
		return ""
	}
	return strings.TrimPrefix(filepath.ToSlash(thing.Path[len(dir):]), "/")
}

// BringBack takes one of the pack's recordings out of the bin. Whatever has taken its place goes there.
func (f *Folder) BringBack(thing store.Binned) error {
	name := f.nameOf(thing)
	if name == "" {
		return problem.NotFound.Errorf("that recording belongs to another narrator")
	}
	err := f.replace(thing.Name, f.rivals(name), func() error { return f.bin.MoveOut(thing, thing.Path) })
	if err != nil || path.Dir(name) != "ambience" {
		return err
	}
	return f.apply(settingText("", "ambience", stemOf(path.Base(name))))
}

// rivals lists a file and any others that are a recording of the same thing.
func (f *Folder) rivals(name string) []string {
	all := []string{name}
	folder, _, _ := strings.Cut(strings.ToLower(name), "/")
	for _, other := range f.Pack.Files.Recordings(folder) {
		if pack.AreRivals(other, name) {
			all = append(all, other)
		}
	}
	return all
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// stemOfTake is as the take's own file spells it, if it has one.
func stemOfTake(t pack.Take) string {
	if clip := ownClip(t); clip != "" {
		return stemOf(clip)
	}
	return t.Stem()
}
