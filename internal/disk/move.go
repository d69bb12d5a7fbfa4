package disk

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"

	"deceivers/internal/store"
)

func move(from, to string) error {
	if _, err := os.Lstat(to); err == nil {
		return &fs.PathError{Op: "move", Path: to, Err: fs.ErrExist}
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	defer syncFolder(to)
	err := os.Rename(from, to)
	if errors.Is(err, otherDisk()) {
		return moveByCopy(from, to)
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return &fs.PathError{Op: "move", Path: from, Err: failed.Err}
	}
	return err
}

func otherDisk() error {
	if runtime.GOOS == "windows" {
		return syscall.Errno(17) // ERROR_NOT_SAME_DEVICE
	}
	return syscall.EXDEV
}

// moveByCopy removes the original only once the whole copy is in place.
func moveByCopy(from, to string) error {
	spare := filepath.Join(filepath.Dir(to), ".draft-"+rand.Text())
	defer os.RemoveAll(spare)
	files, err := store.Walk(Store{}, from)
	if err != nil {
		return err
	}
	for _, file := range files {
		if err := copyFile(file.Path, spare+file.Path[len(from):]); err != nil {
			return err
		}
	}
	if err := os.Rename(spare, to); err != nil {
		return err
	}
	syncFolder(to)
	return os.RemoveAll(from)
}

func copyFile(from, to string) error {
	f, err := os.Open(from)
	if err != nil {
		return err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	err = Fill(to, info.Mode().Perm(), func(w io.Writer) error {
		_, err := io.Copy(w, f)
		return err
	})
	if err != nil {
		return err
	}
	return os.Chtimes(to, info.ModTime(), info.ModTime()) // a backup goes by it
}
