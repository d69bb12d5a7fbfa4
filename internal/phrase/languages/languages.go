// Package languages has the menus in languages other than English. Each is one
// YAML file here, named for its tag; docs/languages.md says how to write one.
package languages

import (
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
	"gopkg.in/yaml.v3"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
)

//go:embed *.yaml
var files embed.FS

// Menus are the words of the screens in one language.
type Menus struct {
	Tag   string            `json:"tag"`
	Pages map[string]string `json:"words,omitempty"` // what a page says by itself

	Name     string          `json:"-"` // in that language
	And      []string        `json:"-"` // the words that join a list of names, besides the English one
	Language phrase.Language `json:"-"`
}

// English needs no file.
var English = Menus{Tag: "en", Name: "English"}

// Tags lists the languages that there are menus in.
func Tags() []string {
	tags := []string{English.Tag}
	entries, _ := files.ReadDir(".") // they are embedded
	for _, entry := range entries {
		tags = append(tags, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return tags
}

var loaded sync.Map

// For returns the menus of a language such as es-MX, or else of es, or else English.
func For(tag string) Menus {
	if menus, found := loaded.Load(tag); found {
		return menus.(Menus)
	}
	menus := English
	base, _, _ := strings.Cut(tag, "-")
	for _, name := range []string{base, tag} {
		if data, err := files.ReadFile(name + ".yaml"); err == nil {
			menus, _ = read(name, data, nil) // a test reads each
		}
	}
	loaded.Store(tag, menus)
	return menus
}

var reworded sync.Map

// With returns the menus with a pack's own words in their sentences. Names and other arguments stay as they are.
func (m Menus) With(own words.Replacements) Menus {
	if len(own) == 0 {
		return m
	}
	key := fmt.Sprintf("%s %q", m.Tag, own)
	if menus, found := reworded.Load(key); found {
		return menus.(Menus)
	}
	inFormats := slices.Clone(own)
	for i, r := range own {
		inFormats[i].New = strings.ReplaceAll(r.New, "%", "%%")
	}
	if data, err := files.ReadFile(m.Tag + ".yaml"); err == nil {
		m, _ = read(m.Tag, data, inFormats) // it has been read before
	} else {
		m.Language = &phrase.Reworded{Reword: inFormats.In}
	}
	reworded.Store(key, m)
	return m
}

// Say spells out a new phrase.
func (m Menus) Say(format phrase.Format, args ...any) string {
	return phrase.New(format, args...).In(m.Language)
}

// Explain spells out an error.
func (m Menus) Explain(err error) string { return phrase.Of(err).In(m.Language) }

type file struct {
	Name  string
	And   []string
	Host  map[string]forms
	Pages map[string]string
}

// The forms of a message are by plural category, or by "before" and a pattern for its last argument.
// A lone one is "other".
type forms map[string]string

func (f *forms) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*f = forms{"other": node.Value}
		return nil
	}
	return node.Decode((*map[string]string)(f))
}

type translator struct {
	printer *message.Printer
	known   map[string][]euphony
	// feminine mends the masculine article that a message has before a role's name, which is an argument.
	feminine words.Replacements
}

// A euphony is another form of a message for some sounds after it, as in "Ana e Inés".
type euphony struct {
	before *regexp.Regexp
	format string
}

func (t *translator) Sprintf(format string, args ...any) (string, bool) {
	euphonies, found := t.known[format]
	if !found {
		return "", false
	}
	for _, e := range euphonies {
		if e.before.MatchString(fmt.Sprint(args[len(args)-1])) {
			format = e.format
			break
		}
	}
	return t.feminine.In(t.printer.Sprintf(format, args...)), true
}

var verb = regexp.MustCompile(`%(?:\[\d\])?[-+.\d]*[a-z%]`)

// counted is which argument of a format decides its plural, from 1: the first number.
func counted(format string) int { return 1 + slices.Index(verb.FindAllString(format, -1), "%d") }

func read(name string, data []byte, own words.Replacements) (Menus, error) {
	tag, err := language.Parse(name)
	if err != nil {
		return English, err
	}
	var f file
	if err := yaml.Unmarshal(data, &f); err != nil {
		return English, err
	}
	for key, text := range f.Pages { // a browser's refusals pass through the host
		if f.Host[key] == nil {
			f.Host[key] = forms{"other": text}
		}
	}
	messages := catalog.NewBuilder()
	t := &translator{known: map[string][]euphony{}, feminine: own.ToFeminine()}
	for key, forms := range f.Host {
		for form, text := range forms {
			forms[form] = own.In(text)
		}
		var cases []any
		t.known[key] = nil
		for _, form := range slices.Sorted(maps.Keys(forms)) {
			if pattern, ok := strings.CutPrefix(form, "before "); ok {
				before, err := regexp.Compile(pattern)
				if err != nil {
					return English, fmt.Errorf("%q: %w", key, err)
				}
				t.known[key] = append(t.known[key], euphony{before: before, format: forms[form]})
			} else if form != "other" {
				cases = append(cases, form, forms[form])
			}
		}
		entry := catalog.String(forms["other"])
		if cases != nil {
			entry = plural.Selectf(counted(key), "%d", append(cases, "other", entry)...)
		}
		if err := messages.Set(tag, key, entry); err != nil {
			return English, fmt.Errorf("%q: %w", key, err)
		}
	}
	t.printer = message.NewPrinter(tag, message.Catalog(messages))
	return Menus{Tag: name, Pages: f.Pages, Name: f.Name, And: f.And, Language: t}, nil
}
