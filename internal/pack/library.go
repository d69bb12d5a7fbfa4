package pack

import (
	"archive/zip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/files"
	"deceivers/internal/words"
	"deceivers/sounds"
)

// Default is the pack that is played, and extended, unless another is named.
const Default = "butler"

// BuiltIn lists the packs inside the program.
func BuiltIn() []string { return folders(sounds.Packs) }

// Names lists the built-in packs, then the installed ones.
func Names() []string { return append(BuiltIn(), folders(os.DirFS(files.Packs()))...) }

func folders(fsys fs.FS) []string {
	entries, _ := fs.ReadDir(fsys, ".") // no folder yet means no packs
	var names []string
	for _, e := range entries {
		if e.IsDir() && !isClutter(e.Name()) {
			names = append(names, e.Name())
		}
	}
	return names
}

// Locate spells a pack's name or path so that it means the same from any
// folder. A built-in name comes first, then a path, then an installed name.
func Locate(typed string) (string, error) {
	if name := words.Fold(typed); slices.Contains(BuiltIn(), name) {
		return name, nil
	}
	asName := typed
	if !strings.ContainsAny(typed, `/\`) {
		asName = slug(typed)
	}
	name, unknown := words.Choose("pack", asName, Names())
	if _, err := os.Stat(typed); err == nil {
		if _, notPack := openPath(typed); unknown != nil || notPack == nil {
			return filepath.Abs(typed)
		}
	}
	if unknown != nil && strings.ContainsAny(typed, `/\.`) {
		return "", fmt.Errorf("pack %s: there is no such folder or file", typed)
	}
	return name, unknown
}

func find(typed string) (src *source, builtIn bool, err error) {
	name, err := Locate(typed)
	switch {
	case err != nil:
		return nil, false, err
	case filepath.IsAbs(name):
		src, err = openPath(name)
	case slices.Contains(BuiltIn(), name):
		folder, _ := fs.Sub(sounds.Packs, name) // a listed name is valid
		src, err = newSource(folder, "")
		builtIn = true
	default:
		src, err = openPath(filepath.Join(files.Packs(), name))
	}
	if err != nil {
		return nil, false, fmt.Errorf("pack %s: %w", typed, err)
	}
	return src, builtIn, nil
}

func open(name string) (*Pack, error) {
	src, builtIn, err := find(name)
	if err != nil {
		return nil, err
	}
	if builtIn {
		name = slug(name)
	}
	return load(filepath.ToSlash(name), src, builtIn)
}

// Open loads a pack by name or path. No audio is decoded until [Pack.Ready].
func Open(name string) (*Pack, error) {
	p, err := open(name)
	if err != nil {
		return nil, err
	}
	if p.faults != nil {
		return nil, p.faults
	}
	return p, nil
}

// Describe reads only a pack's pack.yaml.
func Describe(name string) (Manifest, error) {
	src, _, err := find(name)
	if err != nil {
		return Manifest{}, err
	}
	p, top, err := readManifestOf(name, src)
	if err != nil {
		return Manifest{}, err
	}
	return p.Manifest, top.Faults().Err()
}

// openSound opens a pack that Check finds nothing fatal in.
func openSound(name string) (*Pack, error) {
	problems, err := Check(name)
	if err != nil {
		return nil, err
	}
	broken := &BrokenError{Pack: name}
	for _, problem := range problems {
		if problem.Fatal {
			broken.Problems = append(broken.Problems, problem.Text)
		}
	}
	if broken.Problems != nil {
		return nil, broken
	}
	return Open(name)
}

// each passes on the files that belong in a copy of the pack.
func (p *Pack) each(use func(name string, data []byte) error) error {
	for _, name := range p.files.paths {
		if ext := strings.ToLower(path.Ext(name)); ext == ".zip" || ext == ".bak" {
			continue
		}
		data, err := p.files.read(name)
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
func Zip(name, to string) error {
	p, err := openSound(name)
	if err != nil {
		return err
	}
	return files.Replace(to, 0o644, func(f *os.File) error {
		archive := zip.NewWriter(f)
		err := p.each(func(name string, data []byte) error {
			w, err := archive.Create(name)
			if err == nil {
				_, err = w.Write(data)
			}
			return err
		})
		return errors.Join(err, archive.Close())
	})
}

// slug is the name under which a pack is installed.
func slug(name string) string {
	return strings.Join(strings.FieldsFunc(words.Bare(name), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) }), "-")
}

// Install checks a pack and copies it among the installed ones, in place of
// any of the same name, which it returns. If it fails, nothing has changed.
func Install(from string) (string, error) {
	p, err := openSound(from)
	if err != nil {
		return "", err
	}
	name := slug(p.Name)
	if name == "" || slices.Contains(BuiltIn(), name) {
		return "", fmt.Errorf("a pack cannot be installed under the name %q: change the name in its pack.yaml", p.Name)
	}
	if err := os.MkdirAll(files.Packs(), 0o755); err != nil {
		return "", err
	}
	work, err := os.MkdirTemp(files.Packs(), ".installing-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	fresh, old, target := filepath.Join(work, "new"), filepath.Join(work, "old"), filepath.Join(files.Packs(), name)
	err = p.each(func(name string, data []byte) error {
		local, err := filepath.Localize(name)
		if err != nil {
			return err
		}
		return files.Write(filepath.Join(fresh, local), 0o644, data)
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
