package languages_test

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"gopkg.in/yaml.v3"

	"deceivers/internal/disk"
	"deceivers/internal/pack/library"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/rules"
)

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	host, pages := messages(t)
	if len(host) < 400 || len(pages) < 30 {
		t.Fatalf("only %d and %d messages were found", len(host), len(pages))
	}
	for _, tag := range languages.Tags()[1:] {
		data := testkit.Must(languages.Files.ReadFile(tag + ".yaml"))
		var f languages.File
		_, err := languages.Read(tag, data, nil)
		err = errors.Join(err, yaml.Unmarshal(data, &f))
		if err != nil || f.Name == "" {
			t.Fatalf("%s.yaml cannot be read, or has no name: %v", tag, err)
		}
		// What a page says need not be given twice.
		hostOnly := slices.DeleteFunc(slices.Clone(host), func(key string) bool { return slices.Contains(pages, key) })
		compare(t, tag+".yaml, under host", hostOnly, slices.Collect(maps.Keys(f.Host)))
		compare(t, tag+".yaml, under pages", pages, slices.Collect(maps.Keys(f.Pages)))
		for key, forms := range f.Host {
			if forms["other"] == "" {
				t.Errorf("%s: %q has no form called other", tag, key)
			}
			for _, text := range forms {
				checkArguments(t, key, text)
			}
		}
		for key, text := range f.Pages {
			checkArguments(t, key, text)
		}
	}
}

func compare(t *testing.T, where string, wanted, given []string) {
	t.Helper()
	var missing []string
	for _, key := range wanted {
		hasWords := strings.ContainsFunc(languages.Verb.ReplaceAllString(key, ""), unicode.IsLetter)
		line := fmt.Sprintf("  %q: \n", key)
		if hasWords && !slices.Contains(given, key) && !slices.Contains(missing, line) {
			missing = append(missing, line)
		}
	}
	if missing != nil {
		t.Errorf("%s, these are missing:\n%s", where, strings.Join(missing, ""))
	}
	for _, key := range given {
		if !slices.Contains(wanted, key) {
			t.Errorf("%s, nothing says %q", where, key)
		}
	}
}

// A probe notes how it is printed.
type probe struct {
	place int
	seen  map[string]bool
}

func (p probe) Format(_ fmt.State, verb rune) { p.seen[fmt.Sprintf("%d%c", p.place, verb)] = true }

func checkArguments(t *testing.T, key, text string) {
	t.Helper()
	uses := func(format string) (map[string]bool, string) {
		seen := map[string]bool{}
		var args []any
		for place := range strings.Count(strings.ReplaceAll(key, "%%", ""), "%") {
			args = append(args, probe{place, seen})
		}
		return seen, fmt.Sprintf(format, args...)
	}
	want, _ := uses(key)
	if got, printed := uses(text); !maps.Equal(got, want) || text == "" || strings.Contains(printed, "%!") {
		t.Errorf("%q does not use the arguments of %q", text, key)
	}
}

func TestSpanishHasItsOwnPluralsAndLists(t *testing.T) {
	_, refusal := rules.TidyNames([]string{"Ana", "ana"})
	for want, p := range map[string]phrase.Phrase{
		"1 voto":              phrase.Count("%d vote", "%d votes", 1),
		"0 votos":             phrase.Count("%d vote", "%d votes", 0),
		"Falta al menos 1.":   phrase.New("At least %d more.", 1),
		"Faltan al menos 3.":  phrase.New("At least %d more.", 3),
		"Ana, Luis y Marta":   phrase.New("%s", phrase.And([]string{"Ana", "Luis", "Marta"})),
		"Ana, Luis e Inés":    phrase.New("%s", phrase.And([]string{"Ana", "Luis", "Inés"})),
		"Ana e Hilario":       phrase.New("%s", phrase.And([]string{"Ana", "Hilario"})),
		"Ana y Hierro":        phrase.New("%s", phrase.And([]string{"Ana", "Hierro"})),
		"Ana u Óscar":         phrase.New("%s", phrase.Or([]string{"Ana", "Óscar"})),
		"Undo":                phrase.Verbatim("Undo"),
		"100% their own":      phrase.Stock("100% their own"),
		"Aviso: %d ${x} Undo": phrase.New("Note: %s", "%d ${x} Undo"),
		"hay dos jugadores con el nombre \"ana\": añade una inicial a uno": phrase.Of(refusal),
	} {
		if got := p.In(languages.For("es-MX").Language); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := languages.For("de").Say("%s", phrase.Count("%d vote", "%d votes", 1)); got != "1 vote" {
		t.Errorf("a language with no file gave %q", got)
	}
}

func TestTranslatingLeavesTheOriginalAlone(t *testing.T) {
	type screen struct{ Buttons []phrase.Phrase }
	english := &screen{[]phrase.Phrase{phrase.New("Undo")}}
	spanish := phrase.Translate(languages.For("es").Language, english)
	if got := fmt.Sprint(english.Buttons, spanish.Buttons); got != "[Undo] [Deshacer]" {
		t.Errorf("got %s", got)
	}
}

func TestATypeThatContainsItselfIsTranslated(t *testing.T) {
	type menu struct {
		Under []*menu
		Title phrase.Phrase
	}
	english := menu{Under: []*menu{{Title: phrase.New("Undo")}}}
	for range 2 { // the second time, the types are remembered
		spanish := phrase.Translate(languages.For("es").Language, english)
		if got := spanish.Under[0].Title.String(); got != "Deshacer" {
			t.Errorf("got %s", got)
		}
	}
}

func TestFaultsOfFilesAndPacksAreSaidInSpanish(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		testkit.Check(t, disk.Write(filepath.Join(dir, name), 0o644, []byte(text)))
	}
	write("pack.yaml", "langauge: es\n")
	write("clips/killer.wake.wav", "RIFF")
	write("clips/dusk.out.m4a", "....ftypM4A ")
	packs := library.Library{Reader: fixture.Packs.Reader}
	packs.Reader.Decode = audio.Open
	_, broken := packs.Playable(dir)
	_, missing := disk.Store{}.Read(filepath.Join(dir, "gone"), 1)
	full := store.Cause(&fs.PathError{Op: "write", Path: "game", Err: syscall.EDQUOT})
	for _, c := range []struct {
		err  error
		code problem.Code
		want string
	}{
		{err: broken, code: problem.BadPack, want: "aún no se puede usar:\n  "},
		{err: broken, code: problem.BadPack, want: `pack.yaml:1:1: no se reconoce "langauge" (clave)`},
		{err: broken, code: problem.BadPack, want: "no se puede leer clips/killer.wake.wav: el archivo está"},
		{err: broken, code: problem.BadPack, want: "aquí no se puede leer un archivo M4A o MP4"},
		{err: missing, code: problem.NotFound, want: "gone: no existe ese archivo o carpeta"},
		{err: full, code: problem.StorageFull, want: "se ha superado la cuota de disco"},
	} {
		got := languages.For("es").Explain(c.err)
		if code := problem.CodeOf(c.err); !strings.Contains(got, c.want) || code != c.code {
			t.Errorf("got %s %q, want %s with %q", code, got, c.code, c.want)
		}
	}
	if !errors.Is(missing, fs.ErrNotExist) || !errors.Is(full, syscall.EDQUOT) {
		t.Error("a program can no longer tell what the system's error was")
	}
}
