package pack

import "slices"

var warnings = []Kind{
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
	TwinRoles,
}

// Kinds lists them all.
func Kinds() []Kind { return slices.Concat(fatal, warnings) }
