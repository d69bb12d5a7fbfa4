package phrase

import "errors"

// An Error can say itself in any language. Package problem makes them.
type Error interface {
	error
	Phrase() Phrase
}

// Of returns what an error says. One from outside this program has only its own text.
func Of(err error) Phrase {
	if ours, ok := errors.AsType[Error](err); ok {
		return ours.Phrase()
	}
	return Stock(err.Error())
}
