// Package problem makes the errors that a table may see. Each has a code for
// programs to go by, and a sentence that can be translated.
package problem

import (
	"errors"
	"fmt"
	"strings"

	"deceivers/internal/phrase"
)

// A Code is the kind of an error. It is sent to pages and to programs, so it never changes.
type Code string

// The codes.
const (
	BadInput    Code = "bad-input"    // something was mistyped, or is out of range
	NotNow      Code = "not-now"      // it cannot be done at this point of the evening
	Illegal     Code = "illegal"      // the rules of the game forbid it
	Stale       Code = "stale"        // it was chosen on a screen that has since changed
	NotFound    Code = "not-found"    // there is no such game, file or sound
	TooLarge    Code = "too-large"    // it is past a stated limit
	Damaged     Code = "damaged"      // a file is not what it should be
	TooNew      Code = "too-new"      // a file is of a later release
	Storage     Code = "storage"      // a file cannot be read or written
	StorageFull Code = "storage-full" // there is no room for it
	InUse       Code = "in-use"       // another program or tab has the file
	Changed     Code = "changed"      // something else has rewritten the open game
	BadPack     Code = "bad-pack"     // a pack or a script cannot be played as it is
	NoSound     Code = "no-sound"     // there is no device, or it has failed
	MissingTool Code = "missing-tool" // it takes a program that is not installed, or that failed
	Unreached   Code = "unreached"    // the network did not answer
	Forbidden   Code = "forbidden"    // the request lacks the key for it
	Unknown     Code = "unknown"      // the error did not come from this program
)

// A Problem is an error with a code and a sentence.
type Problem interface {
	phrase.Error
	Code() Code
}

type failure struct {
	english error // it wraps the arguments that are given as %w
	code    Code
	said    phrase.Phrase
}

func (f *failure) Error() string         { return f.english.Error() }
func (f *failure) Unwrap() error         { return f.english }
func (f *failure) Code() Code            { return f.code }
func (f *failure) Phrase() phrase.Phrase { return f.said }

// Errorf is [fmt.Errorf] for a [Problem] with this code. Its own text is English.
func (c Code) Errorf(format phrase.Format, args ...any) error {
	unwrapped := strings.ReplaceAll(string(format), "%w", "%v")
	return &failure{
		english: fmt.Errorf(string(format), args...),
		code:    c,
		said:    phrase.New(phrase.Format(unwrapped), args...),
	}
}

// Rephrase makes a [Problem] of an error from outside this program. It keeps
// its own text, and a screen shows the phrase.
func (c Code) Rephrase(err error, said phrase.Phrase) error {
	return &failure{english: err, code: c, said: said}
}

// Wrapf is [Code.Errorf] with the code of the first argument that is an error.
func Wrapf(format phrase.Format, args ...any) error {
	for _, arg := range args {
		if cause, ok := arg.(error); ok {
			return CodeOf(cause).Errorf(format, args...)
		}
	}
	return Unknown.Errorf(format, args...)
}

// CodeOf returns the code of the outermost [Problem] in an error.
func CodeOf(err error) Code {
	if p, ok := errors.AsType[Problem](err); ok {
		return p.Code()
	}
	return Unknown
}

// Join is [errors.Join] for a [Problem]: it says each error on a line, and has the code of the first.
func Join(errs ...error) error {
	joined := errors.Join(errs...)
	if joined == nil {
		return nil
	}
	var lines []phrase.Phrase
	for _, err := range errs {
		if err != nil {
			lines = append(lines, phrase.Of(err))
		}
	}
	return CodeOf(joined).Rephrase(joined, phrase.New("%s", phrase.Lines(lines)))
}
