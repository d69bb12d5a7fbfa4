package ambience

import (
	"slices"

	"deceivers/internal/sound/audio"
)

// mansion is a fire, a long-case clock, old timber and wind in the chimney, in a bare hall.
func mansion(d dice) []layer {
	flaring := gusts(d, 1.3, 0.2)
	return []layer{
		flaring(texture(d, span{-52, -38}, flames)),
		flaring(scatter(d, span{6, 55}, span{-24, -18}, variants(d, 32, crackle))),
		scatter(d, span{1, 2.5}, span{-17, -15}, variants(d, 10, loudCrackle)),
		clock(d),
		wind(d, 370, 600, 9, span{-7, -1}),
		scatter(d, span{0.11, 0.11}, span{-21, -17}, variants(d, 4, timber)),
	}
}

func clock(d dice) layer {
	tick := echoing(knock(d, 1050, 0.007), 0.6, 0.3)
	tock := echoing(knock(d, 780, 0.009), 0.6, 0.3)
	return caller(d, habit{every: 1, joins: -1}, span{-17, -12}, tick, tock)
}

func loudCrackle(d dice) audio.Clip { return echoing(crackle(d), 0.45, 0.5) }

// flames flutter, and are darker than rain.
func flames(d dice) audio.Clip {
	return impacts(d, 900, audio.HighPass(400), audio.LowPass(d.between(1400, 2100)))
}

func crackle(d dice) audio.Clip {
	return burst(d, d.between(1000, 2600), 1.3, d.between(0.0004, 0.0018)).Filtered(audio.LowPass(5000))
}

// timber is a beam that takes the strain, slower and lower than a chair.
func timber(d dice) audio.Clip {
	return echoing(strain(d, d.between(0.7, 1.3), d.between(300, 440), d.between(14, 24), d.between(30, 55)), 0.7, 0.3)
}

// echoing returns a sound as it is heard in a room that rings for so many seconds,
// by Schroeder's combs and all-passes.
func echoing(dry audio.Clip, seconds, wet float64) audio.Clip {
	dry = append(dry, make(audio.Clip, frames(seconds))...)
	room := make(audio.Clip, len(dry))
	for _, delay := range []int{1427, 1783, 1973, 2099} {
		comb := slices.Clone(dry)
		feedback := float32(audio.Gain(-45 * float64(delay) / float64(frames(seconds))))
		for i := delay; i < len(comb); i++ {
			comb[i] += feedback * comb[i-delay]
			room[i] += comb[i-delay]
		}
	}
	for _, delay := range []int{557, 241, 83} {
		in := slices.Clone(room)
		for i := delay; i < len(room); i++ {
			room[i] = in[i-delay] + 0.7*(room[i-delay]-in[i])
		}
	}
	for i, s := range room.Filtered(audio.LowPass(3500)) {
		dry[i] += s * float32(wet)
	}
	return dry
}
