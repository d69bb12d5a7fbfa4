package mix

import (
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// The ambience's gain under speech, at rest and while a role acts.
var ducked, resting, swollen = audio.Gain(-9), audio.Gain(-4), 1.0

// An envelope is the ambience's gain over time: straight lines between points.
// It depends on the timeline alone.
type envelope []point

type point struct {
	at   int
	gain float64
}

func newEnvelope(tl narrator.Timeline) envelope {
	const fadeIn, fadeOut, ramp, longGap = audio.Rate / 5, audio.Rate * 9 / 10, audio.Rate / 2, audio.Rate * 5 / 4
	e := envelope{{0, 0}, {fadeIn, resting}}
	hold := func(from, to int, gain float64) {
		if last := e[len(e)-1].at; from-last > longGap { // a short gap stays low, or the sound would pump
			e = append(e, point{last + ramp, resting}, point{from - ramp, resting})
		}
		e = append(e, point{from, gain}, point{to, gain})
	}
	for _, cue := range tl.Cues {
		switch cue.Kind {
		case narrator.Say:
			hold(int(cue.Start), int(cue.End()), ducked)
		case narrator.Act:
			hold(int(cue.Start), int(cue.End()), swollen)
		default:
		}
	}
	hold(int(tl.Length)-fadeOut, int(tl.Length)-fadeOut, e[len(e)-1].gain)
	return append(e, point{int(tl.Length), 0})
}

// at must be asked about times in order.
func (e *envelope) at(t int) float64 {
	for len(*e) > 1 && (*e)[1].at <= t {
		*e = (*e)[1:]
	}
	if len(*e) == 1 {
		return 0
	}
	a, b := (*e)[0], (*e)[1]
	return a.gain + (b.gain-a.gain)*float64(t-a.at)/float64(b.at-a.at)
}
