package words

import (
	"slices"
	"strings"
)

// A gendered is a Spanish word that goes before a noun, in its two forms.
type gendered struct{ masculine, feminine string }

var (
	beforeOne     = []gendered{{"el", "la"}, {"al", "a la"}, {"del", "de la"}, {"un", "una"}}
	beforeSeveral = []gendered{{"los", "las"}, {"unos", "unas"}}
)

// CutArticle parts a Spanish name from an "el" or a "la" before it, which is how an author gives its gender.
func CutArticle(language, name string) (article, noun string) {
	first, rest, _ := strings.Cut(name, " ")
	first = strings.ToLower(first)
	if language == "es" && rest != "" && (first == "el" || first == "la") {
		return first, rest
	}
	return "", name
}

// agreeing replaces a noun after either form of some words, and gives those the gender of an article.
func agreeing(before []gendered, article, old, noun string) (all Replacements) {
	for _, word := range before {
		right := word.masculine
		if article == "la" {
			right = word.feminine
		}
		all = append(all, Replacement{word.masculine + " " + old, right + " " + noun})
		all = append(all, Replacement{word.feminine + " " + old, right + " " + noun})
	}
	return all
}

// ToFeminine has those that keep their noun, and only make the word before it feminine.
func (all Replacements) ToFeminine() (some Replacements) {
	for _, r := range all {
		for _, word := range slices.Concat(beforeOne, beforeSeveral) {
			noun, isMasculine := strings.CutPrefix(r.Old, word.masculine+" ")
			if isMasculine && r.New == word.feminine+" "+noun {
				some = append(some, r)
			}
		}
	}
	return some
}
