package game

import (
	"bytes"
	"crypto/sha256"

	"deceivers/internal/evening/journal"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A Merger adds evenings from elsewhere to the saved ones. It loses no entry, and makes no second copy of an evening.
type Merger struct {
	saves  Saves
	copies map[origin][]string // their paths
}

// An origin stands for an evening's first record, which every copy of it shares.
type origin [sha256.Size]byte

func originOf(c journal.Contents) origin { return sha256.Sum256(c.Records[0].JSON) }

// Merger looks at every saved evening.
func (s Saves) Merger() *Merger {
	m := &Merger{saves: s, copies: map[origin][]string{}}
	for _, path := range s.Paths() {
		if contents, err := journal.Read(s.Store, path); err == nil && len(contents.Records) > 0 {
			m.list(path, contents)
		}
	}
	return m
}

func (m *Merger) list(path string, c journal.Contents) {
	m.copies[originOf(c)] = append(m.copies[originOf(c)], path)
}

// An Arrival says what became of an evening that was brought.
type Arrival struct {
	Path     string // where it is now
	Added    bool
	Updated  bool // an earlier state of it was here
	CutShort bool // its file ends in the middle of a record, so only those before were taken
}

// A brought evening is one that is known to replay.
type brought struct {
	journal.Contents
	data  []byte // its sound records
	state State
}

func readBrought(name string, data []byte) (brought, error) {
	trial := &store.Memory{}
	_ = trial.Write(name, 0o600, data) // memory does not fail
	contents, err := journal.Read(trial, name)
	if err != nil {
		return brought{}, err
	}
	g, err := replay(name, contents.Records)
	if err != nil {
		return brought{}, err
	}
	lastLine := contents.Records[len(contents.Records)-1].Line
	sound := bytes.Join(bytes.SplitAfter(data, []byte("\n"))[:lastLine], nil)
	return brought{Contents: contents, data: sound, state: g.State}, nil
}

// Take adds the evening in a file.
func (m *Merger) Take(name string, data []byte) (Arrival, error) {
	evening, err := readBrought(name, data)
	if err != nil {
		return Arrival{}, err
	}
	arrival, err := m.merge(evening)
	arrival.CutShort = len(bytes.TrimSpace(data[len(evening.data):])) > 0
	return arrival, err
}

func (m *Merger) merge(evening brought) (Arrival, error) {
	earlier := ""
	for _, path := range m.copies[originOf(evening.Contents)] {
		kept, err := journal.Read(m.saves.Store, path)
		switch {
		case err != nil:
			return Arrival{}, err
		case kept.Has(evening.Contents):
			return Arrival{Path: path}, nil
		case evening.Has(kept):
			earlier = path
		}
	}
	if earlier != "" {
		return Arrival{Path: earlier, Updated: true}, m.update(earlier, evening)
	}
	path, err := m.saves.claim(evening.state.begun())
	if err == nil {
		err = m.saves.Store.Write(path, 0o600, evening.data)
	}
	if err != nil {
		return Arrival{}, err
	}
	m.list(path, evening.Contents)
	return Arrival{Path: path, Added: true}, nil
}

// update replaces an evening with a later state of itself, unless it is being played.
func (m *Merger) update(path string, evening brought) error {
	errOpen := problem.InUse.Errorf("a game that is open has a later state in that file: go back to the lobby first")
	held, err := m.saves.Store.Hold(path)
	if err != nil {
		return errOpen
	}
	defer held.Close()
	if kept, err := journal.Read(m.saves.Store, path); err != nil || !evening.Has(kept) { // it was, a moment ago
		return errOpen
	}
	return m.saves.Store.Write(path, 0o600, evening.data)
}
