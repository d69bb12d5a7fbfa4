// Package phrase keeps a sentence whole, apart from its arguments, until it is
// shown. That is what lets it be translated.
package phrase

import (
	"fmt"
	"strings"

	"deceivers/internal/words"
)

// Only a constant converts to a literal from outside, so a sentence cannot be glued together.
type literal string

// A Phrase is something to show a person. The zero value is empty.
type Phrase struct {
	format literal
	args   []any
}

// New takes a format as [fmt.Sprintf] does. An argument may be a Phrase or a [List].
func New(format literal, args ...any) Phrase { return Phrase{format, args} }

// Verbatim is text that is not ours to translate: a name, or a pack's own words.
func Verbatim(text string) Phrase {
	if text == "" {
		return Phrase{}
	}
	return Phrase{"%s", []any{text}}
}

// IsZero reports whether there is nothing to show.
func (p Phrase) IsZero() bool { return p.format == "" }

func (p Phrase) String() string { return fmt.Sprintf(string(p.format), p.args...) }

// MarshalText makes a Phrase a string in JSON.
func (p Phrase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// A List is names or phrases as one argument.
type List struct {
	items     []any
	separator string // empty for prose
}

func list[T string | Phrase](items []T, separator string) List {
	l := List{separator: separator}
	for _, item := range items {
		l.items = append(l.items, item)
	}
	return l
}

// And reads "a, b and c".
func And[T string | Phrase](items []T) List { return list(items, "") }

// Commas reads "a, b, c".
func Commas[T string | Phrase](items []T) List { return list(items, ", ") }

// Sentences follow one another.
func Sentences(items []Phrase) List { return list(items, " ") }

func (l List) String() string {
	texts := make([]string, len(l.items))
	for i, item := range l.items {
		texts[i] = fmt.Sprint(item)
	}
	if l.separator == "" {
		return words.List(texts, "and")
	}
	return strings.Join(texts, l.separator)
}

// Strings spells phrases out.
func Strings(phrases []Phrase) []string {
	var texts []string
	for _, p := range phrases {
		texts = append(texts, p.String())
	}
	return texts
}
