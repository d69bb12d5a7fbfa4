// Package ondisk opens a computer's packs and drafts for editing.
package ondisk

import (
	"os"
	"path/filepath"

	"deceivers/internal/author/edit"
	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/problem"
)

// Folder opens a pack, by name or by path, to be given recordings.
func Folder(l library.Library, typed string) edit.Opener {
	return func() (*edit.Folder, error) {
		p, dir, err := l.ReadWithFolder(typed)
		if err == nil {
			p, err = p.Legible()
		}
		switch {
		case err != nil:
			return nil, err
		case dir == "":
			return nil, problem.BadInput.Errorf(
				`%s is built in or zipped, and only a folder can be given recordings: unzip it, or run "deceivers pack new"`,
				typed,
			)
		}
		return edit.In(disk.Store{}, l.Bin, dir, p), nil
	}
}

// Drafts is a folder of packs that are being made in the studio.
type Drafts struct {
	library.Library
	Folder string
}

// Names lists them.
func (d Drafts) Names() []string { return pack.Folders(os.DirFS(d.Folder)) }

// Open reads one afresh.
func (d Drafts) Open(name string) (*edit.Folder, error) {
	return Folder(d.Library, filepath.Join(d.Folder, name))()
}

// Start makes one, and returns its folder's name.
func (d Drafts) Start(name, extends string) (string, error) {
	slug := pack.Slug(name)
	err := edit.New(d.Reader, disk.Store{}, filepath.Join(d.Folder, slug), name, extends)
	return slug, err
}
