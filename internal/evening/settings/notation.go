package settings

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A notation is how one type of value is typed and stored. What spell writes, parse reads.
type notation[T any] struct {
	parse func(typed string) (T, error)
	spell func(T) string
}

// anyText reads the word, if there is one, as "".
func anyText(word string) notation[string] {
	return notation[string]{
		parse: func(typed string) (string, error) {
			if typed == "" {
				return "", problem.BadInput.Errorf("the value is empty")
			}
			if words.Fold(typed) == word {
				return "", nil
			}
			return typed, nil
		},
		spell: func(text string) string { return cmp.Or(text, word) },
	}
}

func oneOf[S ~string](what phrase.Phrase, choices []S) notation[S] {
	return notation[S]{
		parse: func(typed string) (S, error) { return words.Choose(what, typed, choices) },
		spell: func(choice S) string { return string(choice) },
	}
}

// timeOr reads the word as 0.
func timeOr(word string, least, most time.Duration) notation[time.Duration] {
	return notation[time.Duration]{
		parse: func(typed string) (time.Duration, error) {
			if words.Fold(typed) == word {
				return 0, nil
			}
			return words.Duration(typed, least, most)
		},
		spell: func(d time.Duration) string {
			if d == 0 {
				return word
			}
			return words.Time(d)
		},
	}
}

var volumeText = notation[Volume]{
	parse: func(typed string) (Volume, error) {
		n, err := strconv.ParseFloat(strings.TrimRight(words.Fold(typed), "% "), 64)
		inRange := n == 0 || n >= 1 && n <= 200 // between 0 and 1 is likelier to be a factor than a whisper
		if err != nil || !inRange {
			return 0, problem.BadInput.Errorf("%q is not a volume: use a percentage from 0 to 200, such as 80", typed)
		}
		return Volume(n), nil
	},
	spell: Volume.String,
}

var yesNoText = notation[bool]{
	parse: words.YesNo,
	spell: func(yes bool) string {
		if yes {
			return "yes"
		}
		return "no"
	},
}

var votesText = notation[bool]{
	parse: func(typed string) (bool, error) {
		choice, err := words.Choose(phrase.New("choice for earlier votes"), typed, []string{"shown", "hidden"})
		return choice == "hidden", err
	},
	spell: func(hidden bool) string {
		if hidden {
			return "hidden"
		}
		return "shown"
	},
}

var languageText = notation[string]{
	parse: func(typed string) (string, error) {
		tag, err := words.Choose(phrase.New("language"), typed, Languages())
		if tag == Auto {
			return "", nil
		}
		return tag, err
	},
	spell: anyText(Auto).spell,
}
