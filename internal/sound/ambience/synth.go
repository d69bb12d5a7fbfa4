package ambience

import (
	"math"
	"math/rand/v2"

	"deceivers/internal/sound/audio"
)

// A synth is what every sound here is made from: a format, and chance.
type synth struct {
	audio.Format
	*rand.Rand
	rate float64 // the format's
}

func newSynth(f audio.Format, seed, stream uint64) synth {
	return synth{Format: f, Rand: rand.New(rand.NewPCG(seed, stream)), rate: float64(f.Rate)}
}

func (s synth) between(low, high float64) float64 { return low + (high-low)*s.Float64() }

// noise has the same strength in any band, whatever the rate.
func (s synth) noise() noise {
	return noise{state: s.Uint64() | 1, scale: math.Sqrt(s.rate/audio.Rate) / (1 << 31)}
}

// noise is a xorshift generator: math/rand is too slow to call for every sample.
type noise struct {
	state uint64
	scale float64
}

// pair returns two independent samples, within -1 and 1.
func (n *noise) pair() (float64, float64) {
	bits := n.step()
	return float64(int32(bits)) * n.scale, float64(int32(bits>>32)) * n.scale
}

func (n *noise) next() float64 { return float64(int32(n.step())) * n.scale }

func (n *noise) step() uint64 {
	n.state ^= n.state << 13
	n.state ^= n.state >> 7
	n.state ^= n.state << 17
	return n.state
}
