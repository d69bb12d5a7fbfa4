package words

import (
	"strings"
	"unicode"
)

// OfName returns the words that are said of a name: a hyphen parts them, and emoji and punctuation are silent.
func OfName(name string) []string {
	isSilent := func(r rune) bool {
		isPart := unicode.In(r, unicode.L, unicode.M, unicode.Nd) || r == '\'' || r == '’'
		return !isPart || unicode.Is(unicode.Variation_Selector, r)
	}
	return strings.FieldsFunc(Tidy(name), isSilent)
}
