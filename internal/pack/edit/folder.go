// Package edit writes a pack's folder: its words, its clips and its ledger.
package edit

import (
	"errors"
	"io/fs"
	"math"
	"path"
	"path/filepath"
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
func In(s store.Store, dir string, p *pack.Pack) *Folder {
	return &Folder{Pack: p, store: s, dir: dir, ledger: p.Ledger()}
}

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

// Store saves a recording of a take in place of its old one. The voice is empty for a person's.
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
	name := t.Stem() + ext
	if t.State != pack.Inherited && t.Clip != nil {
		if old := t.Clip.Path; words.Fold(old) == words.Fold(name) {
			name = old
		} else if err := f.retire(old); err != nil {
			return err
		}
	}
	if now, err := f.Read(name); err == nil && !f.synthetic(now) {
		if voice != "" {
			return problem.Changed.Errorf("%s has just been recorded by a person, so it stays", name)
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

// PutAside leaves a take with no recording of its own, and returns it so. A person's can be brought back.
func (f *Folder) PutAside(t pack.Take) (pack.Take, error) {
	if t.Clip == nil || t.State == pack.Inherited {
		return t, nil
	}
	err := f.retire(t.Clip.Path)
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

// Earlier returns the path of the recording that a take's present one replaced, or "".
func (f *Folder) Earlier(t pack.Take) (earlier string) {
	if t.Clip == nil {
		return ""
	}
	for _, name := range f.Pack.Files.Paths {
		was, isBackup := strings.CutSuffix(name, aside)
		stem := strings.TrimSuffix(was, path.Ext(was))
		if !isBackup || words.Key(stem) != words.Key(t.Stem()) {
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
		return problem.NotFound.Errorf("%s has no earlier recording", t.Name())
	}
	data, err := f.Read(earlier)
	if err != nil {
		return err
	}
	spare := earlier + aside // so that both are on disk at every step
	if err := f.Write(spare, data); err != nil {
		return err
	}
	if err := f.Remove(earlier); err != nil {
		return err
	}
	if err := f.retire(t.Clip.Path); err != nil {
		return err
	}
	if err := f.Write(strings.TrimSuffix(earlier, aside), data); err != nil {
		return err
	}
	return f.Remove(spare)
}
