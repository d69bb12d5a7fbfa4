package pack

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"sync"
	"time"

	"deceivers/internal/store"
)

// measuresVersion changes with anything that would measure a file differently.
const measuresVersion = 1

// A memory keeps what was measured of a pack's files from one run to the next.
// Losing it costs only time, so nothing here fails.
type memory struct {
	store store.Store // nil to keep nothing
	path  string
	files *Files

	mu       sync.Mutex
	measures map[string]remembered // by topic
	changed  bool
}

type remembered struct {
	Stamp string          `json:"stamp"`
	Value json.RawMessage `json:"value"`
}

func (r Reader) memoryOf(files *Files) *memory {
	m := &memory{files: files, measures: map[string]remembered{}}
	if r.Memory != nil && files.Origin != "" {
		m.store = r.Memory
		m.path = path.Join(r.MemoryFolder, Checksum([]byte(files.Origin))[:24]+".json")
		m.load()
	}
	return m
}

func (m *memory) load() {
	data, err := m.store.Read(m.path, 16<<20)
	if err != nil {
		return
	}
	var stored map[string]remembered
	if err := json.Unmarshal(data, &stored); err == nil {
		maps.Copy(m.measures, stored)
	}
}

// stamp changes when a file does.
func (f *Files) stamp(file string) (string, error) {
	info, err := fs.Stat(f.fs, file)
	if err != nil {
		return "", err
	}
	stamp := fmt.Sprintln(measuresVersion, info.Size(), info.ModTime().UnixNano())
	if entry, zipped := info.Sys().(*zip.FileHeader); zipped {
		stamp += fmt.Sprint(entry.CRC32)
	}
	return stamp, nil
}

// recall returns what is remembered of a file that has not changed, or else measures it.
func recall[T any](m *memory, topic, file string, measure func() (T, error)) (value T, err error) {
	stamp, err := m.files.stamp(file)
	if err != nil {
		return measure()
	}
	m.mu.Lock()
	old := m.measures[topic]
	m.mu.Unlock()
	if old.Stamp == stamp && json.Unmarshal(old.Value, &value) == nil {
		return value, nil
	}
	value, err = measure()
	if err != nil {
		return value, err
	}
	data, _ := json.Marshal(value) // it is plain numbers
	m.mu.Lock()
	defer m.mu.Unlock()
	m.measures[topic] = remembered{Stamp: stamp, Value: data}
	m.changed = true
	return value, nil
}

// Remember stores what has been measured so far.
func (p *Pack) Remember() {
	m := p.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.changed || m.store == nil {
		return
	}
	data, _ := json.Marshal(m.measures) // it is plain numbers
	if err := m.store.Write(m.path, 0o644, data); err == nil {
		m.changed = false
	}
}

// Report says how far a slow measuring has got. The whole is zero if it is not known.
func (p *Pack) Report(what string, done, of time.Duration) {
	if p.reader.Progress != nil {
		p.reader.Progress(what, done, of)
	}
}
