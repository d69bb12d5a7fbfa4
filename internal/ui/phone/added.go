package phone

import (
	"bytes"
	"context"
	"encoding/json"
	"path"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// This file keeps and removes the packs that are added to a phone.

// keep stores a pack's zip, with the name of the file that it came in. It returns the pack that it replaces.
func (p packs) keep(name string, about pack.Manifest, cameIn string, data []byte) (store.Binned, error) {
	published := Published{Name: about.Name, About: about.About, Extends: about.Extends, Zip: cameIn}
	label, _ := json.Marshal(published) // it is only strings
	replaced, err := p.bin.Replace(addedPack(name), func(folder string) error {
		if err := p.bin.Store.Write(path.Join(folder, zipFile), 0o644, data); err != nil {
			return err
		}
		return p.bin.Store.Write(path.Join(folder, labelFile), 0o644, label)
	})
	if err != nil {
		return store.Binned{}, problem.Wrapf("%s was not added: %w", about.Name, err)
	}
	return replaced, nil
}

// Files lists those of a pack that was added.
func (p packs) Files(name string) (*pack.Files, error) {
	data, err := p.store.Read(zipOf(name), pack.Phone.PackBytes)
	if err != nil {
		return nil, err
	}
	return p.reader.Limits.Unzip(data)
}

// Install keeps a draft, which the studio has checked.
func (p packs) Install(ctx context.Context, draft *pack.Pack) (name string, replaced store.Binned, _ error) {
	name, err := draft.InstalledName()
	if err != nil {
		return "", store.Binned{}, err
	}
	var zipped bytes.Buffer
	if err := draft.Files.Zip(ctx, &zipped); err != nil {
		return "", store.Binned{}, err
	}
	if _, err := p.reader.Limits.Unzip(zipped.Bytes()); err != nil { // a draft may be larger
		return "", store.Binned{}, err
	}
	replaced, err = p.keep(name, draft.Manifest, "", zipped.Bytes())
	return name, replaced, err
}

// Remove puts a pack that was added in the bin.
func (p packs) Remove(name string) (store.Binned, error) { return p.bin.Put(addedPack(name)) }

// gatherPacks migrates the packs that were stored as NAME.zip and NAME.json into a folder each.
// The label goes last, since it is what makes a pack known, so this can be cut off and run again.
func gatherPacks(s store.Store) error {
	paths, _ := s.List(packsFolder) // storage that fails has its own warning
	for _, label := range paths {
		folder, isLabel := strings.CutSuffix(label, ".json")
		if !isLabel || path.Dir(label) != packsFolder {
			continue
		}
		var err error
		if store.Exists(s, folder+".zip") {
			err = s.Move(folder+".zip", path.Join(folder, zipFile))
		}
		if err == nil {
			err = s.Move(label, path.Join(folder, labelFile))
		}
		if err != nil {
			return problem.Wrapf("the narrator %s is kept, but cannot be used yet: %w", path.Base(folder), err)
		}
	}
	return nil
}
