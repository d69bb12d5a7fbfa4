package words

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"
)

// OfName returns the words that are said of a name: a hyphen parts them, and emoji and punctuation are silent.
func OfName(name string) []string {
	isSilent := func(r rune) bool {
		isPart := unicode.In(r, unicode.L, unicode.M, unicode.Nd) || r == '\'' || r == '’'
		return !isPart || unicode.Is(unicode.Variation_Selector, r)
	}
	return strings.FieldsFunc(Tidy(name), isSilent)
}

// Titled writes the name of a folder, such as captain-flint, as a person would. Any other name stays as it is.
func Titled(name string) string {
	if name != strings.ToLower(name) || strings.Contains(name, " ") {
		return name
	}
	return cases.Title(language.Und).String(strings.ReplaceAll(name, "-", " "))
}
