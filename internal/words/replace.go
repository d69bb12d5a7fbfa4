package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Replacement puts some words in the place of others.
type Replacement struct{ Old, New string }

// Replacements find whole words, in any case. Where two begin at one place, the longer wins.
type Replacements []Replacement

// In returns a text with the replacements made. A small first letter becomes a capital where the old words had been given one.
func (all Replacements) In(text string) string {
	if len(all) == 0 {
		return text
	}
	var done strings.Builder
	inWord := false
	for text != "" {
		if r, found := all.at(text); found && !inWord {
			done.WriteString(r.casedLike(text))
			text = text[len(r.Old):]
			inWord = true
			continue
		}
		first, size := utf8.DecodeRuneInString(text)
		done.WriteString(text[:size])
		text = text[size:]
		inWord = isOfWord(first) || first == '%' // which starts a format's verb
	}
	return done.String()
}

// at returns the longest replacement that a text starts with.
func (all Replacements) at(text string) (longest Replacement, found bool) {
	for _, r := range all {
		if len(r.Old) <= len(longest.Old) || len(r.Old) > len(text) || !strings.EqualFold(text[:len(r.Old)], r.Old) {
			continue
		}
		if next, _ := utf8.DecodeRuneInString(text[len(r.Old):]); !isOfWord(next) {
			longest = r
		}
	}
	return longest, longest.Old != ""
}

func isOfWord(r rune) bool { return unicode.In(r, unicode.L, unicode.M, unicode.N) }

func (r Replacement) casedLike(text string) string {
	had, _ := utf8.DecodeRuneInString(text)
	usual, _ := utf8.DecodeRuneInString(r.Old)
	if had == usual || !unicode.IsUpper(had) {
		return r.New
	}
	first, size := utf8.DecodeRuneInString(r.New)
	return string(unicode.ToUpper(first)) + r.New[size:]
}

// Renaming is what it takes to give something a new name in a language: the name, its plural and its article.
// In Spanish the articles change only for a name that is given with one: see [CutArticle].
// What has the new name already stays as it is, even where the old one is a part of it.
func Renaming(language, old, name string) Replacements {
	article, name := CutArticle(language, name)
	if article != "" {
		_, old = CutArticle(language, old)
	}
	all := Replacements{{old, name}, {plural(language, old), plural(language, name)}}
	if article != "" {
		all = append(all, agreeing(beforeOne, article, old, name)...)
		all = append(all, agreeing(beforeSeveral, article, plural(language, old), plural(language, name))...)
	}
	if language == "en" {
		all = append(all, Replacement{withArticle(old), withArticle(name)})
	}
	if all.In(name) != name && !strings.EqualFold(old, name) {
		for _, r := range slices.Clone(all) {
			all = append(all, Replacement{r.New, r.New})
		}
	}
	return all
}

func startsWithVowel(word string) bool { return strings.IndexAny(Bare(word), "aeiou") == 0 }

func withArticle(name string) string {
	if startsWithVowel(name) {
		return "an " + name
	}
	return "a " + name
}

// plural knows only the regular ones. Whoever renames is shown the result.
func plural(language, name string) string {
	endsIn := func(endings ...string) bool {
		return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(Bare(name), ending) })
	}
	if language == "es" {
		noun, rest, _ := strings.Cut(name, " ")
		if rest != "" {
			return plural(language, noun) + " " + rest
		}
	}
	stem := name[:max(len(name)-1, 0)]
	switch {
	case language == "es" && endsIn("z"):
		return stem + "ces"
	case language == "es" && !endsIn("a", "e", "i", "o", "u"):
		return name + "es"
	case language == "es":
	case endsIn("s", "x", "z", "ch", "sh"):
		return name + "es"
	case endsIn("y") && !endsIn("ay", "ey", "oy", "uy"):
		return stem + "ies"
	case endsIn("lf", "thief"):
		return stem + "ves"
	}
	return name + "s"
}
