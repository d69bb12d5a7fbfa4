// Package store is the seam between an evening and wherever its files are
// kept: a disk, a browser's database or memory. Its [Bin] keeps what is deleted there.
package store

import (
	"io"
	"io/fs"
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
	// Create makes an empty file, and its folder if need be. Of all who try a path, the rest get [fs.ErrExist].
	Create(path string) error
	// Move gives a file or a folder a path that nothing has. It is whole at one of the two at every moment.
	Move(from, to string) error
	// Remove deletes a file for good. A person's work goes to the [Bin] instead.
	Remove(path string) error
	// RemoveAll is Remove for a folder and all that is in it. It need not exist.
	RemoveAll(folder string) error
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
