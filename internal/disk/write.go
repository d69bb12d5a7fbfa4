package disk

import (
	"crypto/rand"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Replace has fill write a new file, which takes path's place only once it is
// complete. On any error, what was at path is untouched.
func Replace(path string, mode fs.FileMode, fill func(*os.File) error) error {
	if err := replace(path, mode, fill); err != nil {
		return problem.Wrapf("cannot write %s: %w", path, store.Cause(err))
	}
	return nil
}

func replace(path string, mode fs.FileMode, fill func(*os.File) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if old, err := os.Stat(target); err == nil {
		if !old.Mode().IsRegular() {
			return problem.Storage.Errorf("it is not an ordinary file")
		}
		mode = old.Mode().Perm()
	}
	draft := filepath.Join(filepath.Dir(target), ".draft-"+rand.Text())
	f, err := os.OpenFile(draft, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	defer f.Close()
	if err := fill(f); err != nil {
		return err
	}
	if err := f.Close(); err != nil {
		return err
	}
	return os.Rename(draft, target)
}

// Write replaces a file with data that is synced to disk, making its folder if need be.
func Write(path string, mode fs.FileMode, data []byte) error {
	return Fill(path, mode, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Fill is Write for what is too large to hold.
func Fill(path string, mode fs.FileMode, fill func(io.Writer) error) error {
	folderMode := mode | mode>>2&0o111 // whoever may read the file may enter its folder
	if err := os.MkdirAll(filepath.Dir(path), folderMode); err != nil {
		return store.Explain(err)
	}
	defer syncFolder(path)
	return Replace(path, mode, func(f *os.File) error {
		if err := fill(f); err != nil {
			return err
		}
		return f.Sync()
	})
}

// syncFolder makes a new file's name durable, on systems that can.
func syncFolder(path string) {
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
}
