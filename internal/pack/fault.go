package pack

import (
	"errors"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// A Kind is the sort of a Fault. Programs go by it; the text is for people.
type Kind string

// The faults that keep a pack from being played.
const (
	BadManifest      Kind = "bad-manifest"
	BadScript        Kind = "bad-script"
	BadScene         Kind = "bad-scene" // it is empty or too long at some table
	MissingClip      Kind = "missing-clip"
	StaleClip        Kind = "stale-clip" // synthetic, and made from other words
	RivalClips       Kind = "rival-clips"
	Unreadable       Kind = "unreadable"
	TooMuchSound     Kind = "too-much-sound"
	TooManyAmbiences Kind = "too-many-ambiences"
)

// The faults that are only warnings.
const (
	UnusedFile   Kind = "unused-file"
	SpareClip    Kind = "spare-clip"    // synthetic, and no longer played
	OutdatedClip Kind = "outdated-clip" // a person's, of other words
	Clipped      Kind = "clipped"
	NearlySilent Kind = "nearly-silent"
	DullAmbience Kind = "dull-ambience"
	UnsaidLine   Kind = "unsaid-line"
	FallsBack    Kind = "falls-back"
	UnplayedTurn Kind = "unplayed-turn"
	UnreadOption Kind = "unread-option"
	OddLength    Kind = "odd-length"
	Unfinished   Kind = "unfinished"
	TwinRoles    Kind = "twin-roles"
	RelatedLines Kind = "related-lines" // inherited, and perhaps at odds with new words
)

var fatal = []Kind{
	BadManifest,
	BadScript,
	BadScene,
	MissingClip,
	StaleClip,
	RivalClips,
	Unreadable,
	TooMuchSound,
	TooManyAmbiences,
}

// A Fault is something wrong with a pack, and where it is.
type Fault struct {
	Kind     Kind
	Line     string          // the id of the line that it is about, if just one
	Naming   []string        // the lines that still speak a renamed role's old name
	File     string          // the path in the pack that it is about, if just one
	Mistakes yamlfile.Faults // the places in a YAML file
	Text     string          // in English

	said phrase.Phrase
}

// Fatal reports whether the pack cannot be played as it is.
func (f Fault) Fatal() bool { return slices.Contains(fatal, f.Kind) }

func (f Fault) Error() string { return f.Text }

// Code implements [problem.Problem].
func (f Fault) Code() problem.Code { return problem.BadPack }

// Phrase says the fault in any language.
func (f Fault) Phrase() phrase.Phrase { return f.said }

// Saying returns the fault with its sentence.
func (f Fault) Saying(format phrase.Format, args ...any) Fault {
	f.said = phrase.New(format, args...)
	f.Text = words.Safe(f.said.String())
	return f
}

// Because returns the fault with an error's text, and its places if it has any.
func (f Fault) Because(err error) Fault {
	f.Mistakes, _ = errors.AsType[yamlfile.Faults](err)
	return f.Saying("%v", err)
}
