package ambience

import "math/rand/v2"

type dice struct{ *rand.Rand }

func newDice(seed, stream uint64) dice { return dice{Rand: rand.New(rand.NewPCG(seed, stream))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func (d dice) noise() noise { return noise(d.Uint64() | 1) }

// noise is a xorshift generator: math/rand is too slow to call for every sample.
type noise uint64

// pair returns two independent samples from -1 to 1.
func (n *noise) pair() (float64, float64) {
	*n ^= *n << 13
	*n ^= *n >> 7
	*n ^= *n << 17
	return float64(int32(*n)) / (1 << 31), float64(int32(*n>>32)) / (1 << 31)
}

func (n *noise) next() float64 {
	x, _ := n.pair()
	return x
}
