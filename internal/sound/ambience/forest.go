package ambience

import (
	"math"

	"deceivers/internal/sound/audio"
)

// forest is a chorus of crickets and frogs, which more of them join as it swells, with leaves and an owl.
func forest(d dice) []layer {
	layers := []layer{
		gusts(d, 3.5, 0.3)(texture(d, span{-54, -40}, leaves)),
		wind(d, 150, 300, 1.5, span{-24, -18}),
		scatter(d, span{0.06, 0.06}, span{-32, -29}, variants(d, 3, owl)),
	}
	for i, joins := range []float64{-1, -1, 0.2, 0.55, 0.8} {
		hz := 4250 + 170*float64(i) + d.between(-60, 60)
		every := d.between(0.38, 0.7)
		level := span{-34 - float64(i), -30 - float64(i)}
		layers = append(layers, caller(d, habit{every: every, joins: joins, rests: true}, level, chirp(hz, 3+i%2)))
	}
	for _, joins := range []float64{-1, 0.5} { // tree crickets
		every := d.between(0.9, 1.3)
		trill := chirp(d.between(2950, 3300), 26)
		layers = append(layers, caller(d, habit{every: every, joins: joins, rests: true}, span{-43, -37}, trill))
	}
	for i, joins := range []float64{-1, -1, 0.35, 0.7} {
		hz := []float64{1850, 700, 2050, 1700}[i]
		every := d.between(0.8, 1.7)
		croaks := []audio.Clip{frog(d, hz), frog(d, hz*1.04)}
		layers = append(layers, caller(d, habit{every: every, joins: joins, rests: true}, span{-32, -27}, croaks...))
	}
	return layers
}

func leaves(d dice) audio.Clip {
	return impacts(d, 5000, audio.HighPass(2200), audio.BandPass(d.between(3600, 5600), 0.7), audio.LowPass(9000))
}

// chirp is so many strokes of a cricket's wing.
func chirp(hz float64, strokes int) audio.Clip {
	wing := []mode{newMode(hz, math.Inf(1), 1)}
	return draw(0.034*float64(strokes), func(_, share float64) float64 {
		_, stroke := math.Modf(share * float64(strokes))
		return ring(wing) * arch(stroke*1.3) * min(arch(share)*3, 1)
	})
}

// frog is two syllables of quick pulses in a throat.
func frog(d dice, hz float64) audio.Clip {
	throat := []audio.Filter{audio.BandPass(hz, 9), audio.BandPass(hz, 7)}
	rate := d.between(55, 95)
	phase := 0.0
	return draw(d.between(0.3, 0.42), func(_, share float64) float64 {
		pulse := 0.0
		phase += rate * (1 + share/3) / audio.Rate
		if phase >= 1 {
			phase = 0
			pulse = 1
		}
		return throat[1].Next(throat[0].Next(pulse)) * (arch(share/0.5) + arch((share-0.62)/0.38))
	})
}

func owl(d dice) audio.Clip {
	hz := d.between(470, 540)
	phase := 0.0
	return echoing(draw(1.9, func(t, _ float64) float64 {
		hoot := arch(t/0.4) + arch((t-0.75)/0.16)*0.6 + arch((t-1)/0.9)
		phase += 2 * math.Pi * hz * (0.93 + 0.07*hoot) / audio.Rate
		return hoot * hoot * math.Sin(phase)
	}), 0.6, 0.12)
}
