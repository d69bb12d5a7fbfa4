package menu

import (
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
)

// A Row is one line of a question that is a list.
type Row = screen.Row[Choice]

func buttons(actions ...Choice) Row { return Row{Kind: screen.Buttons, Actions: actions} }

// valueRow shows the current one of its actions as its value.
func valueRow(kind screen.RowKind, label phrase.Phrase, actions ...Choice) Row {
	row := Row{Kind: kind, Label: label, Actions: actions}
	for _, c := range actions {
		if c.Current {
			row.Value = c.Label
		}
	}
	return row
}
