package mix

import (
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// Resting is how far the ambience has swollen when nobody speaks or acts.
const Resting = 0.4

const ducked, swollen = 0, 1

// An envelope is a value over time: straight lines between points.
type envelope []point

type point struct {
	at    int
	value float64
}

// newSwell depends on the timeline alone. A turn's cover starts to come under the last
// word before it, and is not quite gone at the next, so that it never jumps.
func newSwell(tl narrator.Timeline) envelope {
	const ramp, rise, fall, longGap = audio.Rate / 2, audio.Rate * 9 / 10, audio.Rate * 6 / 10, audio.Rate * 3 / 2
	e := envelope{{0, Resting}}
	hold := func(from, to int, value float64) {
		switch last := &e[len(e)-1]; {
		case from-last.at > longGap+map[bool]int{true: rise}[value == swollen]: // a short gap stays low, or the sound would pump
			e = append(
				e,
				point{last.at + max(ramp, int(fall*last.value)), Resting},
				point{from - max(ramp, int(rise*value)), Resting},
			)
		case value > last.value && len(e) > 1:
			last.at = max(min(last.at, from-rise), e[len(e)-2].at)
		case value < last.value:
			from = min(max(from, last.at+fall), to)
		}
		e = append(e, point{from, value}, point{to, value})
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
	return append(e, point{e[len(e)-1].at + rise, Resting})
}

func newFade(length narrator.Samples) envelope {
	const in, out = audio.Rate / 5, audio.Rate * 9 / 10
	return envelope{{0, 0}, {in, 1}, {max(int(length)-out, in), 1}, {max(int(length), in+1), 0}}
}

// at must be asked about times in order.
func (e *envelope) at(t int) float64 {
	for len(*e) > 1 && (*e)[1].at <= t {
		*e = (*e)[1:]
	}
	if len(*e) == 1 {
		return (*e)[0].value
	}
	a := (*e)[0]
	b := (*e)[1]
	return a.value + (b.value-a.value)*float64(t-a.at)/float64(b.at-a.at)
}
