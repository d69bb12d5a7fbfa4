package edit

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

//go:embed new.yaml.tmpl
var newManifest string

// New writes a commented pack that extends a built-in one and plays at once.
func New(r pack.Reader, s store.Store, dir, name, extends string) error {
	extends, err := words.Choose(phrase.New("built-in pack"), extends, r.Names())
	if err != nil {
		return err
	}
	base, err := r.Open(extends)
	if err != nil {
		return err
	}
	paths, _ := s.List(dir) // a folder that cannot be read fails below
	if slices.ContainsFunc(paths, func(path string) bool { return pack.IsManifest(filepath.Base(path)) }) {
		return problem.BadInput.Errorf("%s is a pack already: choose another name", dir)
	}
	if slices.Contains(r.Names(), pack.Slug(name)) {
		return problem.BadInput.Errorf("%s is the name of a built-in pack: choose another", pack.Slug(name))
	}
	blanks := strings.NewReplacer(
		"$NAME", strconv.Quote(words.Line(name)),
		"$LANGUAGE", base.Language,
		"$EXTENDS", extends,
		"$PACKS", phrase.Or(r.Names()).String(),
		"$AMBIENCE", base.Ambience,
		"$ENGINE", base.Voice.Engine,
		"$VOICE", base.Voice.Name,
	)
	text := blanks.Replace(newManifest)
	for _, t := range base.AllTakes() {
		if t.Number == 1 {
			text += fmt.Sprintf("  # %s: %q\n", t.Line, t.Words)
		}
	}
	return s.Write(filepath.Join(dir, "pack.yaml"), 0o644, []byte(text))
}
