// Package library finds packs on a computer, by name or by path, and installs them.
package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// A Library is the built-in packs, and a folder of installed ones.
type Library struct {
	Reader pack.Reader
	Dir    string
	Bin    store.Bin
}

// Names lists the built-in packs, then the installed ones.
func (l Library) Names() []string { return append(l.Reader.Names(), pack.Folders(os.DirFS(l.Dir))...) }

// Locate spells a pack's name or path so that it means the same from any
// folder. A built-in name comes first, then a path, then an installed name.
func (l Library) Locate(typed string) (string, error) {
	if name := words.Fold(typed); slices.Contains(l.Reader.Names(), name) {
		return name, nil
	}
	asName := typed
	if !strings.ContainsAny(typed, `/\`) {
		asName = pack.Slug(typed)
	}
	name, unknown := words.Choose(phrase.New("pack"), asName, l.Names())
	if _, err := os.Stat(typed); err == nil && (unknown != nil || l.isPack(typed)) {
		return filepath.Abs(typed)
	}
	if unknown != nil && strings.ContainsAny(typed, `/\.`) {
		return "", problem.NotFound.Errorf("pack %s: there is no such folder or file", typed)
	}
	return name, unknown
}

func (l Library) isPack(path string) bool {
	_, _, err := l.list(path)
	return err == nil
}

// find returns a pack's files, and their folder unless they are built in or zipped.
func (l Library) find(typed string) (files *pack.Files, dir string, err error) {
	name, err := l.Locate(typed)
	switch {
	case err != nil:
		return nil, "", err
	case filepath.IsAbs(name):
		files, dir, err = l.list(name)
	case slices.Contains(l.Reader.Names(), name):
		files, err = l.Reader.Files(name)
	default:
		files, dir, err = l.list(filepath.Join(l.Dir, name))
	}
	if err != nil {
		return nil, "", problem.Wrapf("pack %s: %w", typed, store.Cause(err))
	}
	return files, dir, nil
}

// Files lists those of an installed pack, even where the current folder has one of its name.
func (l Library) Files(name string) (*pack.Files, error) {
	files, _, err := l.list(filepath.Join(l.Dir, name))
	return files, err
}

func (l Library) list(path string) (files *pack.Files, dir string, err error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, "", err
	case info.IsDir():
		files, err = l.Reader.Limits.List(folder(path))
		if err != nil {
			return nil, "", err
		}
		files.Origin = path
		return files, filepath.Join(path, files.Folder), nil
	case pack.IsManifest(info.Name()):
		return l.list(filepath.Dir(path))
	case !info.Mode().IsRegular():
		return nil, "", problem.BadPack.Errorf("a pack is a folder or a zip file")
	}
	files, err = l.unzip(path, info.Size())
	if err != nil {
		return nil, "", err
	}
	files.Origin = path
	return files, "", nil
}

// unzip holds a small zip in memory, and leaves a large one where it is.
func (l Library) unzip(path string, size int64) (*pack.Files, error) {
	if size > pack.MostHeld {
		return l.Reader.Limits.UnzipAt(archive(path), size)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return l.Reader.Limits.Unzip(data)
}

// ReadWithFolder is Read that also gives the folder, unless the pack is built in or zipped.
func (l Library) ReadWithFolder(typed string) (p *pack.Pack, dir string, err error) {
	files, dir, err := l.find(typed)
	if err == nil {
		p, err = l.Reader.Read(filepath.ToSlash(typed), files)
	}
	return p, dir, err
}

// Read reads a pack by name or path, whatever mistakes it has.
func (l Library) Read(typed string) (*pack.Pack, error) {
	p, _, err := l.ReadWithFolder(typed)
	return p, err
}

// Open is Read for a pack whose pack.yaml has to be right.
func (l Library) Open(typed string) (*pack.Pack, error) {
	p, err := l.Read(typed)
	if err != nil {
		return nil, err
	}
	return p.Legible()
}

// Describe reads only a pack's pack.yaml.
func (l Library) Describe(typed string) (pack.Manifest, error) {
	files, _, err := l.find(typed)
	if err != nil {
		return pack.Manifest{}, err
	}
	return l.Reader.Manifest(typed, files)
}
