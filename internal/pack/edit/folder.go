// Package edit writes a pack's folder: its words, its clips and its ledger.
package edit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Folder is a pack that is being given recordings. Its Pack stays as it was
// read: open the folder again to hear a change.
type Folder struct {
	Pack *pack.Pack

	store  store.Store
	dir    string
	ledger map[string]pack.Record
}

// An Opener reads one folder afresh each time.
type Opener func() (*Folder, error)

// In returns the folder that a pack was read from.
func In(s store.Store, dir string, p *pack.Pack) *Folder { return &Folder{p, s, dir, p.Ledger()} }

// Read returns one of the folder's files, hidden ones included.
func (f *Folder) Read(name string) ([]byte, error) {
	return f.store.Read(filepath.Join(f.dir, name), math.MaxInt32)
}

// Write replaces one.
func (f *Folder) Write(name string, data []byte) error {
	return f.store.Write(filepath.Join(f.dir, name), 0o644, data)
}

// Remove deletes one.
func (f *Folder) Remove(name string) error { return f.store.Remove(filepath.Join(f.dir, name)) }

func (f *Folder) writeLedger() error {
	const format = 1
	records := slices.SortedFunc(maps.Values(f.ledger), func(a, b pack.Record) int {
		return cmp.Or(cmp.Compare(a.Take, b.Take), cmp.Compare(a.SHA256, b.SHA256))
	})
	data, err := json.MarshalIndent(pack.LedgerFile{Format: format, Recordings: records}, "", " ")
	if err != nil {
		return err
	}
	return f.Write(pack.LedgerName, append(data, '\n'))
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
	f.ledger[sum] = pack.Record{
		Take:      t.Name(),
		Words:     t.Words,
		Inherited: !t.Own,
		Voice:     voice,
		Samples:   len(recording.Samples),
		SHA256:    sum,
	}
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
	if now, err := f.Read(name); err == nil && !f.synthetic(now) {
		if voice != "" {
			return fmt.Errorf("%s has just been recorded by a person, so it stays", name)
		}
		if err := f.Write(name+aside, now); err != nil {
			return err
		}
	}
	return f.Write(name, data)
}

// aside ends the name of a person's recording that another has replaced.
const aside = ".bak"

// retire deletes a synthetic clip. A person's is only put aside.
func (f *Folder) retire(clip string) error {
	data, err := f.Read(clip)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && !f.synthetic(data) {
		err = f.Write(clip+aside, data)
	}
	if err != nil {
		return err
	}
	return f.Remove(clip)
}

// Keep levels a person's speech, and stores it as a take at some sample rate.
func (f *Folder) Keep(t pack.Take, speech audio.Clip, rate int) error {
	if len(speech) > int(narrator.SamplesIn(pack.LongestClip)) {
		return problem.BadInput.Errorf(
			"%s would be longer than %s, which is the limit",
			t.Name(),
			words.Time(pack.LongestClip),
		)
	}
	speech, err := speech.Levelled(audio.VoiceLoudness)
	if err != nil {
		return err
	}
	return f.Store(t, speech.WAVAt(rate), ".wav", "")
}

// Earlier returns the path of the recording that a take's present one replaced, or "".
func (f *Folder) Earlier(t pack.Take) (earlier string) {
	for _, name := range f.Pack.Files.Paths {
		was, found := strings.CutSuffix(name, aside)
		if !found || t.Clip == nil ||
			words.Key(strings.TrimSuffix(was, path.Ext(was))) != words.Key("clips/"+t.Name()) {
			continue
		}
		if earlier == "" || was == t.Clip.Path { // which a swap for any other would overwrite
			earlier = name
		}
	}
	return earlier
}

// Swap brings a take's earlier recording back, and puts the present one aside.
func (f *Folder) Swap(t pack.Take) error {
	earlier := f.Earlier(t)
	if earlier == "" {
		return problem.BadInput.Errorf("%s has no earlier recording", t.Name())
	}
	data, err := f.Read(earlier)
	if err != nil {
		return err
	}
	spare := earlier + aside // so that both are on disk at every step
	for _, step := range []func() error{
		func() error { return f.Write(spare, data) },
		func() error { return f.Remove(earlier) },
		func() error { return f.retire(t.Clip.Path) },
		func() error { return f.Write(strings.TrimSuffix(earlier, aside), data) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return f.Remove(spare)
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
			f.ledger[sum] = pack.Record{Take: t.Name(), Words: t.Words, SHA256: sum}
			changed = true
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
		if fault.Kind == pack.SpareClip {
			if err := f.retire(fault.File); err != nil {
				return err
			}
		}
	}
	kept := map[string]pack.Record{}
	putAside := slices.DeleteFunc(
		slices.Clone(f.Pack.Files.Paths),
		func(name string) bool { return !strings.HasSuffix(name, aside) },
	)
	for _, name := range append(putAside, f.Pack.Files.Recordings("clips")...) {
		if data, err := f.Pack.Files.Read(name); err == nil {
			if r, known := f.ledger[pack.Checksum(data)]; known {
				kept[r.SHA256] = r
			}
		}
	}
	f.ledger = kept
	return f.writeLedger()
}
