package library

import (
	"cmp"
	"context"
	"io"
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

func (l Library) installed(name string) store.Thing {
	return store.Thing{Kind: store.Pack, Name: name, Path: filepath.Join(l.Dir, name)}
}

// Remove puts an installed pack in the bin.
func (l Library) Remove(typed string) (store.Binned, error) {
	name := pack.Slug(typed) // never the start of one, or a path
	switch installed := pack.Folders(os.DirFS(l.Dir)); {
	case slices.Contains(l.Reader.Names(), name):
		return store.Binned{}, problem.BadInput.Errorf("%s is built in, and cannot be removed", name)
	case !slices.Contains(installed, name):
		return store.Binned{}, problem.NotFound.Errorf(
			`no pack called %q is installed: see "deceivers pack list"`, typed,
		)
	}
	return l.Bin.Put(l.installed(name))
}

// Install copies a pack among the installed ones, and returns its name. Any other of that name goes to the bin.
// If it fails or is interrupted, nothing has changed.
func (l Library) Install(ctx context.Context, p *pack.Pack) (name string, replaced store.Binned, _ error) {
	name, err := p.InstalledName()
	if err != nil {
		return "", store.Binned{}, err
	}
	replaced, err = l.Bin.Replace(l.installed(name), func(folder string) error {
		for _, file := range p.Files.Shared() {
			if err := copyFile(ctx, p.Files, file, folder); err != nil {
				return cmp.Or(ctx.Err(), err)
			}
		}
		return nil
	})
	return name, replaced, store.Explain(err)
}

func copyFile(ctx context.Context, files *pack.Files, name, toFolder string) error {
	local, err := filepath.Localize(name)
	if err != nil {
		return err
	}
	fill := func(w io.Writer) error { return files.Copy(ctx, name, w) }
	return disk.Fill(filepath.Join(toFolder, local), 0o644, fill)
}
