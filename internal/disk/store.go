package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"deceivers/internal/store"
)

// Store is the computer's files, as a [store.Store].
type Store struct{}

// Read implements [store.Store].
func (Store) Read(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, store.Explain(err)
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, limit))
	return data, store.Explain(err)
}

// Write implements [store.Store].
func (Store) Write(path string, mode fs.FileMode, data []byte) error { return Write(path, mode, data) }

// Create implements [store.Store].
func (Store) Create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return store.Explain(err)
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return store.Explain(err)
	}
	return store.Explain(f.Close())
}

// Move implements [store.Store].
func (Store) Move(from, to string) error { return store.Explain(move(from, to)) }

// Remove implements [store.Store].
func (Store) Remove(path string) error { return store.Explain(os.Remove(path)) }

// RemoveAll implements [store.Store].
func (Store) RemoveAll(folder string) error { return store.Explain(os.RemoveAll(folder)) }

// Stat implements [store.Store].
func (Store) Stat(path string) (store.Info, error) {
	info, err := os.Stat(path)
	if err != nil {
		return store.Info{}, store.Explain(err)
	}
	return store.Info{Size: info.Size(), Modified: info.ModTime(), Special: !info.Mode().IsRegular()}, nil
}

// List implements [store.Store].
func (Store) List(folder string) (paths []string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, e := range entries {
		paths = append(paths, filepath.Join(folder, e.Name()))
	}
	return paths, store.Explain(err)
}

// Abs implements [store.Store].
func (Store) Abs(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path // the working folder is gone, and so is the file
}

// Hold implements [store.Store].
func (Store) Hold(path string) (store.File, error) {
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, store.Explain(err)
	}
	lockPath := path
	if runtime.GOOS == "windows" { // a lock there keeps readers out too
		lockPath += ".lock"
	}
	h := held{File: f, lock: flock.New(lockPath)}
	locked, err := h.lock.TryLock()
	if err == nil && !locked {
		err = store.ErrHeld
	}
	if err != nil {
		h.Close()
		return nil, store.Explain(err)
	}
	syncFolder(path)
	return h, nil
}

type held struct {
	*os.File
	lock *flock.Flock
}

func (h held) InPlace() bool {
	open, err := h.Stat()
	named, errNamed := os.Stat(h.Name())
	return err == nil && errNamed == nil && os.SameFile(open, named)
}

func (h held) Close() error { return errors.Join(h.File.Close(), h.lock.Close()) }
