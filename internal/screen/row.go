package screen

import (
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Row is one line of a list, with its own things to do.
type Row[C any] struct {
	Kind    RowKind       `json:"kind,omitempty"` // with none, its buttons wrap as they need
	Label   phrase.Phrase `json:"label"`
	Value   phrase.Phrase `json:"value"`
	Role    rules.RoleID  `json:"role,omitempty"` // whose emblem it has
	Actions []C           `json:"actions"`
}

// A RowKind says how a row's actions go together.
type RowKind string

// The kinds of row.
const (
	Buttons RowKind = "buttons" // each does its own thing
	Switch  RowKind = "switch"  // a few values, of which one is current
	Slider  RowKind = "slider"  // many, in order
)
