package audio

import "deceivers/narrator"

// A Format is how finely a sound is mixed. Times are always counted at [Rate], and [Format.Frames] converts them.
type Format struct{ Rate, Channels int }

var (
	// Full is for a sound device or an exported file.
	Full = Format{Rate: Rate, Channels: 2}
	// Small is for a browser. It is a quarter of the work and the size, and has all of the built-in voices and music.
	Small = Format{Rate: Rate / 2, Channels: 1}
)

// Frames converts a time that is counted at [Rate].
func (f Format) Frames(time narrator.Samples) int { return int(time) / (Rate / f.Rate) }

// FramesIn returns how many frames take so many seconds.
func (f Format) FramesIn(seconds float64) int { return int(seconds * float64(f.Rate)) }

// Converted returns a clip at [Rate] at the format's own.
func (f Format) Converted(c Clip) Clip { return resampled(c, Rate, f.Rate) }
