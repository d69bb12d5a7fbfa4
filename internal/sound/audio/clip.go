package audio

import (
	"errors"
	"math"
	"slices"
)

// A Clip is mono audio at [Rate].
type Clip []float32

// VoiceLoudness is the level of every line, in LUFS.
const VoiceLoudness = -16

// ceiling leaves room for the ambience, and for peaks that encoding adds.
const ceiling = 0.6

// ErrSilent reports a recording with nothing to hear.
var ErrSilent = errors.New("the recording is silent: record it again")

// Gain converts decibels to a factor.
func Gain(dB float64) float64 { return math.Pow(10, dB/20) }

// RMS returns the root of the mean square.
func (c Clip) RMS() float64 {
	sum := 0.0
	for _, s := range c {
		sum += float64(s) * float64(s)
	}
	return math.Sqrt(sum / float64(max(len(c), 1)))
}

// Peak returns the size of the largest sample.
func (c Clip) Peak() float64 {
	var peak float32
	for _, s := range c {
		peak = max(peak, s, -s)
	}
	return float64(peak)
}

// Scale multiplies the clip in place, and returns it.
func (c Clip) Scale(gain float64) Clip {
	for i := range c {
		c[i] *= float32(gain)
	}
	return c
}

// Loudness returns the gated loudness of ITU-R BS.1770, in LUFS, of the clip
// played on both channels.
func (c Clip) Loudness() float64 {
	const block, hop = Rate * 4 / 10, Rate / 10
	weighted := c.Filtered(
		Filter{b0: 1.53512485958697, b1: -2.69169618940638, b2: 1.19839281085285, a1: -1.69065929318241, a2: 0.73248077421585},
		Filter{b0: 1, b1: -2, b2: 1, a1: -1.99004745483398, a2: 0.99007225036621})
	var powers []float64
	for at := 0; at == 0 || at+block <= len(c); at += hop {
		powers = append(powers, 2*math.Pow(weighted[at:min(at+block, len(c))].RMS(), 2))
	}
	meanAbove := func(gate float64) float64 {
		sum, n := 0.0, 0
		for _, p := range powers {
			if p > gate {
				sum, n = sum+p, n+1
			}
		}
		return sum / float64(max(n, 1))
	}
	return -0.691 + 10*math.Log10(meanAbove(meanAbove(1e-10)/10))
}

// Levelled returns the clip without rumble or silence at its ends, at the
// given loudness, with its peaks held down.
func (c Clip) Levelled(lufs float64) (Clip, error) {
	if len(c) == 0 {
		return nil, ErrSilent
	}
	// Starting from the first sample keeps an offset from becoming a click.
	centred := make(Clip, len(c))
	for i, s := range c {
		centred[i] = s - c[0]
	}
	c = centred.Filtered(HighPass(40))
	if c.Peak() < Gain(-60) {
		return nil, ErrSilent
	}
	c = slices.Clone(c.trimmed())
	for range 3 { // limiting takes a little loudness away again
		loudness := c.Loudness()
		if math.IsInf(loudness, 0) {
			return nil, ErrSilent
		}
		c.Scale(Gain(lufs - loudness)).limit()
	}
	fade := min(Rate/200, len(c)/2)
	for i := range fade {
		c[i] *= float32(i) / float32(fade)
		c[len(c)-1-i] *= float32(i) / float32(fade)
	}
	return c, nil
}

// trimmed cuts what stays near the room's noise, or far below the speech.
func (c Clip) trimmed() Clip {
	const frame, before, after = Rate / 100, 3, 6
	var levels []float64
	for part := range slices.Chunk(c, frame) {
		levels = append(levels, part.RMS())
	}
	sorted := slices.Sorted(slices.Values(levels))
	loudest, room := sorted[len(sorted)-1], sorted[len(sorted)/10]
	threshold := min(max(loudest*Gain(-48), room*Gain(8)), loudest*Gain(-22))
	first := onset(levels, threshold)
	slices.Reverse(levels)
	last := max(len(levels)-onset(levels, threshold), first+1)
	return c[max(first-before, 0)*frame : min((last+after)*frame, len(c))]
}

// onset returns the first level that is heard, passing over a lone click such as a button's.
func onset(levels []float64, threshold float64) int {
	const span, lasting = 35, 7
	heard := func(level float64) bool { return level >= threshold }
	for i, level := range levels {
		count := 0
		for _, next := range levels[i:min(i+span, len(levels))] {
			if heard(next) {
				count++
			}
		}
		if heard(level) && count >= lasting {
			return i
		}
	}
	return slices.IndexFunc(levels, heard)
}

// limit eases the gain down ahead of each peak and back up after it.
func (c Clip) limit() {
	const attack, release = 1.0 / (0.01 * Rate), 1.0 / (0.1 * Rate)
	gains := make([]float32, len(c))
	gain := float32(1)
	for i, s := range slices.Backward(c) {
		gain = min(gain+attack, ceiling/max(s, -s, ceiling))
		gains[i] = gain
	}
	gain = 1
	for i := range c {
		gain = min(gain+release, gains[i])
		c[i] *= gain
	}
}
