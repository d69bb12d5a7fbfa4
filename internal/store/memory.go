package store

import (
	"io/fs"
	"slices"
	"strings"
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

// Create implements [Store].
func (m *Memory) Create(path string) error {
	if _, exists := m.files.LoadOrStore(path, remembered{modified: time.Now()}); exists {
		return Cause(fs.ErrExist)
	}
	return nil
}

// Move implements [Store].
func (m *Memory) Move(from, to string) error {
	paths := m.within(from)
	switch {
	case paths == nil:
		return Cause(fs.ErrNotExist)
	case m.within(to) != nil:
		return Cause(fs.ErrExist)
	}
	for _, path := range paths {
		file, _ := m.files.LoadAndDelete(path)
		m.files.Store(to+strings.TrimPrefix(path, from), file)
	}
	return nil
}

// Remove implements [Store].
func (m *Memory) Remove(path string) error {
	m.files.Delete(path)
	return nil
}

// RemoveAll implements [Store].
func (m *Memory) RemoveAll(folder string) error {
	for _, path := range m.within(folder) {
		m.files.Delete(path)
	}
	return nil
}

// within lists the file at a path, or those in the folder there.
func (m *Memory) within(top string) (paths []string) {
	for path := range m.files.Range {
		if Within(top, path.(string)) {
			paths = append(paths, path.(string))
		}
	}
	slices.Sort(paths)
	return paths
}

// Stat implements [Store].
func (m *Memory) Stat(path string) (Info, error) {
	f, err := m.file(path)
	return Info{Size: int64(len(f.data)), Modified: f.modified}, err
}

// List implements [Store].
func (m *Memory) List(folder string) ([]string, error) {
	return slices.DeleteFunc(m.within(folder), func(path string) bool { return path == folder }), nil
}

// Abs implements [Store]. Memory has no working folder.
func (*Memory) Abs(path string) string { return path }
