package menu

import (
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
	Buttons RowKind = "buttons" // each does its own thing
	Switch  RowKind = "switch"  // a few values, of which one is current
	Slider  RowKind = "slider"  // many, in order
)

func buttons(actions ...Choice) Row { return Row{Kind: Buttons, Actions: actions} }

// valueRow shows the current one of its actions as its value.
func valueRow(kind RowKind, label phrase.Phrase, actions ...Choice) Row {
	row := Row{Kind: kind, Label: label, Actions: actions}
	for _, c := range actions {
		if c.Current {
			row.Value = c.Label
		}
	}
	return row
}
