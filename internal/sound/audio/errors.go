package audio

import (
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// errLost marks a file that has lost some of its sound. No other decoder could do better.
var errLost = problem.Damaged.Errorf("export it again")

var errTruncated = problem.Damaged.Errorf("the file is cut short: copy or %w", errLost)

// damaged says what is wrong with a file.
func damaged(format phrase.Format, args ...any) error {
	return undecodable(problem.Damaged.Errorf(format, args...))
}

// undecodable is damaged for a decoding library's error.
func undecodable(cause error) error {
	return problem.Damaged.Errorf("the file is damaged (%w): %w", cause, errLost)
}

// A ForeignError is a file that our own decoders cannot be trusted with, though it may be whole.
type ForeignError struct {
	What phrase.Phrase // the kind of file
	Bare []byte        // if not nil, the file without its tags and padding
}

func foreign(what phrase.Format) error { return ForeignError{What: phrase.New(what)} }

func (e ForeignError) Error() string { return e.Phrase().String() }

// Code implements [problem.Problem].
func (ForeignError) Code() problem.Code { return problem.MissingTool }

// Phrase implements [problem.Problem].
func (e ForeignError) Phrase() phrase.Phrase {
	return phrase.New("%s cannot be read here: save the recording as WAV or FLAC", e.What)
}
