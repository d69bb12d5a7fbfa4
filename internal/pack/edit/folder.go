// Package edit writes a pack's folder: its words, its clips and its ledger.
package edit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

// A Folder is a pack that is being given recordings. Its Pack stays as it was
// read: open the folder again to hear a change.
type Folder struct {
	Pack *pack.Pack

	dir    string
	ledger map[string]pack.Record
}

// An Opener reads one folder afresh each time.
type Opener func() (*Folder, error)

// In returns the folder that a pack was read from.
func In(dir string, p *pack.Pack) *Folder { return &Folder{p, dir, p.Ledger()} }

func (f *Folder) writeLedger() error {
	const format = 1
	records := slices.SortedFunc(maps.Values(f.ledger), func(a, b pack.Record) int {
		return cmp.Or(cmp.Compare(a.Take, b.Take), cmp.Compare(a.SHA256, b.SHA256))
	})
	data, err := json.MarshalIndent(pack.LedgerFile{Format: format, Recordings: records}, "", " ")
	if err != nil {
		return err
	}
	return disk.Write(filepath.Join(f.dir, pack.LedgerName), 0o644, append(data, '\n'))
}

func (f *Folder) synthetic(data []byte) bool { return f.ledger[pack.Checksum(data)].Voice != "" }

// Store saves a recording of a take in place of its old one. The voice is empty for a person's.
func (f *Folder) Store(t pack.Take, data []byte, ext, voice string) error {
	recording, err := audio.Decode(data, pack.LongestClip)
	if err != nil {
		return err
	}
	// The ledger goes first: a clip that it did not know would pass for a person's.
	sum := pack.Checksum(data)
	f.ledger[sum] = pack.Record{Take: t.Name(), Words: t.Words, Inherited: !t.Own, Voice: voice, Samples: len(recording.Samples), SHA256: sum}
	if err := f.writeLedger(); err != nil {
		return err
	}
	name := path.Join("clips", t.Name()+ext)
	if t.State != pack.Inherited && t.Clip != nil {
		if old := t.Clip.Path; words.Fold(old) == words.Fold(name) {
			name = old
		} else if err := f.retire(old); err != nil {
			return err
		}
	}
	target := filepath.Join(f.dir, name)
	if now, err := os.ReadFile(target); err == nil && voice != "" && !f.synthetic(now) {
		return fmt.Errorf("%s has just been recorded by a person, so it stays", name)
	}
	return disk.Write(target, 0o644, data)
}

// retire deletes a synthetic clip. A person's is only put aside, as a .bak file.
func (f *Folder) retire(clip string) error {
	name := filepath.Join(f.dir, clip)
	data, err := os.ReadFile(name)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err == nil && f.synthetic(data):
		return os.Remove(name)
	}
	return os.Rename(name, name+".bak")
}

// NoteWords writes down which words go with the recordings that were dropped into
// a pack's folder, so that a later change to them is noticed. With accept, a
// person's recordings are taken to say the pack's present words.
func NoteWords(open Opener, accept bool) error {
	f, err := open()
	if err != nil {
		return err
	}
	changed := false
	for _, t := range f.Pack.AllTakes() {
		unnoted := t.State == pack.Recorded && t.Own && t.Clip.Made.Words == ""
		if !unnoted && (!accept || t.State != pack.Outdated) {
			continue
		}
		data, err := f.Pack.Files.Read(t.Clip.Path)
		if err != nil {
			return err
		}
		if sum := pack.Checksum(data); !unnoted || f.ledger[sum].Words == "" {
			f.ledger[sum], changed = pack.Record{Take: t.Name(), Words: t.Words, SHA256: sum}, true
		}
	}
	if !changed {
		return nil
	}
	return f.writeLedger()
}

// Sweep deletes the synthetic clips that nothing plays, and forgets those that are gone.
func Sweep(open Opener) error {
	f, err := open()
	if err != nil || len(f.ledger) == 0 {
		return err
	}
	for _, fault := range f.Pack.Faults() {
		if fault.Code == pack.SpareClip {
			if err := f.retire(fault.File); err != nil {
				return err
			}
		}
	}
	kept := map[string]pack.Record{}
	for _, name := range f.Pack.Files.Recordings("clips") {
		if data, err := f.Pack.Files.Read(name); err == nil {
			if r, known := f.ledger[pack.Checksum(data)]; known {
				kept[r.SHA256] = r
			}
		}
	}
	f.ledger = kept
	return f.writeLedger()
}
