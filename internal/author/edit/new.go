package edit

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"deceivers/examples"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

//go:embed new.yaml.tmpl
var newManifest string

// SnowDay is a theme to start from in place of a built-in pack. It plays once it has been given a voice.
const SnowDay = "snow-day"

// New writes a commented pack that extends a built-in one and plays at once, or a copy of a theme.
func New(r pack.Reader, s store.Store, dir, name, extends string) error {
	text, err := firstManifest(r, name, extends)
	if err != nil {
		return err
	}
	if isPack(s, dir) {
		return problem.BadInput.Errorf("%s is a pack already: choose another name", dir)
	}
	if slices.Contains(r.Names(), pack.Slug(name)) {
		return problem.BadInput.Errorf("%s is the name of a built-in pack: choose another", pack.Slug(name))
	}
	return s.Write(filepath.Join(dir, "pack.yaml"), 0o644, text)
}

func isPack(s store.Store, dir string) bool {
	paths, _ := s.List(dir) // a folder that cannot be read fails when it is written
	return slices.ContainsFunc(paths, func(path string) bool { return pack.IsManifest(filepath.Base(path)) })
}

func firstManifest(r pack.Reader, name, extends string) ([]byte, error) {
	if words.Key(extends) == words.Key(SnowDay) {
		named := settingText("", "name", name)
		return yamlfile.Set([]byte(examples.SnowDay), named.section, named.key, named.to)
	}
	extends, err := words.Choose(phrase.New("built-in pack"), extends, r.Names())
	if err != nil {
		return nil, err
	}
	base, err := r.Open(extends)
	if err != nil {
		return nil, err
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
	return []byte(text), nil
}
