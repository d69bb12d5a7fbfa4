package pack

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"deceivers/internal/files"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

const ledgerName = "recordings.json"

// A ledger keeps the words that each clip speaks, by the clip's checksum. A
// file that it does not know is a person's own, whatever its name.
type ledger map[string]record

type record struct {
	Take      string `json:"take"`
	Words     string `json:"words"`
	Inherited bool   `json:"inherited,omitempty"` // the words were not the pack's own
	Voice     string `json:"voice,omitempty"`     // empty for a person's
	Samples   int    `json:"samples,omitempty"`
	SHA256    string `json:"sha256"`
}

type ledgerFile struct {
	Format     int      `json:"format"`
	Recordings []record `json:"recordings"`
}

func checksum(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

func readLedger(src *source) (ledger, error) {
	l := ledger{}
	if !slices.Contains(src.paths, ledgerName) {
		return l, nil
	}
	var file ledgerFile
	data, err := src.read(ledgerName)
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged (%w): restore it, or delete it along with the synthetic clips", ledgerName, err)
	}
	if file.Format > format {
		return nil, fmt.Errorf("%s has format %d, which is newer than this program reads: update deceivers", ledgerName, file.Format)
	}
	for _, r := range file.Recordings {
		r.Words = words.Line(r.Words)
		l[r.SHA256] = r
	}
	return l, nil
}

func (p *Pack) writeLedger() error {
	records := slices.SortedFunc(maps.Values(p.ledger), func(a, b record) int {
		return cmp.Or(cmp.Compare(a.Take, b.Take), cmp.Compare(a.SHA256, b.SHA256))
	})
	data, err := json.MarshalIndent(ledgerFile{format, records}, "", " ")
	if err != nil {
		return err
	}
	return files.Write(filepath.Join(p.files.dir, ledgerName), 0o644, append(data, '\n'))
}

// OpenFolder opens a pack to be given recordings.
func OpenFolder(dir string) (*Pack, error) {
	p, err := Open(dir)
	if err == nil && p.files.dir == "" {
		return nil, fmt.Errorf(`%s is built in or zipped, and only a folder can be given recordings: unzip it, or run "deceivers pack new"`, dir)
	}
	return p, err
}

// Store saves a recording of a take in place of its old one. The voice is
// empty for a person's. Open the pack again to hear it.
func (p *Pack) Store(t Take, data []byte, ext, voice string) error {
	recording, err := audio.Decode(data, LongestClip)
	if err != nil {
		return err
	}
	// The ledger goes first: a clip that it did not know would pass for a person's.
	sum := checksum(data)
	p.ledger[sum] = record{t.Name(), t.Words, !t.Own, voice, len(recording.Mono()), sum}
	if err := p.writeLedger(); err != nil {
		return err
	}
	name := path.Join("clips", t.Name()+ext)
	if t.State != Inherited && t.clip != nil {
		if old := t.clip.path; words.Fold(old) == words.Fold(name) {
			name = old
		} else if err := p.retire(t.clip); err != nil {
			return err
		}
	}
	target := filepath.Join(p.files.dir, name)
	if now, err := os.ReadFile(target); err == nil && voice != "" && p.ledger[checksum(now)].Voice == "" {
		return fmt.Errorf("%s has just been recorded by a person, so it stays", name)
	}
	return files.Write(target, 0o644, data)
}

// retire deletes a synthetic clip. A person's is only put aside, as a .bak file.
func (p *Pack) retire(c *clip) error {
	name := filepath.Join(p.files.dir, c.path)
	data, err := os.ReadFile(name)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err == nil && p.ledger[checksum(data)].Voice != "":
		return os.Remove(name)
	}
	return os.Rename(name, name+".bak")
}

// NoteWords writes down which words go with the recordings that were dropped into
// a pack's folder, so that a later change to them is noticed. With accept, a
// person's recordings are taken to say the pack's present words.
func NoteWords(name string, accept bool) error {
	p, err := OpenFolder(name)
	if err != nil {
		return err
	}
	changed := false
	for _, t := range p.AllTakes() {
		unnoted := t.State == Recorded && t.Own && t.clip.made.Words == ""
		if !unnoted && (!accept || t.State != Outdated) {
			continue
		}
		data, err := p.files.read(t.clip.path)
		if err != nil {
			return err
		}
		if sum := checksum(data); !unnoted || p.ledger[sum].Words == "" {
			p.ledger[sum], changed = record{Take: t.Name(), Words: t.Words, SHA256: sum}, true
		}
	}
	if !changed {
		return nil
	}
	return p.writeLedger()
}

// Sweep deletes the synthetic clips that nothing plays, and forgets those that are gone.
func Sweep(dir string) error {
	p, err := OpenFolder(dir)
	if err != nil || len(p.ledger) == 0 {
		return err
	}
	for _, c := range p.spare {
		if err := p.retire(c); err != nil {
			return err
		}
	}
	kept := ledger{}
	for _, name := range p.files.recordings("clips") {
		if data, err := p.files.read(name); err == nil {
			if r, known := p.ledger[checksum(data)]; known {
				kept[r.SHA256] = r
			}
		}
	}
	p.ledger = kept
	return p.writeLedger()
}
