package edit

import (
	"path/filepath"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// Copy writes a pack into a folder of its name, in a folder of drafts, and returns that name.
// If it fails part of the way, it calls remove with that name.
func Copy(s store.Store, drafts string, p *pack.Pack, remove func(name string) error) (string, error) {
	name, err := p.InstalledName()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(drafts, name)
	if isPack(s, dir) {
		return "", problem.BadInput.Errorf("%s is in the studio already: delete that one first", p.Name)
	}
	if err := copyFiles(s, dir, p.Files); err != nil {
		_ = remove(name) // the first error is the cause
		return "", err
	}
	return name, nil
}

// copyFiles writes the manifest last, so that half a copy is no pack.
func copyFiles(s store.Store, dir string, files *pack.Files) error {
	var manifest []byte
	for _, file := range files.Shared() {
		data, err := files.Read(file)
		if err != nil {
			return err
		}
		if pack.IsManifest(file) {
			manifest = data
		} else if err := s.Write(filepath.Join(dir, file), 0o644, data); err != nil {
			return err
		}
	}
	return s.Write(filepath.Join(dir, "pack.yaml"), 0o644, manifest)
}
