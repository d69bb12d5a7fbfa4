// Package words reads and writes text the way people type it.
package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Tidy composes accents, drops the direction marks that come with pasted text,
// and collapses every run of blanks to one space.
func Tidy(s string) string { return collapse(withoutDirectionMarks(s)) }

func collapse(s string) string { return strings.Join(strings.Fields(norm.NFC.String(s)), " ") }

// isPlain reports printable ASCII with single spaces inside it, which needs no tidying.
// A phone reads thousands of such ids and lines before it can start.
func isPlain(s string) bool {
	for i := range len(s) {
		strayBlank := s[i] == ' ' && (i == 0 || i == len(s)-1 || s[i-1] == ' ')
		if s[i] < ' ' || s[i] > '~' || strayBlank {
			return false
		}
	}
	return true
}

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
	if isPlain(s) {
		return strings.ToLower(s)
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
	if isPlain(s) {
		return strings.ToLower(s)
	}
	return strings.Map(func(r rune) rune {
		if r >= 0x300 && r <= 0x36f {
			return -1
		}
		return r
	}, norm.NFD.String(Fold(s)))
}

// Key is Bare with dots, dashes, underscores and spaces all read as a dot.
func Key(s string) string {
	isSeparator := func(r rune) bool { return r == '.' || r == '-' || r == '_' || r == ' ' }
	return strings.Join(strings.FieldsFunc(Bare(s), isSeparator), ".")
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
func Line(s string) string {
	if isPlain(s) {
		return s
	}
	return Safe(collapse(s))
}

// LastLine is the [Line] that a program's output ends with.
func LastLine(output string) string {
	output = strings.TrimSpace(output)
	return Line(output[strings.LastIndexByte(output, '\n')+1:])
}
