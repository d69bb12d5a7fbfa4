package words

import (
	"slices"

	"github.com/agnivade/levenshtein"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// Suggest proposes the choice that was probably meant, or lists the choices.
func Suggest[S ~string](typed string, choices []S) phrase.Phrase {
	const longest, listed = 80, 12
	typed = Fold(typed)
	best := S("")
	nearest := max(2, len(typed)/3) + 1
	for _, choice := range choices {
		if len(typed) > longest {
			break
		}
		if d := levenshtein.ComputeDistance(typed, Fold(string(choice))); d < nearest && d < len(typed) {
			best = choice
			nearest = d
		}
	}
	switch {
	case best != "":
		return phrase.New("did you mean %q?", best)
	case len(choices) == 0:
		return phrase.New("there are none to choose from")
	case len(choices) > listed:
		return phrase.New("choose from %s, among others", phrase.Or(choices[:listed]))
	}
	return phrase.New("choose from %s", phrase.Or(choices))
}

// Suggester is Suggest for a whole list of mistakes. Each suggestion looks
// through every choice, so only the first few get one.
func Suggester[S ~string](choices []S) func(typed string) phrase.Phrase {
	left := 50
	return func(typed string) phrase.Phrase {
		left--
		if left < 0 {
			return phrase.New("check its spelling")
		}
		return Suggest(typed, choices)
	}
}

// Choose returns the choice that typed spells, in any case. An error calls the choices what.
func Choose[S ~string](what phrase.Phrase, typed string, choices []S) (S, error) {
	if slices.Contains(choices, S(typed)) {
		return S(typed), nil
	}
	key := Key(typed)
	for _, choice := range choices {
		if Key(string(choice)) == key {
			return choice, nil
		}
	}
	return "", problem.BadInput.Errorf("unknown %s %q: %s", what, typed, Suggest(typed, choices))
}
