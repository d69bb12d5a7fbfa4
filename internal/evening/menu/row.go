package menu

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Row is one line of a question that is a list or a form, with its own things to do.
type Row struct {
	Kind    RowKind       `json:"kind"`
	Label   phrase.Phrase `json:"label"`
	Value   phrase.Phrase `json:"value"`
	Role    rules.RoleID  `json:"role,omitempty"`
	Actions []Choice      `json:"actions"`
}

// A RowKind says how a row's actions go together.
type RowKind string

// The kinds of row.
const (
	Buttons RowKind = "buttons" // each does its own thing; one with no command keeps its place, and cannot be chosen
	Switch  RowKind = "switch"  // a few values, of which one is current
	Slider  RowKind = "slider"  // many, in order
)

// Offered lists every choice of the question, those in its rows included.
func (q Question) Offered() []Choice {
	var all []Choice
	for _, row := range q.Rows {
		all = append(all, row.Actions...)
	}
	return slices.DeleteFunc(append(all, q.Choices...), func(c Choice) bool { return c.Command == "" })
}

// edit is a choice that changes an unfinished command and asks the same question again.
// Its name stays the same from one edit to the next, and it is dead unless possible.
func edit(name, sign string, label phrase.Phrase, possible bool, partial func() string) Choice {
	c := Choice{Name: name, Sign: sign, Label: label, More: true, Stay: true}
	if possible {
		c.Command = partial()
	}
	return c
}
