// Package edit writes a pack's folder: its words, its clips and its ledger.
package edit

import (
	"bytes"
	"errors"
	"io/fs"
	"math"
	"path/filepath"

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
	bin    store.Bin
	dir    string
	ledger map[string]pack.Record
	went   []store.Binned
}

// An Opener reads one folder afresh each time.
type Opener func() (*Folder, error)

// In returns the folder that a pack was read from.
func In(s store.Store, bin store.Bin, dir string, p *pack.Pack) *Folder {
	return &Folder{Pack: p, store: s, bin: bin, dir: dir, ledger: p.Ledger()}
}

func (f *Folder) pathOf(name string) string { return filepath.Join(f.dir, name) }

// Has reports whether the folder has a file or a folder of some name.
func (f *Folder) Has(name string) bool { return store.Exists(f.store, f.pathOf(name)) }

// Read returns one of the folder's files, hidden ones included.
func (f *Folder) Read(name string) ([]byte, error) {
	return f.store.Read(f.pathOf(name), math.MaxInt32)
}

// Write replaces one for good.
func (f *Folder) Write(name string, data []byte) error {
	return f.store.Write(f.pathOf(name), 0o644, data)
}

// Move gives one a name that no other has.
func (f *Folder) Move(from, to string) error { return f.store.Move(f.pathOf(from), f.pathOf(to)) }

// Remove deletes one for good.
func (f *Folder) Remove(name string) error { return f.store.Remove(f.pathOf(name)) }

// Store saves a recording of a take in place of its old one. The voice is empty for a person's.
// The old one goes to the bin, unless both are synthetic.
func (f *Folder) Store(t pack.Take, data []byte, ext, voice string) error {
	recording, err := audio.Decode(data, pack.LongestClip)
	if err != nil {
		return err
	}
	// The ledger goes first: a clip that it did not know would pass for a person's.
	sum := pack.Checksum(data)
	record := pack.Record{
		Take:      t.Name(),
		Words:     t.Words,
		Inherited: !t.Own,
		Voice:     voice,
		Samples:   len(recording.Samples),
		SHA256:    sum,
	}
	if said := f.Pack.SayAs.In(t.Words); voice != "" && said != t.Words {
		record.Said = said
	}
	f.ledger[sum] = record
	if err := f.writeLedger(); err != nil {
		return err
	}
	if voice == "" {
		return f.storeRecorded(t, data, ext)
	}
	return f.storeSynthetic(t, data, ext)
}

// ownClip is the path of a take's recording in this pack, or "".
func ownClip(t pack.Take) string {
	if t.Clip == nil || t.State == pack.Inherited {
		return ""
	}
	return t.Clip.Path
}

// storeRecorded keeps the old file's stem, by which the bin knows what a recording is to take the place of.
func (f *Folder) storeRecorded(t pack.Take, data []byte, ext string) error {
	name := stemOfTake(t) + ext
	if now, err := f.Read(name); err == nil && bytes.Equal(now, data) {
		return nil // it was sent twice, which must not cost the take before
	}
	return f.replace(f.called(t.Words), []string{ownClip(t), name}, func() error { return f.Write(name, data) })
}

func (f *Folder) storeSynthetic(t pack.Take, data []byte, ext string) error {
	name := t.Stem() + ext
	old := ownClip(t)
	if words.Fold(old) == words.Fold(name) {
		name = old
	}
	now, err := f.Read(name)
	switch {
	case err == nil && !f.synthetic(now):
		return problem.Changed.Errorf("%s has just been recorded by a person, so it stays", name)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case old != "" && old != name:
		if err := f.retire(old); err != nil {
			return err
		}
	}
	return f.Write(name, data)
}

// retire deletes a synthetic clip, which can be made again. A person's goes to the bin.
func (f *Folder) retire(clip string) error {
	data, err := f.Read(clip)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case f.synthetic(data):
		return f.Remove(clip)
	}
	return f.PutInBin(clip, stemOf(filepath.Base(clip)))
}

// PutAside puts a take's own recording in the bin, and returns the take without it.
func (f *Folder) PutAside(t pack.Take) (pack.Take, error) {
	if ownClip(t) == "" {
		return t, nil
	}
	err := f.PutInBin(t.Clip.Path, t.Words)
	t.Clip = nil
	t.State = pack.Missing
	return t, err
}

// TooLong reports speech that [Folder.Keep] would refuse.
func TooLong(speech audio.Clip) bool { return len(speech) > int(narrator.SamplesIn(pack.LongestClip)) }

// Keep levels a person's speech, and stores it as a take at some sample rate.
func (f *Folder) Keep(t pack.Take, speech audio.Clip, rate int) error {
	if TooLong(speech) {
		return problem.TooLarge.Errorf(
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
