package library

import (
	"os"
	"path/filepath"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
)

// Drafts is a folder of packs that are being made in the studio.
type Drafts struct {
	Library
	Folder string
}

// Names lists them.
func (d Drafts) Names() []string { return pack.Folders(os.DirFS(d.Folder)) }

// Open reads one afresh.
func (d Drafts) Open(name string) (*edit.Folder, error) {
	return d.Library.Folder(filepath.Join(d.Folder, name))()
}

// Start makes one, and returns its folder's name.
func (d Drafts) Start(name, extends string) (string, error) {
	slug := pack.Slug(name)
	err := edit.New(d.Reader, disk.Store{}, filepath.Join(d.Folder, slug), name, extends)
	return slug, err
}
