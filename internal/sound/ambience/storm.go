package ambience

import (
	"math"

	"deceivers/internal/sound/audio"
)

// storm is rain on a window and in a gutter, with gusts and thunder.
func storm(d dice) []layer {
	gusty := gusts(d, 3, 0.25)
	return []layer{
		gusty(texture(d, span{-47.5, -39.5}, patter)),
		gusty(scatter(d, span{10, 45}, span{-17, -15}, variants(d, 32, dropOnGlass))),
		scatter(d, span{2.5, 7}, span{-34, -29}, variants(d, 24, dripInGutter)),
		wind(d, 200, 420, 2.5, span{-20, -14}),
		scatter(d, span{0.06, 0.06}, span{-20, -9}, variants(d, 3, thunder)),
	}
}

// impacts is a grain of many small knocks, most faint and a few not, ringing through some filters. Its RMS is 1.
func impacts(d dice, perSecond float64, filters ...audio.Filter) audio.Clip {
	c := make(audio.Clip, frames(grainSeconds))
	for range int(perSecond * grainSeconds) {
		at := d.IntN(len(c))
		size := d.between(-1, 1)
		c[at] += float32(size * size * size * math.Sin(math.Pi*float64(at)/float64(len(c))))
	}
	c = c.Filtered(filters...)
	return c.Scale(1 / c.RMS())
}

func patter(d dice) audio.Clip {
	return impacts(d, 900, audio.BandPass(d.between(2600, 4200), 0.7), audio.LowPass(9000))
}

func dropOnGlass(d dice) audio.Clip {
	hz := d.between(2600, 6000)
	decay := d.between(0.0012, 0.003)
	modes := []mode{newMode(hz, decay, 1), newMode(hz*1.57, decay*0.6, 0.6), newMode(hz*0.37, decay*1.5, 0.2)}
	return draw(decay*9, func(_, _ float64) float64 { return ring(modes) })
}

// dripInGutter is a bubble, whose pitch rises as it dies.
func dripInGutter(d dice) audio.Clip {
	hz := d.between(650, 1250)
	decay := d.between(0.009, 0.02)
	return draw(decay*6, func(t, _ float64) float64 {
		return math.Sin(2*math.Pi*hz*t*(1+0.1*t/decay)) * math.Exp(-t/decay) * min(t/0.001, 1)
	})
}

// thunder tears before it rolls, and keeps enough above 400 Hz for a phone's speaker.
func thunder(d dice) audio.Clip {
	n := d.noise()
	roll := audio.LowPass(6)
	seconds := d.between(3.5, 5)
	body := audio.LowPass(170)
	tear := audio.BandPass(520, 0.9)
	edge := audio.LowPass(1100)
	return draw(seconds, func(t, share float64) float64 {
		x, y := n.pair()
		fading := 1 - share
		rolling := max(1+70*roll.Next(y), 0.15)
		rumble := body.Next(x) + edge.Next(tear.Next(x))*fading*1.3
		onset := min(t/0.18, 1)
		return rumble * rolling * onset * fading * math.Sqrt(fading)
	})
}
