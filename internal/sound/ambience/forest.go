package ambience

import (
	"math"

	"deceivers/internal/sound/audio"
)

// forest is a chorus of crickets and frogs, which more of them join as it swells, with leaves and an owl.
func forest(s synth) []layer {
	layers := []layer{
		gusts(s, 3.5, 0.3)(texture(s, span{-54, -40}, leaves)),
		wind(s, 150, 300, 1.5, span{-24, -18}),
		scatter(s, span{0.06, 0.06}, span{-32, -29}, variants(s, 3, owl)),
	}
	for i, joins := range []float64{-1, -1, 0.2, 0.55, 0.8} {
		hz := 4250 + 170*float64(i) + s.between(-60, 60)
		every := s.between(0.38, 0.7)
		level := span{-34 - float64(i), -30 - float64(i)}
		layers = append(layers, caller(s, habit{every: every, joins: joins, rests: true}, level, chirp(s, hz, 3+i%2)))
	}
	for _, joins := range []float64{-1, 0.5} { // tree crickets
		every := s.between(0.9, 1.3)
		trill := chirp(s, s.between(2950, 3300), 26)
		layers = append(layers, caller(s, habit{every: every, joins: joins, rests: true}, span{-43, -37}, trill))
	}
	for i, joins := range []float64{-1, -1, 0.35, 0.7} {
		hz := []float64{1850, 700, 2050, 1700}[i]
		every := s.between(0.8, 1.7)
		croaks := []audio.Clip{frog(s, hz), frog(s, hz*1.04)}
		layers = append(layers, caller(s, habit{every: every, joins: joins, rests: true}, span{-32, -27}, croaks...))
	}
	return layers
}

func leaves(s synth) audio.Clip {
	return impacts(s, 5000, s.HighPass(2200), s.BandPass(s.between(3600, 5600), 0.7), s.LowPass(9000))
}

// chirp is so many strokes of a cricket's wing.
func chirp(s synth, hz float64, strokes int) audio.Clip {
	wing := []mode{newMode(s, hz, math.Inf(1), 1)}
	return draw(s, 0.034*float64(strokes), func(_, share float64) float64 {
		_, stroke := math.Modf(share * float64(strokes))
		return ring(wing) * arch(stroke*1.3) * atMostOne(arch(share)*3)
	})
}

// frog is two syllables of quick pulses in a throat.
func frog(s synth, hz float64) audio.Clip {
	throat := []audio.Filter{s.BandPass(hz, 9), s.BandPass(hz, 7)}
	rate := s.between(55, 95)
	phase := 0.0
	return draw(s, s.between(0.3, 0.42), func(_, share float64) float64 {
		pulse := 0.0
		phase += rate * (1 + share/3) / s.rate
		if phase >= 1 {
			phase = 0
			pulse = 1
		}
		return throat[1].Next(throat[0].Next(pulse)) * (arch(share/0.5) + arch((share-0.62)/0.38))
	})
}

func owl(s synth) audio.Clip {
	hz := s.between(470, 540)
	phase := 0.0
	return echoing(s, draw(s, 1.9, func(t, _ float64) float64 {
		hoot := arch(t/0.4) + arch((t-0.75)/0.16)*0.6 + arch((t-1)/0.9)
		phase += 2 * math.Pi * hz * (0.93 + 0.07*hoot) / s.rate
		return hoot * hoot * math.Sin(phase)
	}), 0.6, 0.12)
}
