package ambience

import (
	"maps"
	"slices"

	"deceivers/internal/sound/audio"
)

type bell struct{ hz, seconds, peak float64 }

var bells = map[string]bell{
	"chime": {hz: 1320, seconds: 0.9, peak: 0.17},
	"bell":  {hz: 523, seconds: 1.5, peak: 0.36},
	"toll":  {hz: 196, seconds: 2.8, peak: 0.42},
}

// Sounds lists the built-in sounds that a script can name.
func Sounds() []string { return slices.Sorted(maps.Keys(bells)) }

// SoundLength returns the length of a built-in sound without making it.
func SoundLength(name string) int { return frames(bells[name].seconds) }

// Sound makes one of [Sounds].
func Sound(name string) audio.Clip {
	b := bells[name]
	var modes []mode
	// The partials of a church bell, as ratio and strength; a near twin makes the prime beat.
	for _, p := range [][2]float64{{0.5, 0.35}, {1, 1}, {1.004, 0.4}, {1.19, 0.5}, {1.5, 0.25}, {2, 0.6}, {2.66, 0.2}, {3.01, 0.2}, {4.1, 0.1}} {
		modes = append(modes, newMode(b.hz*p[0], b.seconds/(1.5+p[0]), p[1]))
	}
	return draw(b.seconds, func(t, share float64) float64 {
		return ring(modes) * min(t/0.004, 1) * min((1-share)*3, 1)
	}).Scale(b.peak)
}
