package narrator

import (
	"slices"
	"time"

	"deceivers/internal/scene"
	"deceivers/internal/scripting"
)

// A sentence with no more than this to go has been understood.
const lastSyllable = 400 * time.Millisecond

// After returns the timeline, led by the instructions that are lost when it cuts another off at some point.
// Those are its sentences that last at least so long. Remarks are dropped, and no name leads into a night.
func (tl Timeline) After(cut Timeline, at Samples, least scripting.Until) Timeline {
	if len(tl.Cues) == 0 {
		return tl
	}
	start := tl.Cues[0].Start
	now := start
	var cues []Cue
	for _, s := range cut.sentences() {
		first := s[0]
		end := s[len(s)-1].End()
		unheard := first.Kind == Say && !first.Remark && end-SamplesIn(lastSyllable) > at
		hushed := tl.Moment.Scene == string(scene.Night) && slices.ContainsFunc(s, Cue.isName)
		if unheard && first.Until.Lasts(least) && !hushed {
			cues = append(cues, shifted(s, now-first.Start)...)
			now += end - first.Start + SamplesIn(breath)
		}
	}
	tl.Cues = append(cues, shifted(tl.Cues, now-start)...)
	tl.Length += now - start
	return tl
}

func shifted(cues []Cue, by Samples) []Cue {
	cues = slices.Clone(cues)
	for i := range cues {
		cues[i].Start += by
	}
	return cues
}
