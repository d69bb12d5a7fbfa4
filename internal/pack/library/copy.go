package library

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Playable reads a pack that has nothing fatally wrong with it.
func (l Library) Playable(name string) (*pack.Pack, error) {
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
		return "", problem.BadInput.Errorf("%s is built in, and cannot be removed", name)
	case !slices.Contains(installed, name):
		return "", problem.NotFound.Errorf(`no pack called %q is installed: see "deceivers pack list"`, typed)
	}
	return name, store.Explain(os.RemoveAll(filepath.Join(l.Dir, name)))
}

// Install copies a pack among the installed ones, in place of any of the same
// name, which it returns. If it fails or is interrupted, nothing has changed.
func (l Library) Install(ctx context.Context, p *pack.Pack) (string, error) {
	name, err := p.InstalledName()
	if err != nil {
		return "", err
	}
	if err := l.install(ctx, p.Files, name); err != nil {
		return "", store.Explain(err)
	}
	return name, nil
}

func (l Library) install(ctx context.Context, files *pack.Files, name string) error {
	if err := os.MkdirAll(l.Dir, 0o755); err != nil {
		return err
	}
	work, err := os.MkdirTemp(l.Dir, ".installing-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	fresh := filepath.Join(work, "new")
	old := filepath.Join(work, "old")
	target := filepath.Join(l.Dir, name)
	for _, name := range files.Shared() {
		if err := copyFile(ctx, files, name, fresh); err != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	if err := os.Rename(target, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(fresh, target); err != nil {
		errRestoring := os.Rename(old, target)
		return errors.Join(err, errRestoring)
	}
	return nil
}

func copyFile(ctx context.Context, files *pack.Files, name, toFolder string) error {
	local, err := filepath.Localize(name)
	if err != nil {
		return err
	}
	fill := func(w io.Writer) error { return files.Copy(ctx, name, w) }
	return disk.Fill(filepath.Join(toFolder, local), 0o644, fill)
}
