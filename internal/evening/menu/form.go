package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
)

// A Form is an answer in free text. A question has one at most, with one field.
type Form = screen.Form[Choice]

func textForm(label phrase.Phrase, value string, action phrase.Phrase, answer func(typed string) Choice) []Form {
	field := screen.Field{Name: "text", Kind: screen.LineField, Label: label, Value: value}
	submit := Choice{Choice: screen.Choice{Label: action}, answer: answer}
	return []Form{{Fields: []screen.Field{field}, Submit: submit}}
}

// Input returns the question's field, or nil.
func (q Question) Input() *screen.Field {
	if len(q.Forms) == 0 {
		return nil
	}
	return &q.Forms[0].Fields[0]
}

// Answer returns the choice that typing some text in that field makes.
func (q Question) Answer(text string) Choice { return q.Forms[0].Submit.answer(text) }

// A refusal is the step of text that cannot be read. It is never opened, so the text stays where it can be mended.
type refusal struct{ why error }

func (r refusal) ask(host.Snapshot) (Question, error) { return Question{}, r.why }
