package store

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// usualErrors are the system's, in words that can be translated.
var usualErrors = []struct {
	err  error
	code problem.Code
	said phrase.Phrase
}{
	{err: fs.ErrNotExist, code: problem.NotFound, said: phrase.New("no such file or directory")},
	{err: fs.ErrPermission, code: problem.Storage, said: phrase.New("permission denied")},
	{err: fs.ErrExist, code: problem.Storage, said: phrase.New("file exists")},
	{err: diskFull(), code: problem.StorageFull, said: phrase.New("no space left on device")},
	{err: syscall.EDQUOT, code: problem.StorageFull, said: phrase.New("disk quota exceeded")},
	{err: syscall.EFBIG, code: problem.StorageFull, said: phrase.New("file too large")},
	{err: syscall.EROFS, code: problem.Storage, said: phrase.New("read-only file system")},
	{err: syscall.EISDIR, code: problem.Storage, said: phrase.New("is a directory")},
	{err: syscall.ENOTDIR, code: problem.Storage, said: phrase.New("not a directory")},
	{err: syscall.ENAMETOOLONG, code: problem.Storage, said: phrase.New("file name too long")},
	{err: syscall.EIO, code: problem.Storage, said: phrase.New("input/output error")},
}

func diskFull() error {
	if runtime.GOOS == "windows" {
		return syscall.Errno(112) // ERROR_DISK_FULL
	}
	return syscall.ENOSPC
}

// Cause drops the system call and path from an error, for a message that names
// the file in its own words. What is left is a [problem.Problem].
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	if err == nil || problem.CodeOf(err) != problem.Unknown {
		return err
	}
	for _, usual := range usualErrors {
		if errors.Is(err, usual.err) {
			return usual.code.Rephrase(err, usual.said)
		}
	}
	return problem.Storage.Rephrase(err, phrase.Of(err))
}

// Explain is Cause for an error that may be shown by itself, and so keeps its path.
func Explain(err error) error {
	cause := Cause(err)
	e, hasPath := errors.AsType[*fs.PathError](err)
	if !hasPath {
		return cause
	}
	return problem.CodeOf(cause).Rephrase(err, phrase.New("%s: %s", e.Path, cause))
}
