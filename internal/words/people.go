package words

import (
	"regexp"
	"slices"
	"strings"
)

var listItem = regexp.MustCompile(`\s*["“]([^"”]*)["”]\s*(?:[,，、،]|$)|([^,，、،]+)`)

// CommaList parts text at the commas of any script, except inside an item that
// is in double quotes, and drops empty items.
func CommaList(s string) []string {
	var items []string
	for _, m := range listItem.FindAllStringSubmatch(s, -1) {
		items = append(items, m[1]+m[2])
	}
	return slices.DeleteFunc(items, func(item string) bool { return strings.TrimSpace(item) == "" })
}

var (
	personItem = regexp.MustCompile(`\s*["“]([^"”]*)["”]\s*(?:[,，、،;；\n\r\t]|$)|([^,，、،;；\n\r\t]+)`)
	joiner     = regexp.MustCompile(`(?i)(?:^|\s)(?:and|&|\+|/|\|)(?:\s|$)`)
	bullet     = regexp.MustCompile(`^(?:\d{1,2}[.)](?:\s+|$)|[-–•*·](?:\s+|$)|•)`)
	fullStop   = regexp.MustCompile(`(\pL{3})\.$`) // not an initial's
)

// People reads names as a list is typed or pasted: with commas, semicolons, lines,
// "and", bullets, numbers or a full stop. What is in double quotes is one name as it stands.
func People(list string) (names []string) {
	for _, m := range personItem.FindAllStringSubmatch(list, -1) {
		items := []string{m[1]}
		if m[1] == "" {
			items = joiner.Split(bullet.ReplaceAllString(strings.TrimSpace(m[2]), ""), -1)
		}
		for _, name := range items {
			name = strings.TrimSpace(name)
			if m[1] == "" {
				name = fullStop.ReplaceAllString(name, "$1")
			}
			if name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}

// Shorten fits names to a width so that they can still be told apart: each
// keeps its start, and the part where it first differs from the one most like it.
func Shorten(names []string, width int, measure func(string) int) []string {
	short := slices.Clone(names)
	for i, name := range names {
		letters := []rune(name)
		differs := 0
		for j, other := range names {
			same := 0
			for rival := []rune(other); j != i && same < min(len(letters), len(rival)) && letters[same] == rival[same]; {
				same++
			}
			differs = max(differs, same)
		}
		for kept := len(letters) - 1; measure(short[i]) > width && kept > 1; kept-- {
			short[i] = string(letters[:kept]) + "…"
			if kept <= differs {
				from := min(differs-min(1, kept/4), len(letters)-1)
				tail := letters[from:min(from+(kept+1)/2, len(letters))]
				short[i] = string(letters[:kept-len(tail)]) + "…" + string(tail)
			}
		}
	}
	return short
}
