package pack

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"text/template"

	"deceivers/internal/files"
	"deceivers/internal/words"
)

//go:embed new.yaml.tmpl
var newManifest string

// New writes a commented pack that extends a built-in one and plays at once.
func New(dir, extends string) error {
	extends, err := words.Choose("built-in pack", extends, BuiltIn())
	if err != nil {
		return err
	}
	base, err := Open(extends)
	if err != nil {
		return err
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be read fails below
	if slices.ContainsFunc(entries, func(e os.DirEntry) bool { return isManifest(e.Name()) }) {
		return fmt.Errorf("%s is a pack already: choose another folder", dir)
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if name := slug(filepath.Base(absolute)); slices.Contains(BuiltIn(), name) {
		return fmt.Errorf("%s is the name of a built-in pack: choose another folder", name)
	}
	var text bytes.Buffer
	err = template.Must(template.New("").Funcs(template.FuncMap{"quote": strconv.Quote}).Parse(newManifest)).Execute(&text, map[string]any{
		"Name": words.Line(filepath.Base(absolute)), "Extends": extends, "Base": base,
		"Packs": words.List(BuiltIn(), "or"), "Takes": base.AllTakes(),
	})
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "clips"), 0o755); err != nil {
		return err
	}
	return files.Write(filepath.Join(dir, "pack.yaml"), 0o644, text.Bytes())
}
