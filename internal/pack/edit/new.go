package edit

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"text/template"

	"deceivers/internal/disk"
	"deceivers/internal/pack"
	"deceivers/internal/words"
)

//go:embed new.yaml.tmpl
var newManifest string

// New writes a commented pack that extends a built-in one and plays at once.
func New(r pack.Reader, dir, extends string) error {
	extends, err := words.Choose("built-in pack", extends, r.Names())
	if err != nil {
		return err
	}
	base, err := r.Open(extends)
	if err != nil {
		return err
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be read fails below
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return pack.IsManifest(e.Name()) }) {
		return fmt.Errorf("%s is a pack already: choose another folder", dir)
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if name := pack.Slug(filepath.Base(absolute)); slices.Contains(r.Names(), name) {
		return fmt.Errorf("%s is the name of a built-in pack: choose another folder", name)
	}
	var text bytes.Buffer
	err = template.Must(template.New("").Funcs(template.FuncMap{"quote": strconv.Quote}).Parse(newManifest)).Execute(&text, map[string]any{
		"Name": words.Line(filepath.Base(absolute)), "Extends": extends, "Base": base,
		"Packs": words.List(r.Names(), "or"), "Takes": base.AllTakes(),
	})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "clips"), 0o755); err != nil {
		return err
	}
	return disk.Write(filepath.Join(dir, "pack.yaml"), 0o644, text.Bytes())
}
