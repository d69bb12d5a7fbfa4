package languages_test

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/words"
	"deceivers/rules"
)

// formats finds the constants that are used as a phrase's format.
func (s *source) formats() (formats []string) {
	add := func(e ast.Expr) {
		if text, ok := s.text(e); ok {
			formats = append(formats, strings.ReplaceAll(text, "%w", "%v"))
		}
	}
	done := map[ast.Node]bool{}
	for _, call := range s.calls() {
		at := s.formatAt(call)
		if at < 0 {
			continue
		}
		add(call.Args[at])
		done[call.Args[at]] = true
		if at > 0 && isFormat(s.TypeOf(call.Args[at-1])) {
			done[call.Args[at-1]] = true // a singular, which is only English
		}
	}
	for _, file := range s.files { // those in variables and tables
		ast.Inspect(file, func(node ast.Node) bool {
			e, ok := node.(ast.Expr)
			if ok && !done[node] && s.Types[e].Value != nil && isFormat(s.TypeOf(e)) {
				add(e)
				return false
			}
			return !done[node]
		})
	}
	return formats
}

var (
	inScripts = regexp.MustCompile(`(?:\bsay|new Error)\(\s*("(?:[^"\\]|\\.)+"|'(?:[^'\\]|\\.)+')`)
	inMarkup  = regexp.MustCompile(`aria-label="([^"]+)"|data-say\s*>([^<]+)<`)
	packAbout = regexp.MustCompile(`(?m)^about: (.+)$`)
	unescaped = strings.NewReplacer(`\n`, "\n", `\"`, `"`, `\'`, `'`, `\\`, `\`)
)

func saidIn(script string) (texts []string) {
	for _, m := range inScripts.FindAllStringSubmatch(script, -1) {
		quoted := m[1]
		texts = append(texts, unescaped.Replace(quoted[1:len(quoted)-1]))
	}
	return texts
}

func TestAScriptsWordsAreFoundHoweverTheyAreLaidOut(t *testing.T) {
	got := saidIn("html`<p title=${say(\"One\")}>${say(\n  'A \"two\", %s',\n  name,\n)}</p>`; essay(\"no\")")
	if want := []string{"One", `A "two", %s`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// messages finds everything that the host and the pages can say.
func messages(t *testing.T) (host, pages []string) {
	for _, s := range sources(t) {
		host = append(host, s.formats()...)
	}
	for _, name := range files(".yaml") {
		if m := packAbout.FindStringSubmatch(read(name)); m != nil {
			host = append(host, m[1])
		}
	}
	for _, name := range files(".js") {
		pages = append(pages, saidIn(read(name))...)
	}
	for _, name := range files(".html") {
		for _, m := range inMarkup.FindAllStringSubmatch(read(name), -1) {
			pages = append(pages, words.Tidy(m[1]+m[2]))
		}
	}
	return append(host, stock()...), pages
}

// stock lists the words that come from data.
func stock() []string {
	texts := []string{
		"storm",
		"forest",
		"mansion",
		"none",
		string(rules.Murdered),
		string(rules.Banished),
		string(rules.Taken),
		string(rules.WentHome),
	}
	for n := range 12 {
		texts = append(texts, time.Month(n + 1).String()[:3], time.Weekday(n % 7).String()[:3])
	}
	script := testkit.Must(testkit.Must(fixture.Loader.Packs.Open("butler")).Script())
	for _, a := range script.Abilities() {
		texts = append(texts, a.About)
	}
	for _, o := range script.Options() {
		texts = append(texts, o.Ask)
		for _, label := range o.Labels {
			texts = append(texts, label)
		}
	}
	return texts
}
