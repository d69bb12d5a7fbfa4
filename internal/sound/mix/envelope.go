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
	const (
		ramp    = audio.Rate / 2
		rise    = audio.Rate * 9 / 10
		fall    = audio.Rate * 6 / 10
		longGap = audio.Rate * 3 / 2
	)
	e := envelope{{at: 0, value: Resting}}
	hold := func(from, to int, value float64) {
		last := &e[len(e)-1]
		gap := from - last.at
		if value == swollen {
			gap -= rise
		}
		switch {
		case gap > longGap: // a short gap stays low, or the sound would pump
			e = append(e, point{at: last.at + max(ramp, int(fall*last.value)), value: Resting})
			e = append(e, point{at: from - max(ramp, int(rise*value)), value: Resting})
		case value > last.value && len(e) > 1:
			last.at = max(min(last.at, from-rise), e[len(e)-2].at)
		case value < last.value:
			from = min(max(from, last.at+fall), to)
		}
		e = append(e, point{at: from, value: value}, point{at: to, value: value})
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
	return append(e, point{at: e[len(e)-1].at + rise, value: Resting})
}

func newFade(length narrator.Samples) envelope {
	const in, out = audio.Rate / 5, audio.Rate * 9 / 10
	return envelope{
		{at: 0, value: 0},
		{at: in, value: 1},
		{at: max(int(length)-out, in), value: 1},
		{at: max(int(length), in+1), value: 0},
	}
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
