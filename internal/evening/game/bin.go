package game

import (
	"path/filepath"
	"strings"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Delete puts an evening in the bin under a name, unless it is being played.
func (s Saves) Delete(path, name string) (store.Binned, error) {
	held, err := s.Store.Hold(path)
	if err != nil {
		return store.Binned{}, problem.Wrapf("cannot delete %s: %w", path, store.Cause(err))
	}
	held.Close() // Windows moves no file that is open
	return s.Bin.Put(store.Thing{Kind: store.Evening, Name: name, Path: path})
}

// BringBack takes an evening out of the bin. If a backup has brought it meanwhile, the two become one.
func (s Saves) BringBack(binned store.Binned) error {
	data, err := s.Bin.Read(binned)
	if err != nil {
		return err
	}
	merger := s.Merger()
	if evening, err := readBrought(binned.Path, data); err == nil && merger.copies[originOf(evening.Contents)] != nil {
		if _, err := merger.merge(evening); err != nil {
			return err
		}
		return s.Bin.Discard(binned)
	}
	ext := filepath.Ext(binned.Path)
	path := store.Unused(s.Store, strings.TrimSuffix(binned.Path, ext), ext)
	if err := s.Bin.MoveOut(binned, path); err != nil {
		return err
	}
	return s.add(path)
}
