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

// The partials of a church bell. A near twin makes the prime beat.
var partials = []struct{ ratio, strength float64 }{
	{ratio: 0.5, strength: 0.35},
	{ratio: 1, strength: 1},
	{ratio: 1.004, strength: 0.4},
	{ratio: 1.19, strength: 0.5},
	{ratio: 1.5, strength: 0.25},
	{ratio: 2, strength: 0.6},
	{ratio: 2.66, strength: 0.2},
	{ratio: 3.01, strength: 0.2},
	{ratio: 4.1, strength: 0.1},
}

// Sounds lists the built-in sounds that a script can name.
func Sounds() []string { return slices.Sorted(maps.Keys(bells)) }

// SoundLength returns the length of a built-in sound without making it.
func SoundLength(name string) int { return audio.Full.FramesIn(bells[name].seconds) }

// Sound makes one of [Sounds].
func Sound(f audio.Format, name string) audio.Clip {
	s := newSynth(f, 0, 0)
	b := bells[name]
	var modes []mode
	for _, p := range partials {
		modes = append(modes, newMode(s, b.hz*p.ratio, b.seconds/(1.5+p.ratio), p.strength))
	}
	return draw(s, b.seconds, func(t, share float64) float64 {
		return ring(modes) * atMostOne(t/0.004) * atMostOne((1-share)*3)
	}).Scale(b.peak)
}
