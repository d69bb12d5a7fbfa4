package settings

import (
	"cmp"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A notation is how one type of value is typed, stored and offered. What spell writes, parse reads.
type notation[T any] struct {
	parse  func(typed string) (T, error)
	spell  func(T) string
	values func(now T) []Value
	scale  bool
}

// A Value is one that a setting can be given.
type Value struct {
	Typed string // as a flag or a command takes it
	Label phrase.Phrase
	About phrase.Phrase // where the label needs it
}

func labelled[S ~string](typed S, label phrase.Phrase) Value {
	return Value{Typed: string(typed), Label: label}
}

func (v Value) meaning(about phrase.Phrase) Value {
	v.About = about
	return v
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
		spell:  func(text string) string { return cmp.Or(text, word) },
		values: func(string) []Value { return nil },
	}
}

func choose(what phrase.Phrase, typed string, values []Value) (string, error) {
	var choices []string
	for _, v := range values {
		choices = append(choices, v.Typed)
	}
	return words.Choose(what, typed, choices)
}

func oneOf[S ~string](what phrase.Phrase, values ...Value) notation[S] {
	return notation[S]{
		parse: func(typed string) (S, error) {
			choice, err := choose(what, typed, values)
			return S(choice), err
		},
		spell:  func(choice S) string { return string(choice) },
		values: func(S) []Value { return values },
	}
}

// either has one word for false and one for true.
func either(what phrase.Phrase, off, on Value) notation[bool] {
	values := []Value{off, on}
	return notation[bool]{
		parse: func(typed string) (bool, error) {
			choice, err := choose(what, typed, values)
			return choice == on.Typed, err
		},
		spell: func(isOn bool) string {
			if isOn {
				return on.Typed
			}
			return off.Typed
		},
		values: func(bool) []Value { return values },
	}
}

// timeOr reads the word of zero as 0.
func timeOr(
	zero Value,
	least, most time.Duration,
	stops func(now time.Duration) []time.Duration,
) notation[time.Duration] {
	return notation[time.Duration]{
		parse: func(typed string) (time.Duration, error) {
			if words.Fold(typed) == zero.Typed {
				return 0, nil
			}
			return words.Duration(typed, least, most)
		},
		spell: func(d time.Duration) string {
			if d == 0 {
				return zero.Typed
			}
			return words.Time(d)
		},
		values: func(now time.Duration) []Value {
			values := []Value{zero}
			for _, d := range stops(now)[1:] {
				values = append(values, labelled(words.Time(d), phrase.Verbatim(words.Time(d))))
			}
			return values
		},
		scale: true,
	}
}

// stopsWith lists a scale's stops from 0, with the present value in its place if it came from a flag.
func stopsWith[T cmp.Ordered](now T, stops []T) []T {
	var zero T
	all := append([]T{zero, now}, stops...)
	slices.Sort(all)
	return slices.Compact(all)
}

func seconds(counts ...time.Duration) (times []time.Duration) {
	for _, n := range counts {
		times = append(times, n*time.Second)
	}
	return times
}
