package library

import (
	"io/fs"
	"os"
)

// A folder follows no link out of itself. Like an archive it keeps nothing
// open, since Windows could then not replace the pack while a game is played.
type folder string

func within[T any](f folder, use func(fs.FS) (T, error)) (none T, _ error) {
	root, err := os.OpenRoot(string(f))
	if err != nil {
		return none, err
	}
	defer root.Close()
	return use(root.FS())
}

func (f folder) Open(name string) (fs.File, error) {
	return within(f, func(root fs.FS) (fs.File, error) { return root.Open(name) })
}

func (f folder) Stat(name string) (fs.FileInfo, error) {
	return within(f, func(root fs.FS) (fs.FileInfo, error) { return fs.Stat(root, name) })
}

func (f folder) ReadDir(name string) ([]fs.DirEntry, error) {
	return within(f, func(root fs.FS) ([]fs.DirEntry, error) { return fs.ReadDir(root, name) })
}

// An archive is a zip that is too large to hold.
type archive string

func (a archive) ReadAt(p []byte, offset int64) (int, error) {
	f, err := os.Open(string(a))
	if err != nil {
		return 0, err
	}
	defer f.Close()
	return f.ReadAt(p, offset)
}
