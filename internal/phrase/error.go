package phrase

import (
	"errors"
	"fmt"
	"strings"
)

type failure struct {
	error
	said Phrase
}

func (f *failure) Unwrap() error { return f.error }

// Errorf is [fmt.Errorf] for an error that a table may see. Its own text is English.
func Errorf(format Format, args ...any) error {
	return &failure{fmt.Errorf(string(format), args...), Phrase{format: Format(strings.ReplaceAll(string(format), "%w", "%v")), args: args}}
}

// Of returns what an error says.
func Of(err error) Phrase {
	if f, ok := errors.AsType[*failure](err); ok && f.Error() == err.Error() {
		return f.said
	}
	return Stock(err.Error())
}
