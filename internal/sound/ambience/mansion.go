package ambience

import (
	"slices"

	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// mansion is a fire, a long-case clock, old timber and wind in the chimney, in a bare hall.
func mansion(s synth) []layer {
	flaring := gusts(s, 1.3, 0.2)
	return []layer{
		flaring(texture(s, span{-52, -38}, flames)),
		flaring(scatter(s, span{6, 55}, span{-24, -18}, variants(s, 32, crackle))),
		scatter(s, span{1, 2.5}, span{-17, -15}, variants(s, 10, loudCrackle)),
		clock(s),
		wind(s, 370, 600, 9, span{-7, -1}),
		scatter(s, span{0.11, 0.11}, span{-21, -17}, variants(s, 4, timber)),
	}
}

func clock(s synth) layer {
	tick := echoing(s, knock(s, 1050, 0.007), 0.6, 0.3)
	tock := echoing(s, knock(s, 780, 0.009), 0.6, 0.3)
	return caller(s, habit{every: 1, joins: -1}, span{-17, -12}, tick, tock)
}

func loudCrackle(s synth) audio.Clip { return echoing(s, crackle(s), 0.45, 0.5) }

// flames flutter, and are darker than rain.
func flames(s synth) audio.Clip {
	return impacts(s, 900, s.HighPass(400), s.LowPass(s.between(1400, 2100)))
}

func crackle(s synth) audio.Clip {
	return burst(s, s.between(1000, 2600), 1.3, s.between(0.0004, 0.0018)).Filtered(s.LowPass(5000))
}

// timber is a beam that takes the strain, slower and lower than a chair.
func timber(s synth) audio.Clip {
	return echoing(
		s,
		strain(s, s.between(0.7, 1.3), s.between(300, 440), s.between(14, 24), s.between(30, 55)),
		0.7,
		0.3,
	)
}

// echoing returns a sound as it is heard in a room that rings for so many seconds,
// by Schroeder's combs and all-passes.
func echoing(s synth, dry audio.Clip, seconds, wet float64) audio.Clip {
	dry = append(dry, make(audio.Clip, s.FramesIn(seconds))...)
	room := make(audio.Clip, len(dry))
	for _, time := range []narrator.Samples{1427, 1783, 1973, 2099} {
		delay := s.Frames(time)
		comb := slices.Clone(dry)
		feedback := float32(audio.Gain(-45 * float64(delay) / float64(s.FramesIn(seconds))))
		for i := delay; i < len(comb); i++ {
			comb[i] += feedback * comb[i-delay]
			room[i] += comb[i-delay]
		}
	}
	for _, time := range []narrator.Samples{557, 241, 83} {
		delay := s.Frames(time)
		in := slices.Clone(room)
		for i := delay; i < len(room); i++ {
			room[i] = in[i-delay] + 0.7*(room[i-delay]-in[i])
		}
	}
	for i, echo := range room.Filtered(s.LowPass(3500)) {
		dry[i] += echo * float32(wet)
	}
	return dry
}
