package phone

import (
	"errors"
	"io/fs"

	"deceivers/internal/store"
)

// roomy is the browser's storage, which tries a refused write again once it has made room.
// It gives up only what can be made again. The bin is emptied by a person, or not at all.
type roomy struct {
	store.Store
	makeRoom func() error
}

func (r roomy) twice(write func() error) error {
	err := write()
	isAnswer := errors.Is(err, fs.ErrExist) || errors.Is(err, fs.ErrNotExist)
	if err == nil || isAnswer || r.makeRoom() != nil {
		return err
	}
	return write()
}

func (r roomy) Write(path string, mode fs.FileMode, data []byte) error {
	return r.twice(func() error { return r.Store.Write(path, mode, data) })
}

func (r roomy) Create(path string) error {
	return r.twice(func() error { return r.Store.Create(path) })
}

func (r roomy) Move(from, to string) error {
	return r.twice(func() error { return r.Store.Move(from, to) })
}

// strict is the storage behind a fallback, for work that must be refused unless it is really saved.
type strict struct {
	store.Store
	fallback *fallback
}

func (f *fallback) strict() store.Store { return strict{Store: f.Store, fallback: f} }

// Stat refuses a file whose latest version is only in memory, so that an earlier one is not taken for it.
func (s strict) Stat(path string) (store.Info, error) {
	if err := s.fallback.trouble(); err != nil && s.fallback.isUnsaved(path) {
		return store.Info{}, err
	}
	return s.Store.Stat(path)
}

// RemoveAll lets whatever is unsaved have the room.
func (s strict) RemoveAll(folder string) error {
	defer s.fallback.saveAll()
	return s.Store.RemoveAll(folder)
}
