package ambience

import (
	"math"

	"deceivers/internal/sound/audio"
)

// storm is rain on a window and in a gutter, with gusts and thunder.
func storm(s synth) []layer {
	gusty := gusts(s, 3, 0.25)
	return []layer{
		gusty(texture(s, span{-47.5, -39.5}, patter)),
		gusty(scatter(s, span{10, 45}, span{-17, -15}, variants(s, 32, dropOnGlass))),
		scatter(s, span{2.5, 7}, span{-34, -29}, variants(s, 24, dripInGutter)),
		wind(s, 200, 420, 2.5, span{-20, -14}),
		scatter(s, span{0.06, 0.06}, span{-20, -9}, variants(s, 3, thunder)),
	}
}

// impacts is a grain of many small knocks, most faint and a few not, ringing through some filters. Its RMS is 1.
func impacts(s synth, perSecond float64, filters ...audio.Filter) audio.Clip {
	c := make(audio.Clip, s.FramesIn(grainSeconds))
	for range int(perSecond * grainSeconds) {
		at := s.IntN(len(c))
		size := s.between(-1, 1)
		c[at] += float32(size * size * size * math.Sin(math.Pi*float64(at)/float64(len(c))))
	}
	c = c.Filtered(filters...)
	return c.Scale(1 / c.RMS())
}

func patter(s synth) audio.Clip {
	return impacts(s, 900, s.BandPass(s.between(2600, 4200), 0.7), s.LowPass(9000))
}

func dropOnGlass(s synth) audio.Clip {
	hz := s.between(2600, 6000)
	decay := s.between(0.0012, 0.003)
	modes := []mode{newMode(s, hz, decay, 1), newMode(s, hz*1.57, decay*0.6, 0.6), newMode(s, hz*0.37, decay*1.5, 0.2)}
	return draw(s, decay*9, func(_, _ float64) float64 { return ring(modes) })
}

// dripInGutter is a bubble, whose pitch rises as it dies.
func dripInGutter(s synth) audio.Clip {
	hz := s.between(650, 1250)
	decay := s.between(0.009, 0.02)
	fade := dying(s, decay)
	return draw(s, decay*6, func(t, _ float64) float64 {
		return math.Sin(2*math.Pi*hz*t*(1+0.1*t/decay)) * fade() * atMostOne(t/0.001)
	})
}

// thunder tears before it rolls, and keeps enough above 400 Hz for a phone's speaker.
func thunder(s synth) audio.Clip {
	n := s.noise()
	roll := s.LowPass(6)
	seconds := s.between(3.5, 5)
	body := s.LowPass(170)
	tear := s.BandPass(520, 0.9)
	edge := s.LowPass(1100)
	return draw(s, seconds, func(t, share float64) float64 {
		x, y := n.pair()
		fading := 1 - share
		rolling := atLeast(0.15, 1+70*roll.Next(y))
		rumble := body.Next(x) + edge.Next(tear.Next(x))*fading*1.3
		onset := atMostOne(t / 0.18)
		return rumble * rolling * onset * fading * math.Sqrt(fading)
	})
}
