package people

import "strings"

// A Doubt is two people who may be one. Nobody has said, and they have never shared a table.
type Doubt struct{ Earlier, Later Person }

// Doubts finds those whose names are alike, as Tom and Tom Hale, and those of whom one was corrected to the other.
// Each correction is a name as it was entered, and as it ended.
func (e Everyone) Doubts(corrections [][2]string) (doubts []Doubt) {
	corrected := map[pair]struct{}{}
	for _, names := range corrections {
		corrected[pairOf(SpellingOf(names[0]), SpellingOf(names[1]))] = struct{}{}
	}
	plain := map[Spelling]string{}
	for spelling := range e.groups {
		plain[spelling] = spelling.plain() + " "
	}
	mayBeOne := func(a, b Spelling) bool {
		_, isCorrection := corrected[pairOf(a, b)]
		return isCorrection || strings.HasPrefix(plain[a], plain[b]) || strings.HasPrefix(plain[b], plain[a])
	}
	all := e.All()
	for i, later := range all {
		for _, earlier := range all[:i] {
			if anyPair(earlier.Spellings, later.Spellings, mayBeOne) && e.isOpen(earlier, later) {
				doubts = append(doubts, Doubt{Earlier: earlier, Later: later})
			}
		}
	}
	return doubts
}

func (e Everyone) isOpen(a, b Person) bool {
	return !a.Hidden && !b.Hidden && !e.HaveMet(a, b) && !anyPair(a.Spellings, b.Spellings, e.list.parted)
}
