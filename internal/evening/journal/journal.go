// Package journal keeps records in a file that only grows: one JSON object a
// line, each with a checksum that covers all the lines before it too.
package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"deceivers/internal/files"
)

// disk is what a Journal needs of its file, so that tests can fail each step.
type disk interface {
	io.WriterAt
	io.Closer
	Sync() error
	Truncate(size int64) error
}

// A Journal is the one writer of its file.
type Journal struct {
	path string
	file disk
	lock *flock.Flock

	Contents
	dirty bool // bytes past the last good record may be on disk
}

// Open takes a journal for writing, and creates it if need be. It changes
// nothing: a torn last record stays until [Journal.Repair].
func Open(path string) (_ *Journal, err error) {
	j := &Journal{path: path}
	defer func() {
		if err != nil {
			j.Close()
		}
	}()
	if err := ordinary(path); err != nil {
		return nil, err
	}
	f, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, files.Cause(err))
	}
	j.file = f
	lockPath := path
	if runtime.GOOS == "windows" { // a lock there keeps readers out too
		lockPath += ".lock"
	}
	j.lock = flock.New(lockPath)
	if locked, err := j.lock.TryLock(); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", path, err)
	} else if !locked {
		return nil, fmt.Errorf("%s is already open in another deceivers program: quit that one first", path)
	}
	j.Contents, err = read(path, f)
	return j, err
}

// Repair drops a torn last record, and returns the path of a copy of the file
// as it was. That is "" if nothing was torn.
func (j *Journal) Repair() (string, error) {
	if j.torn == nil {
		return "", nil
	}
	copyPath := j.path + ".torn"
	for n := 2; ; n++ {
		if _, err := os.Lstat(copyPath); err != nil {
			break
		}
		copyPath = fmt.Sprintf("%s.torn-%d", j.path, n)
	}
	if err := files.Write(copyPath, 0o600, j.torn); err != nil {
		return "", err
	}
	syncFolder(copyPath)
	if err := j.rollBack(); err != nil {
		return "", fmt.Errorf("cannot repair %s: %w", j.path, files.Cause(err))
	}
	j.torn = nil
	return copyPath, nil
}

// Append returns nil only once the record, a struct, is safe on disk. After an
// error the journal is as it was, and can be tried again.
func (j *Journal) Append(record any) error {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(record); err != nil {
		return err
	}
	line, sum := seal(bytes.TrimSuffix(body.Bytes(), []byte("}\n")), j.sum)
	line = append(line, '\n')
	if j.unfinished {
		line = append([]byte("\n"), line...)
	}
	if j.size+int64(len(line)) > maxBytes {
		return fmt.Errorf("%s has reached the limit of %d MiB: start a new game", j.path, maxBytes>>20)
	}
	if err := j.write(line); err != nil {
		return fmt.Errorf("could not save to %s (%w), so nothing was entered", j.path, files.Cause(err))
	}
	if j.size == 0 {
		syncFolder(j.path)
	}
	j.size, j.sum, j.unfinished = j.size+int64(len(line)), sum, false
	return nil
}

func (j *Journal) write(line []byte) error {
	if j.torn != nil {
		return errors.New("it needs repair")
	}
	if j.dirty {
		if err := j.rollBack(); err != nil {
			return err
		}
	}
	_, err := j.file.WriteAt(line, j.size)
	if err == nil {
		err = j.file.Sync()
	}
	if err != nil {
		j.dirty = j.rollBack() != nil
	}
	return err
}

func (j *Journal) rollBack() error {
	if err := j.file.Truncate(j.size); err != nil {
		return err
	}
	if err := j.file.Sync(); err != nil {
		return err
	}
	j.dirty = false
	return nil
}

// syncFolder makes a new file's name durable, on systems that can.
func syncFolder(path string) {
	if dir, err := os.Open(filepath.Dir(path)); err == nil {
		_ = dir.Sync()
		dir.Close()
	}
}

// Close lets another program take the journal.
func (j *Journal) Close() {
	if j.dirty {
		_ = j.rollBack() // a last try; Append has reported the fault
	}
	if j.file != nil {
		j.file.Close()
	}
	if j.lock != nil {
		j.lock.Close()
	}
}
