package library

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
)

// Sound reads a pack that has nothing fatally wrong with it.
func (l Library) Sound(name string) (*pack.Pack, error) {
	p, err := l.Read(name)
	if err != nil {
		return nil, err
	}
	return p, check.Broken(p, check.All(p))
}

// Remove deletes an installed pack, and returns its name.
func (l Library) Remove(typed string) (string, error) {
	name := pack.Slug(typed) // never the start of one, or a path
	switch installed := pack.Folders(os.DirFS(l.Dir)); {
	case slices.Contains(l.Reader.Names(), name):
		return "", fmt.Errorf("%s is built in, and cannot be removed", name)
	case !slices.Contains(installed, name):
		return "", fmt.Errorf(`no pack called %q is installed: see "deceivers pack list"`, typed)
	}
	return name, os.RemoveAll(filepath.Join(l.Dir, name))
}

// Install copies a pack among the installed ones, in place of any of the same
// name, which it returns. If it fails or is interrupted, nothing has changed.
func (l Library) Install(ctx context.Context, p *pack.Pack) (string, error) {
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
	fresh := filepath.Join(work, "new")
	old := filepath.Join(work, "old")
	target := filepath.Join(l.Dir, name)
	for _, name := range p.Files.Shared() {
		local, err := filepath.Localize(name)
		if err == nil {
			err = disk.Fill(
				filepath.Join(fresh, local),
				0o644,
				func(w io.Writer) error { return p.Files.Copy(ctx, name, w) },
			)
		}
		if err != nil {
			return "", cmp.Or(ctx.Err(), err)
		}
	}
	if err := os.Rename(target, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if err := os.Rename(fresh, target); err != nil {
		return "", errors.Join(err, os.Rename(old, target))
	}
	return name, nil
}
