package screen

import "deceivers/internal/phrase"

// A Form is fields whose values are sent with the tap of Submit.
type Form[C any] struct {
	ID     string        `json:"id,omitempty"` // names what it is about, where a page has to know
	Title  phrase.Phrase `json:"title,omitzero"`
	Hint   phrase.Phrase `json:"hint,omitzero"`
	Fields []Field       `json:"fields"`
	Submit C             `json:"submit"`
}

// A Field is one thing to type, or to pick from its options.
type Field struct {
	Name     string        `json:"name"`
	Kind     FieldKind     `json:"kind"`
	Label    phrase.Phrase `json:"label"`
	Value    string        `json:"value,omitempty"`
	Language string        `json:"language,omitempty"` // of the value
	Options  []Option      `json:"options,omitempty"`
	Optional bool          `json:"optional,omitempty"` // it may be left empty
	// If hides the field unless another has one of some values.
	If *Condition `json:"if,omitempty"`
}

// A Condition is about another Field of the same form.
type Condition struct {
	Field  string   `json:"field"`
	Values []string `json:"values"`
}

// A FieldKind is what a Field takes.
type FieldKind string

// The kinds of field.
const (
	LineField   FieldKind = "line" // of any length. A screen has one at most
	ListField   FieldKind = "list" // the same, and it keeps the rows and columns of what is pasted
	NameField   FieldKind = "name"
	WordsField  FieldKind = "words"
	OptionField FieldKind = "option"
)

// An Option is one value of a Field.
type Option struct {
	Value string        `json:"value"`
	Label phrase.Phrase `json:"label"`
}
