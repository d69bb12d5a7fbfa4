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
// The table's language may have its own words for "and".
func People(list string, and ...string) []string {
	var names []string
	for _, m := range personItem.FindAllStringSubmatch(withoutDirectionMarks(list), -1) {
		quoted, bare := m[1], m[2]
		if quoted != "" {
			names = append(names, strings.TrimSpace(quoted))
		} else {
			names = append(names, joinedNames(bare, and)...)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}

// joinedNames reads what stands between two commas.
func joinedNames(item string, and []string) []string {
	item = bullet.ReplaceAllString(strings.TrimSpace(item), "")
	for _, word := range and {
		// Only as it is spelled, and before a name: in "Juan E Gil" or "Ana Y", it is an initial.
		joining := regexp.MustCompile(`(?:^|[\s\p{Zs}])` + regexp.QuoteMeta(word) + `[\s\p{Zs}]`)
		item = joining.ReplaceAllString(item, " & ")
	}
	names := joiner.Split(item, -1)
	for i, name := range names {
		names[i] = fullStop.ReplaceAllString(strings.TrimSpace(name), "$1")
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
