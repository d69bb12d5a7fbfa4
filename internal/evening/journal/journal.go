// Package journal keeps records in a file that only grows: one JSON object a
// line, each with a checksum that covers all the lines before it too.
package journal

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A Journal is the one writer of its file.
type Journal struct {
	store store.Store
	path  string
	file  store.File

	Contents
	dirty    bool // bytes past the last good record may be in the file
	restored bool
}

// A ChangedError reports that something else has put its own version of the
// journal at the path. That version is untouched.
type ChangedError struct {
	Path string
	Ours []byte // the journal as this program wrote it
}

func (e *ChangedError) Error() string { return e.Phrase().String() }

// Code is part of [problem.Problem].
func (*ChangedError) Code() problem.Code { return problem.Changed }

// Phrase is part of [problem.Problem].
func (e *ChangedError) Phrase() phrase.Phrase {
	return phrase.New("%s was changed by something else while it was open, so nothing was entered", e.Path)
}

// errChanged is never shown: Append gives a ChangedError in its place.
var errChanged = errors.New("changed")

// Open takes a journal for writing, and creates it if need be. It changes
// nothing: a torn last record stays until [Journal.Repair].
func Open(s store.Store, path string) (*Journal, error) {
	if err := ordinary(s, path); err != nil {
		return nil, err
	}
	file, err := s.Hold(path)
	if err != nil {
		return nil, problem.Wrapf("cannot open %s: %w", path, store.Cause(err))
	}
	j := &Journal{store: s, path: path, file: file}
	j.Contents, err = Read(s, path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		j.Close()
		return nil, err
	}
	return j, nil
}

// Repair drops a torn last record, and returns the path of a copy of the file
// as it was. That is "" if nothing was torn.
func (j *Journal) Repair() (string, error) {
	if j.torn == nil {
		return "", nil
	}
	copyPath := store.Unused(j.store, j.path+".torn", "")
	if err := j.store.Write(copyPath, 0o600, j.torn); err != nil {
		return "", err
	}
	if err := j.rollBack(); err != nil {
		return "", problem.Storage.Errorf("cannot repair %s: %w", j.path, store.Cause(err))
	}
	j.torn = nil
	return copyPath, nil
}

// Append returns nil only once the file at the path durably has the record, which is a struct.
// After an error the journal is as it was, and can be tried again.
func (j *Journal) Append(record any) error {
	var body bytes.Buffer
	encoder := json.NewEncoder(&body)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(record); err != nil {
		return err
	}
	line, _ := seal(bytes.TrimSuffix(body.Bytes(), []byte("}\n")), j.sum)
	if j.size+int64(len(line)+2) > MaxBytes {
		return problem.TooLarge.Errorf("%s has reached the limit of %d MiB: start a new game", j.path, MaxBytes>>20)
	}
	before := j.Contents
	err := j.bringUpTo(append(slices.Clip(j.Records), Record{JSON: line}))
	if err == nil {
		return nil
	}
	j.Records = before.Records
	j.sum = before.sum
	if errors.Is(err, errChanged) || errors.Is(err, store.ErrHeld) {
		return &ChangedError{j.path, text(j.Records, 0, Newest)}
	}
	return problem.Storage.Errorf("could not save to %s (%w), so nothing was entered", j.path, store.Cause(err))
}

// Restored reports, once, that acknowledged records had gone from the file and were written again.
func (j *Journal) Restored() bool {
	restored := j.restored
	j.restored = false
	return restored
}

// bringUpTo makes the file at the path hold just these records. Sync folders and
// editors replace, rewind and delete open files, so it looks before it writes
// and again after. It only ever adds to what it finds.
func (j *Journal) bringUpTo(want []Record) error {
	const tries = 4
	if j.torn != nil {
		return problem.Storage.Errorf("it needs repair")
	}
	for try := range tries {
		moved, err := j.holdAgain()
		if err != nil {
			return err
		}
		data, err := j.store.Read(j.path, MaxBytes+1)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		found, err := parse(data)
		if err != nil || !found.leadsTo(want) {
			return errChanged
		}
		if try > 0 && !moved && len(found.Records) == len(want) && found.format == Newest {
			j.Contents = found
			return nil
		}
		j.restored = j.restored || len(found.Records) < len(want)-1
		if err := j.extend(found, want); err != nil {
			return err
		}
	}
	return errChanged
}

// holdAgain takes the file that is at the path now, or tidies the one that still is.
func (j *Journal) holdAgain() (moved bool, err error) {
	if j.file.InPlace() {
		if j.dirty {
			err = j.rollBack()
		}
		return false, err
	}
	if ordinary(j.store, j.path) != nil {
		return true, errChanged
	}
	file, err := j.store.Hold(j.path)
	if err == nil {
		j.file.Close()
		j.file = file
		j.dirty = false
	}
	return true, err
}

func (j *Journal) extend(found Contents, want []Record) (err error) {
	if found.Records != nil && found.format < Newest {
		// One byte cannot be torn. It goes first, so that the label is never older than a record.
		if err := j.write([]byte{'0' + Newest}, found.formatAt); err != nil {
			return err
		}
	}
	missing := text(want, len(found.Records), Newest)
	if found.unfinished {
		missing = append([]byte("\n"), missing...)
	}
	j.size = found.size
	if found.torn != nil {
		err = j.file.Truncate(j.size)
	}
	if err == nil {
		err = j.write(missing, j.size)
	}
	if err != nil {
		j.dirty = j.rollBack() != nil
	}
	return err
}

func (j *Journal) write(data []byte, at int64) error {
	if _, err := j.file.WriteAt(data, at); err != nil {
		return err
	}
	return j.file.Sync()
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

// Close lets another program take the journal.
func (j *Journal) Close() {
	if j.dirty {
		_ = j.rollBack() // a last try; Append has reported the fault
	}
	j.file.Close()
}
