package edit

import (
	"path/filepath"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Copy writes a pack into a folder of its name, in a folder of drafts, and returns that name.
// Any stray files that had the name go to the bin. If it fails, nothing has changed.
func Copy(bin store.Bin, drafts string, p *pack.Pack) (name string, strays store.Binned, _ error) {
	name, err := p.InstalledName()
	if err != nil {
		return "", store.Binned{}, err
	}
	draft := store.Thing{Kind: store.Draft, Name: name, Path: filepath.Join(drafts, name)}
	if isPack(bin.Store, draft.Path) {
		return "", store.Binned{}, problem.BadInput.Errorf("%s is in the studio already: delete that one first", p.Name)
	}
	strays, err = bin.Replace(draft, func(dir string) error { return copyFiles(bin.Store, dir, p.Files) })
	return name, strays, err
}

func copyFiles(s store.Store, dir string, files *pack.Files) error {
	for _, file := range files.Shared() {
		data, err := files.Read(file)
		if err != nil {
			return err
		}
		if pack.IsManifest(file) {
			file = "pack.yaml"
		}
		if err := s.Write(filepath.Join(dir, file), 0o644, data); err != nil {
			return err
		}
	}
	return nil
}
