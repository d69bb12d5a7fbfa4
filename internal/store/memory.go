package store

import (
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// Memory is a [Store] that lasts as long as the program. The zero value is empty.
type Memory struct {
	files sync.Map // of remembered, by path
	held  sync.Map
}

type remembered struct {
	data     []byte
	modified time.Time
}

func (m *Memory) file(path string) (remembered, error) {
	if f, found := m.files.Load(path); found {
		return f.(remembered), nil
	}
	return remembered{}, Cause(fs.ErrNotExist)
}

// Read implements [Store].
func (m *Memory) Read(path string, limit int64) ([]byte, error) {
	f, err := m.file(path)
	return slices.Clone(f.data[:min(int64(len(f.data)), limit)]), err
}

// Write implements [Store].
func (m *Memory) Write(path string, _ fs.FileMode, data []byte) error {
	m.files.Store(path, remembered{data: slices.Clone(data), modified: time.Now()})
	return nil
}

// Hold implements [Store].
func (m *Memory) Hold(path string) (File, error) {
	if _, held := m.held.LoadOrStore(path, true); held {
		return nil, ErrHeld
	}
	return Whole(m, path, func() { m.held.Delete(path) }), nil
}

// Remove implements [Store].
func (m *Memory) Remove(path string) error {
	m.files.Delete(path)
	return nil
}

// Stat implements [Store].
func (m *Memory) Stat(path string) (Info, error) {
	f, err := m.file(path)
	return Info{Size: int64(len(f.data)), Modified: f.modified}, err
}

// List implements [Store].
func (m *Memory) List(folder string) (paths []string, _ error) {
	for path := range m.files.Range {
		if filepath.Dir(path.(string)) == folder {
			paths = append(paths, path.(string))
		}
	}
	slices.Sort(paths)
	return paths, nil
}

// Abs implements [Store]. Memory has no working folder.
func (*Memory) Abs(path string) string { return path }
