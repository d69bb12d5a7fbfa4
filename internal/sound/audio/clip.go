package audio

import (
	"math"
	"slices"

	"deceivers/internal/problem"
)

// A Clip is mono audio. It is at [Rate], unless it was made for another [Format].
type Clip []float32

// VoiceLoudness is the level of every line, in LUFS.
const VoiceLoudness = -16

// ceiling leaves room for the ambience, and for peaks that encoding adds.
const ceiling = 0.6

// ErrSilent reports a recording with nothing to hear.
var ErrSilent = problem.BadInput.Errorf("the recording is silent: record it again")

// Gain converts decibels to a factor.
func Gain(dB float64) float64 {
	return math.Exp(dB * (math.Ln10 / 20)) // cheaper than a power, and every block of a night asks for several
}

// RMS returns the root of the mean square.
func (c Clip) RMS() float64 {
	sum := 0.0
	rest := c
	for ; len(rest) >= stride; rest = rest[stride:] {
		sum += float64(rest.strideEnergy())
	}
	for _, s := range rest {
		sum += float64(s) * float64(s)
	}
	return math.Sqrt(sum / float64(max(len(c), 1)))
}

// Peak returns the size of the largest sample.
func (c Clip) Peak() float64 {
	var peak float32
	for _, s := range c {
		if s*s > peak*peak { // several times quicker than max
			peak = max(s, -s)
		}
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
	const hop, hops = Rate / 10, 4
	shelf := Filter{
		b0: 1.53512485958697,
		b1: -2.69169618940638,
		b2: 1.19839281085285,
		a1: -1.69065929318241,
		a2: 0.73248077421585,
	}
	highPass := Filter{b0: 1, b1: -2, b2: 1, a1: -1.99004745483398, a2: 0.99007225036621}
	var energies, powers []float64
	for part := range slices.Chunk(c, hop) {
		sum := 0.0
		for _, s := range part {
			x := highPass.Next(shelf.Next(float64(s) + tiny))
			sum += x * x
		}
		energies = append(energies, sum)
	}
	for at := 0; at == 0 || (at+hops)*hop <= len(c); at++ {
		sum := 0.0
		for _, e := range energies[at:min(at+hops, len(energies))] {
			sum += e
		}
		powers = append(powers, 2*sum/float64(min(max(len(c), 1), hops*hop)))
	}
	meanAbove := func(gate float64) float64 {
		sum := 0.0
		n := 0
		for _, p := range powers {
			if p > gate {
				sum += p
				n++
			}
		}
		return sum / float64(max(n, 1))
	}
	return -0.691 + 10*math.Log10(meanAbove(meanAbove(1e-10)/10))
}

// Levelled returns the clip without rumble or silence at its ends, at the
// given loudness, with its peaks held down. It works in place.
func (c Clip) Levelled(lufs float64) (Clip, error) {
	if len(c) == 0 {
		return nil, ErrSilent
	}
	// Starting from the first sample keeps an offset from becoming a click.
	offset := c[0]
	rumble := HighPass(40)
	for i, s := range c {
		c[i] = float32(rumble.Next(float64(s-offset) + tiny))
	}
	if c.Peak() < Gain(-60) {
		return nil, ErrSilent
	}
	c = c.trimmed()
	for range 3 { // limiting takes a little loudness away again
		loudness := c.Loudness()
		if math.IsInf(loudness, 0) {
			return nil, ErrSilent
		}
		c.Scale(Gain(lufs - loudness)).Limit()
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
	loudest := sorted[len(sorted)-1]
	room := sorted[len(sorted)/10]
	threshold := min(max(loudest*Gain(-48), room*Gain(8)), loudest*Gain(-26))
	first := onset(levels, threshold)
	slices.Reverse(levels)
	last := max(len(levels)-onset(levels, threshold), first+1)
	return c[max(first-before, 0)*frame : min((last+after)*frame, len(c))]
}

// onset returns the first level that is heard. It passes over one lone click, such
// as a button's, where silence and then a lasting sound follow. Several are meant.
func onset(levels []float64, threshold float64) int {
	const click, silence, span, lasting = 15, 15, 35, 7
	heard := func(level float64) bool { return level >= threshold }
	count := func(from, frames int) (n int) {
		for _, level := range levels[min(from, len(levels)):min(from+frames, len(levels))] {
			if heard(level) {
				n++
			}
		}
		return n
	}
	first := slices.IndexFunc(levels, heard)
	after := min(first+click, len(levels))
	gap := slices.IndexFunc(levels[after:], heard)
	if count(first, click) < lasting && gap >= silence && count(after+gap, span) >= lasting {
		return after + gap
	}
	return first
}

// Limit eases the gain down ahead of each peak and back up after it, in place.
func (c Clip) Limit() {
	if c.Peak() <= ceiling {
		return
	}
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
