// Package files knows where the program keeps things, and writes them whole
// or not at all.
package files

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

const app = "deceivers"

// Config is the file of remembered settings.
func Config() string { return filepath.Join(xdg.ConfigHome, app, "config.yaml") }

// Games is the folder of saved games.
func Games() string { return filepath.Join(xdg.DataHome, app, "games") }

// Packs is the folder of installed packs.
func Packs() string { return filepath.Join(xdg.DataHome, app, "packs") }

// Engines is the Python environment of the speech engines.
func Engines() string { return filepath.Join(xdg.DataHome, app, "engines") }

// Links is the folder of the web server's keys.
func Links() string { return filepath.Join(xdg.StateHome, app, "links") }

// Cache is the folder of things that can be made again.
func Cache() string { return filepath.Join(xdg.CacheHome, app) }

// Replace has fill write a new file, which takes path's place only once it is
// complete. On any error, what was at path is untouched.
func Replace(path string, mode fs.FileMode, fill func(*os.File) error) (err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("cannot write %s: %w", path, Cause(err))
		}
	}()
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if old, err := os.Stat(target); err == nil {
		if !old.Mode().IsRegular() {
			return errors.New("it is not an ordinary file")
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
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return Replace(path, mode, func(f *os.File) error {
		if _, err := f.Write(data); err != nil {
			return err
		}
		return f.Sync()
	})
}

// Cause drops the system call and path from an error, for a message that
// names the file in its own words.
func Cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}
