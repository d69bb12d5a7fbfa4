// Package ambience makes the sounds that are not speech: the weather and rooms
// that hide the rustle of players, the decoy noises, and the bells.
//
// An ambience is computed as it plays, so it has no loop and no seam. Each has
// a steady bright layer, because that is the band where cards and sleeves are heard.
package ambience

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
)

// Level is the RMS of an ambience's mono downmix at full swell, in dBFS.
const Level = -30

// A layer adds its part to each block in turn.
type layer func(*audio.Block)

var places = map[string]func(dice) []layer{
	"storm": func(d dice) []layer {
		return []layer{
			hiss(d, 2300, 0.125, 0.10),
			wind(d, 180, 520, 3, 0.40),
			scatter(d, 0.004, 0.06, 24, 0.05, raindrop),
			scatter(d, 9, 24, 3, 0.085, thunder),
		}
	},
	"forest": func(d dice) []layer {
		return []layer{
			hiss(d, 3000, 0.115, 0.20),
			wind(d, 140, 380, 1.2, 0.30),
			scatter(d, 0.55, 0.75, 1, 0.020, cricket),
			scatter(d, 0.9, 1.6, 2, 0.013, cricket),
			scatter(d, 0.15, 1.1, 8, 0.045, rustle),
			scatter(d, 7, 19, 3, 0.040, owl),
		}
	},
	"mansion": func(d dice) []layer {
		return []layer{
			hiss(d, 1900, 0.130, 0.12),
			wind(d, 70, 150, 0.9, 0.50),
			scatter(d, 0.005, 0.16, 24, 0.11, crackle),
			clock(d, 0.075),
			scatter(d, 8, 20, 3, 0.035, creak),
		}
	},
}

// Names lists the built-in ambiences.
func Names() []string { return slices.Sorted(maps.Keys(places)) }

// New returns the endless ambience of that name, or nil if there is none.
func New(name string, seed uint64) beep.Streamer {
	place := places[name]
	if place == nil {
		return nil
	}
	layers := place(newDice(seed, 1))
	return audio.Blocks(func(b *audio.Block) error {
		for _, add := range layers {
			add(b)
		}
		return nil
	})
}

type dice struct{ *rand.Rand }

func newDice(seed, stream uint64) dice { return dice{rand.New(rand.NewPCG(seed, stream))} }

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
