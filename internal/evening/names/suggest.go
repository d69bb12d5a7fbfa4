package names

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"deceivers/internal/pack"
	"deceivers/internal/words"
)

// Nearest lists names of a pack that are spelled most like some text, each with a sound of its own.
// They are only for a person to listen to and choose from.
func Nearest(p *pack.Pack, typed string, most int) (nearest []string) {
	first, _ := words.Cut(strings.Join(words.OfName(typed), " "))
	first = words.Bare(first)
	distances := map[string]int{}
	isLetter := func(spelling string) bool { return strings.HasSuffix(spelling, ".") }
	spellings := slices.DeleteFunc(p.Spellings(), isLetter)
	for _, spelling := range spellings {
		bare := words.Bare(spelling)
		distances[spelling] = 2 * levenshtein.ComputeDistance(first, bare)
		if strings.HasPrefix(first, bare) || strings.HasPrefix(bare, first) { // a short form, or a long one
			distances[spelling] = min(distances[spelling], 3)
		}
	}
	slices.SortStableFunc(spellings, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	offered := map[string]bool{}
	for _, spelling := range spellings {
		if sound := p.SoundOf(spelling); !offered[sound] && len(nearest) < most {
			offered[sound] = true
			nearest = append(nearest, spelling)
		}
	}
	return nearest
}
