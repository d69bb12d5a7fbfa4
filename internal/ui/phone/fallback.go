package phone

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"sync"

	"deceivers/internal/store"
)

// A fallback is the browser's storage, with memory standing in for whatever it
// refuses: a table with its eyes shut must get its night. It tries again with every write.
type fallback struct {
	store.Store
	memory store.Memory

	mu      sync.Mutex
	unsaved map[string]bool // true for a file in memory, false for one that should be gone
	cause   error
}

// newFallback is handed the way to remove what only saves time.
func newFallback(storage store.Store, makeRoom func() error) *fallback {
	return &fallback{Store: roomy{Store: storage, makeRoom: makeRoom}, unsaved: map[string]bool{}}
}

// trouble says why something is not saved, or is nil.
func (f *fallback) trouble() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.cause
}

func (f *fallback) isUnsaved(path string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	_, found := f.unsaved[path]
	return found
}

func (f *fallback) holder(path string) store.Store {
	if f.isUnsaved(path) {
		return &f.memory
	}
	return f.Store
}

func (f *fallback) Read(path string, limit int64) ([]byte, error) {
	data, err := f.holder(path).Read(path, limit)
	return data, f.forgive(err)
}

func (f *fallback) Stat(path string) (store.Info, error) {
	info, err := f.holder(path).Stat(path)
	return info, f.forgive(err)
}

// forgive takes storage that can be neither written nor read for empty.
func (f *fallback) forgive(err error) error {
	if err != nil && f.trouble() != nil {
		return fs.ErrNotExist
	}
	return err
}

func (f *fallback) List(folder string) ([]string, error) {
	saved, err := f.Store.List(folder)
	unsaved, _ := f.memory.List(folder) // memory does not fail
	return slices.Compact(slices.Sorted(slices.Values(append(saved, unsaved...)))), err
}

func (f *fallback) Write(path string, mode fs.FileMode, data []byte) error {
	return f.change(path, true, func() error { return f.memory.Write(path, mode, data) })
}

func (f *fallback) Remove(path string) error {
	return f.change(path, false, func() error { return f.memory.Remove(path) })
}

func (f *fallback) Create(path string) error {
	if !f.isUnsaved(path) {
		if err := f.Store.Create(path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return f.change(path, true, func() error { return f.memory.Create(path) })
}

func (f *fallback) change(path string, exists bool, inMemory func() error) error {
	f.mu.Lock()
	err := inMemory()
	f.unsaved[path] = exists
	f.mu.Unlock()
	f.saveAll()
	return err
}

func (f *fallback) saveAll() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.cause = nil
	for path, exists := range f.unsaved {
		if refusal := f.save(path, exists); refusal != nil {
			f.cause = refusal
			continue
		}
		delete(f.unsaved, path)
		_ = f.memory.Remove(path)
	}
}

func (f *fallback) save(path string, exists bool) error {
	if !exists {
		return f.Store.Remove(path)
	}
	data, _ := f.memory.Read(path, math.MaxInt32) // memory does not fail
	return f.Store.Write(path, 0o600, data)
}

// Hold takes the storage's own lock, and writes through the fallback.
func (f *fallback) Hold(path string) (store.File, error) {
	lock, err := f.Store.Hold(path)
	if err != nil {
		return nil, err
	}
	return store.Whole(f, path, func() { lock.Close() }), nil
}
