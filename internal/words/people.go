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

// Shorten fits names to a width so that they can still be told apart: each
// keeps its start, and the part where it first differs from the one most like it.
func Shorten(names []string, width int, measure func(string) int) []string {
	short := slices.Clone(names)
	for i, name := range names {
		letters := []rune(name)
		differs := 0
		for j, other := range names {
			if j != i {
				differs = max(differs, sharedStart(letters, []rune(other)))
			}
		}
		for kept := len(letters) - 1; kept > 1 && measure(short[i]) > width; kept-- {
			short[i] = abridge(letters, kept, differs)
		}
	}
	return short
}

// sharedStart counts the letters that two names begin with alike.
func sharedStart(a, b []rune) int {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

// abridge keeps so many letters, with the one at differs among them.
func abridge(letters []rune, kept, differs int) string {
	if kept > differs {
		return string(letters[:kept]) + "…"
	}
	from := min(differs-min(1, kept/4), len(letters)-1)
	tail := letters[from:min(from+(kept+1)/2, len(letters))]
	return string(letters[:kept-len(tail)]) + "…" + string(tail)
}
