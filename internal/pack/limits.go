package pack

import "time"

// Limits bound what a pack may cost the machine that reads it.
type Limits struct {
	FileBytes int64
	PackBytes int64         // zipped or not
	Sound     time.Duration // all clips and effects together
	Ambience  time.Duration // each, and each piece of music
}

// Computer is what a computer bears.
var Computer = Limits{FileBytes: 128 << 20, PackBytes: 512 << 20, Sound: time.Hour, Ambience: 10 * time.Minute}

// Phone is what a browser's tab bears.
var Phone = Limits{FileBytes: 16 << 20, PackBytes: 32 << 20, Sound: 15 * time.Minute, Ambience: 90 * time.Second}

// LongestClip holds everywhere.
const LongestClip = 2 * time.Minute

const (
	mostAmbiences = 8
	maxFiles      = 10_000
	maxFolders    = 8 // one inside another
)
