// Package store is the seam between an evening and wherever its files are
// kept: a disk, a browser's database or memory.
package store

import (
	"io"
	"io/fs"
	"strconv"
	"time"

	"deceivers/internal/problem"
)

// A Store keeps files by path. A missing one is [fs.ErrNotExist].
type Store interface {
	// Read returns at most limit bytes of a file.
	Read(path string, limit int64) ([]byte, error)
	// Write replaces a file durably, whole or not at all, making its folder if need be.
	Write(path string, mode fs.FileMode, data []byte) error
	// Hold takes a file for its one writer, which need not exist yet. A second gets [ErrHeld].
	Hold(path string) (File, error)
	Remove(path string) error
	Stat(path string) (Info, error)
	// List returns the paths in a folder. One that does not exist is empty.
	// A store with no folders of its own, such as a browser's, lists those at any depth.
	List(folder string) ([]string, error)
	// Abs spells a path so that it means the same from any folder.
	Abs(path string) string
}

// ErrHeld reports a file that another writer has.
var ErrHeld = problem.InUse.Errorf("it is already open in another deceivers program: quit that one first")

// Info describes a file.
type Info struct {
	Size     int64
	Modified time.Time
	Special  bool // a folder, a pipe or a device
}

// A File is held by its one writer. Nothing is durable before Sync.
type File interface {
	io.WriterAt
	io.Closer
	Truncate(size int64) error
	Sync() error
	// InPlace reports whether its path still leads to this file.
	InPlace() bool
}

// Unused returns stem+ext, or else the first of stem-2+ext, stem-3+ext... that no file has.
func Unused(s Store, stem, ext string) string {
	path := stem + ext
	for n := 2; ; n++ {
		if _, err := s.Stat(path); err != nil {
			return path
		}
		path = stem + "-" + strconv.Itoa(n) + ext
	}
}
