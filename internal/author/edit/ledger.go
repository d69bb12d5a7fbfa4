package edit

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"deceivers/internal/pack"
)

func (f *Folder) writeLedger() error {
	records := slices.SortedFunc(maps.Values(f.ledger), func(a, b pack.Record) int {
		return cmp.Or(cmp.Compare(a.Take, b.Take), cmp.Compare(a.SHA256, b.SHA256))
	})
	data, err := json.MarshalIndent(pack.LedgerFile{Format: pack.LedgerFormat, Recordings: records}, "", " ")
	if err != nil {
		return err
	}
	return f.Write(pack.LedgerName, append(data, '\n'))
}

func (f *Folder) synthetic(data []byte) bool { return f.ledger[pack.Checksum(data)].Voice != "" }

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
		accepted := accept && t.State == pack.Outdated
		if !unnoted && !accepted {
			continue
		}
		data, err := f.Pack.Files.Read(t.Clip.Path)
		if err != nil {
			return err
		}
		if sum := pack.Checksum(data); accepted || f.ledger[sum].Words == "" {
			f.ledger[sum] = pack.Record{Take: t.Name(), Words: t.Words, SHA256: sum}
			changed = true
		}
	}
	if !changed {
		return nil
	}
	return f.writeLedger()
}

// NoteUnfinished lets the pack be played while lines are unspoken, and takes that back once none is.
// It reports whether it has changed anything.
func (f *Folder) NoteUnfinished() (changed bool, _ error) {
	const note = "This narrator can be played, though some of its lines have no sound yet. They are shown as captions.\n"
	switch isUnfinished := f.Pack.Unspoken() != nil; {
	case isUnfinished == f.Pack.MayBeUnfinished():
		return false, nil
	case isUnfinished:
		return true, f.Write(pack.UnfinishedFile, []byte(note))
	default:
		return true, f.Remove(pack.UnfinishedFile)
	}
}

// Sweep deletes the synthetic clips that nothing plays, and forgets those that are neither here nor in the bin.
func Sweep(open Opener) error {
	f, err := open()
	if err != nil || len(f.ledger) == 0 {
		return err
	}
	if f.Pack.MayBeUnfinished() {
		if _, err := f.NoteUnfinished(); err != nil {
			return err
		}
	}
	for _, fault := range f.Pack.Faults() {
		if fault.Kind == pack.SpareClip {
			if err := f.retire(fault.File); err != nil {
				return err
			}
		}
	}
	binned, err := f.bin.List()
	if err != nil {
		return err
	}
	kept := map[string]pack.Record{}
	keep := func(data []byte, err error) {
		if r, known := f.ledger[pack.Checksum(data)]; known && err == nil {
			kept[r.SHA256] = r
		}
	}
	notAside := func(name string) bool { return !strings.HasSuffix(name, aside) }
	putAside := slices.DeleteFunc(slices.Clone(f.Pack.Files.Paths), notAside)
	for _, name := range slices.Concat(putAside, f.Pack.Files.Recordings("clips"), f.Pack.Files.Recordings("names")) {
		keep(f.Pack.Files.Read(name))
	}
	for _, thing := range binned {
		if f.nameOf(thing) != "" {
			keep(f.bin.Read(thing))
		}
	}
	f.ledger = kept
	return f.writeLedger()
}
