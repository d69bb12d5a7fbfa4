package ambience

import (
	"errors"
	"math"
	"slices"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
)

// A Loop is a recorded ambience, at the common level, whose end is faded into
// its start.
type Loop [2]audio.Clip

// NewLoop prepares a recording for endless play.
func NewLoop(r *audio.Recording) (Loop, error) {
	const padding = audio.Rate / 10 // MP3 adds silence at both ends
	loop := Loop{slices.Clone(r.Channel(0)), slices.Clone(r.Channel(1))}
	if len(loop[0]) < audio.Rate {
		return Loop{}, errors.New("an ambience needs at least 1s of sound")
	}
	for n, c := range loop {
		c = c[padding : len(c)-padding]
		fade := min(2*audio.Rate, len(c)/4)
		body, tail := c[:len(c)-fade], c[len(c)-fade:]
		for i := range tail {
			in, out := math.Sincos(math.Pi / 2 * float64(i) / float64(fade))
			body[i] = body[i]*float32(in) + tail[i]*float32(out)
		}
		loop[n] = body
	}
	level := max(loop.mono().RMS(), loop[0].RMS()/2)
	if level < audio.Gain(-70) {
		return Loop{}, audio.ErrSilent
	}
	for _, c := range loop {
		c.Scale(audio.Gain(Level) / level)
	}
	return loop, nil
}

func (l Loop) mono() audio.Clip {
	c := make(audio.Clip, len(l[0]))
	for i := range c {
		c[i] = (l[0][i] + l[1][i]) / 2
	}
	return c
}

// Masks reports whether the loop always has enough of the band from 1 to 8 kHz
// to hide a rustle.
func (l Loop) Masks() bool {
	const window, least = audio.Rate / 10, -40
	for part := range slices.Chunk(l.mono().Filtered(audio.HighPass(1000), audio.LowPass(8000)), window) {
		if len(part) == window && part.RMS() < audio.Gain(least) {
			return false
		}
	}
	return true
}

// Play streams the loop for ever, from a place that the seed picks.
func (l Loop) Play(seed uint64) beep.Streamer {
	at := int(seed % uint64(len(l[0])))
	return beep.StreamerFunc(func(frames [][2]float64) (int, bool) {
		for i := range frames {
			frames[i] = [2]float64{float64(l[0][at]), float64(l[1][at])}
			if at++; at == len(l[0]) {
				at = 0
			}
		}
		return len(frames), true
	})
}
