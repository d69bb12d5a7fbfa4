// Package words reads and writes text the way people type it.
package words

import (
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Tidy composes accents, drops the direction marks that come with pasted text,
// and collapses every run of blanks to one space.
func Tidy(s string) string { return collapse(withoutDirectionMarks(s)) }

func collapse(s string) string { return strings.Join(strings.Fields(norm.NFC.String(s)), " ") }

func withoutDirectionMarks(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, s)
}

// Fold maps texts that look the same, but for case, to one key.
func Fold(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return strings.ToLower(s) // ids, which a script may have thousands of
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		if r == '’' || r == '‘' { // phones curl an apostrophe unasked
			return '\''
		}
		return r
	}, s)
	return Tidy(cases.Fold().String(norm.NFKC.String(visible)))
}

// Bare is Fold without Latin, Greek and Cyrillic accents.
func Bare(s string) string {
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, norm.NFD.String(Fold(s)))
}

// Key is Bare with dots, dashes, underscores and spaces all read as a dot.
func Key(s string) string {
	return strings.Join(strings.FieldsFunc(Bare(s), func(r rune) bool { return strings.ContainsRune(".-_ ", r) }), ".")
}

// Cut parts the first word, folded, from the rest.
func Cut(s string) (first, rest string) {
	s = strings.TrimSpace(s)
	end := strings.IndexFunc(s+" ", unicode.IsSpace)
	return Fold(s[:end]), strings.TrimSpace(s[end:])
}

// IsControl reports whether r could steer a terminal or reorder a line.
func IsControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Safe makes text fit to print: line breaks stay, other controls do not.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

// Line is Safe text on one line.
func Line(s string) string { return Safe(collapse(s)) }

// Suggest proposes the choice that was probably meant, or lists the choices.
func Suggest[S ~string](typed string, choices []S) phrase.Phrase {
	const longest, listed = 80, 12
	typed = Fold(typed)
	best := S("")
	nearest := max(2, len(typed)/3) + 1
	for _, choice := range choices {
		if len(typed) > longest {
			break
		}
		if d := levenshtein.ComputeDistance(typed, Fold(string(choice))); d < nearest && d < len(typed) {
			best = choice
			nearest = d
		}
	}
	switch {
	case best != "":
		return phrase.New("did you mean %q?", best)
	case len(choices) == 0:
		return phrase.New("there are none to choose from")
	case len(choices) > listed:
		return phrase.New("choose from %s, among others", phrase.Or(choices[:listed]))
	}
	return phrase.New("choose from %s", phrase.Or(choices))
}

// Suggester is Suggest for a whole list of mistakes. Each suggestion looks
// through every choice, so only the first few get one.
func Suggester[S ~string](choices []S) func(typed string) phrase.Phrase {
	left := 50
	return func(typed string) phrase.Phrase {
		left--
		if left < 0 {
			return phrase.New("check its spelling")
		}
		return Suggest(typed, choices)
	}
}

// Choose returns the choice that typed spells, in any case. An error calls the choices what.
func Choose[S ~string](what phrase.Phrase, typed string, choices []S) (S, error) {
	if slices.Contains(choices, S(typed)) {
		return S(typed), nil
	}
	key := Key(typed)
	for _, choice := range choices {
		if Key(string(choice)) == key {
			return choice, nil
		}
	}
	return "", problem.BadInput.Errorf("unknown %s %q: %s", what, typed, Suggest(typed, choices))
}
