package pack

import (
	"errors"
	"fmt"
	"slices"

	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// A Code is the kind of a Fault. Programs go by it; the text is for people.
type Code string

// The faults that keep a pack from being played.
const (
	BadManifest      Code = "bad-manifest"
	BadScript        Code = "bad-script"
	BadScene         Code = "bad-scene" // it is empty or too long at some table
	MissingClip      Code = "missing-clip"
	StaleClip        Code = "stale-clip" // synthetic, and made from other words
	RivalClips       Code = "rival-clips"
	Unreadable       Code = "unreadable"
	TooMuchSound     Code = "too-much-sound"
	TooManyAmbiences Code = "too-many-ambiences"
)

// The faults that are only warnings.
const (
	UnusedFile   Code = "unused-file"
	SpareClip    Code = "spare-clip"    // synthetic, and no longer played
	OutdatedClip Code = "outdated-clip" // a person's, of other words
	Clipped      Code = "clipped"
	NearlySilent Code = "nearly-silent"
	DullAmbience Code = "dull-ambience"
	UnsaidLine   Code = "unsaid-line"
	FallsBack    Code = "falls-back"
	UnplayedTurn Code = "unplayed-turn"
	UnreadOption Code = "unread-option"
	OddLength    Code = "odd-length"
	RelatedLines Code = "related-lines" // inherited, and perhaps at odds with new words
)

var (
	fatal = []Code{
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
	warnings = []Code{
		UnusedFile,
		SpareClip,
		OutdatedClip,
		Clipped,
		NearlySilent,
		DullAmbience,
		UnsaidLine,
		FallsBack,
		UnplayedTurn,
		UnreadOption,
		RelatedLines,
		OddLength,
	}
)

// Codes lists every code.
func Codes() []Code { return slices.Concat(fatal, warnings) }

// A Fault is something wrong with a pack, and where it is.
type Fault struct {
	Code     Code
	Line     string          // the id of the line that it is about, if just one
	Naming   []string        // the lines that still speak a renamed role's old name
	File     string          // the path in the pack that it is about, if just one
	Mistakes yamlfile.Faults // the places in a YAML file
	Text     string
}

// Fatal reports whether the pack cannot be played as it is.
func (f Fault) Fatal() bool { return slices.Contains(fatal, f.Code) }

func (f Fault) Error() string { return f.Text }

// Saying returns the fault with its text.
func (f Fault) Saying(format string, args ...any) Fault {
	f.Text = words.Safe(fmt.Sprintf(format, args...))
	return f
}

// Because returns the fault with an error's text, and its places if it has any.
func (f Fault) Because(err error) Fault {
	f.Mistakes, _ = errors.AsType[yamlfile.Faults](err)
	return f.Saying("%v", err)
}
