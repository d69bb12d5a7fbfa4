package library

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
)

// sound reads a pack that has nothing fatally wrong with it.
func (l Library) sound(name string) (*pack.Pack, error) {
	p, err := l.Read(name)
	if err != nil {
		return nil, err
	}
	return p, check.Broken(p, check.All(p))
}

// each passes on the files that belong in a copy of the pack.
func each(p *pack.Pack, use func(name string, data []byte) error) error {
	for _, name := range p.Files.Paths {
		if ext := strings.ToLower(path.Ext(name)); ext == ".zip" || ext == ".bak" {
			continue
		}
		data, err := p.Files.Read(name)
		if err == nil {
			err = use(name, data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

// Zip checks a pack and writes it as one file.
func (l Library) Zip(name string, to io.Writer) (*pack.Pack, error) {
	p, err := l.sound(name)
	if err != nil {
		return nil, err
	}
	archive := zip.NewWriter(to)
	err = each(p, func(name string, data []byte) error {
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write(data)
		}
		return err
	})
	return p, errors.Join(err, archive.Close())
}

// Install checks a pack and copies it among the installed ones, in place of
// any of the same name, which it returns. If it fails, nothing has changed.
func (l Library) Install(from string) (string, error) {
	p, err := l.sound(from)
	if err != nil {
		return "", err
	}
	name, err := p.InstalledName()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(l.Dir, 0o755); err != nil {
		return "", err
	}
	work, err := os.MkdirTemp(l.Dir, ".installing-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	fresh, old, target := filepath.Join(work, "new"), filepath.Join(work, "old"), filepath.Join(l.Dir, name)
	err = each(p, func(name string, data []byte) error {
		local, err := filepath.Localize(name)
		if err != nil {
			return err
		}
		return disk.Write(filepath.Join(fresh, local), 0o644, data)
	})
	if err != nil {
		return "", err
	}
	if err := os.Rename(target, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if err := os.Rename(fresh, target); err != nil {
		return "", errors.Join(err, os.Rename(old, target))
	}
	return name, nil
}
