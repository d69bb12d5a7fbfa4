// Package phrase keeps a sentence whole, apart from its arguments, until it is
// shown. That is what lets it be translated: its English format is its key in
// each file of package languages.
package phrase

import (
	"fmt"
	"strings"
)

// A Format is as [fmt.Sprintf] takes it. It has to be a constant, so that a test can find every one.
type Format string

// A Phrase is something to show a person. The zero value is empty.
type Phrase struct {
	format   Format
	args     []any
	singular Format // in English, when its number is 1
}

// New makes a phrase. An argument may be a Phrase, a [List], an error, or anything with a Phrase method.
func New(format Format, args ...any) Phrase { return Phrase{format: format, args: args} }

// Count is New for a sentence whose English changes with a number, which is its first argument.
func Count(singular, plural Format, n int, args ...any) Phrase {
	p := New(plural, append([]any{n}, args...)...)
	if n == 1 {
		p.singular = singular
	}
	return p
}

// Verbatim is text that is not ours to translate: a name, or a pack's own words.
func Verbatim(text string) Phrase {
	if text == "" {
		return Phrase{}
	}
	return New("%s", text)
}

// Stock is text from outside the code, such as a script's, which is translated if it is among the built-in ones.
func Stock(text string) Phrase { return Phrase{format: Format(strings.ReplaceAll(text, "%", "%%"))} }

// IsZero reports whether there is nothing to show.
func (p Phrase) IsZero() bool { return p.format == "" }

// In spells the phrase out.
func (p Phrase) In(l Language) string {
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		switch arg := arg.(type) {
		case Phrase:
			args[i] = arg.In(l)
		case List:
			args[i] = arg.in(l)
		case interface{ Phrase() Phrase }:
			args[i] = arg.Phrase().In(l)
		case error:
			args[i] = Of(arg).In(l)
		default:
			args[i] = arg
		}
	}
	format := p.format
	if l != nil {
		if text, found := l.Sprintf(string(format), args...); found {
			return text
		}
	}
	if p.singular != "" {
		format = p.singular
	}
	if own, isReworded := l.(*Reworded); isReworded {
		return fmt.Sprintf(own.Reword(string(format)), args...)
	}
	return fmt.Sprintf(string(format), args...)
}

func (p Phrase) String() string { return p.In(English) }

// MarshalText makes a Phrase a string in JSON.
func (p Phrase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// Strings spells phrases out in English.
func Strings(phrases []Phrase) []string {
	var texts []string
	for _, p := range phrases {
		texts = append(texts, p.String())
	}
	return texts
}
