package languages_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"unicode"

	"gopkg.in/yaml.v3"

	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/testkit"
	"deceivers/rules"
)

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	host, pages := messages(t)
	if len(host) < 400 || len(pages) < 80 {
		t.Fatalf("only %d and %d messages were found", len(host), len(pages))
	}
	for _, tag := range languages.Tags()[1:] {
		data := testkit.Must(languages.Files.ReadFile(tag + ".yaml"))
		var f languages.File
		if _, err := languages.Read(tag, data); err != nil || yaml.Unmarshal(data, &f) != nil || f.Name == "" {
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
		if line := fmt.Sprintf(
			"  %q: \n",
			key,
		); hasWords && !slices.Contains(given, key) &&
			!slices.Contains(missing, line) {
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
