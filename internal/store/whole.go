package store

import (
	"errors"
	"io/fs"
	"math"
	"slices"
)

// Whole is a [File] for a store that can only write files whole. The caller
// has taken the path's lock, which release gives back.
func Whole(s Store, path string, release func()) File {
	return &whole{store: s, path: path, release: release}
}

type whole struct {
	store   Store
	path    string
	release func() // nil once closed
	draft   []byte // nil when there is nothing to sync
}

// edit starts from what the store has, which something else may have written.
func (f *whole) edit(least int) (err error) {
	if f.release == nil {
		return fs.ErrClosed
	}
	if f.draft == nil {
		f.draft, err = f.store.Read(f.path, math.MaxInt32)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	f.draft = slices.Grow(f.draft, least+1)
	f.draft = append(f.draft, make([]byte, max(least-len(f.draft), 0))...)
	return nil
}

func (f *whole) WriteAt(p []byte, at int64) (int, error) {
	if err := f.edit(int(at) + len(p)); err != nil {
		return 0, err
	}
	return copy(f.draft[at:], p), nil
}

func (f *whole) Truncate(size int64) error {
	err := f.edit(int(size))
	if err == nil {
		f.draft = f.draft[:size]
	}
	return err
}

func (f *whole) Sync() error {
	draft := f.draft
	f.draft = nil
	if draft == nil {
		return nil
	}
	return f.store.Write(f.path, 0o600, draft)
}

// InPlace always holds, since such a file is only its path.
func (*whole) InPlace() bool { return true }

func (f *whole) Close() error {
	if f.release != nil {
		f.release()
	}
	f.release = nil
	return nil
}
