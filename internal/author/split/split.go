// Package split cuts one long reading of a pack's lines into a clip for each.
//
// It compares the reading with the same words in a synthetic voice, and learns the reader's
// own voice as it goes. A line is matched only if its sound says so: lengths are no evidence.
package split

import (
	"slices"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// A Line is one of those to be read aloud.
type Line struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// A Doubt is why a cut should not be kept unheard.
type Doubt string

// The doubts.
const (
	NotFound Doubt = "not-found"
	Unsure   Doubt = "unsure"
)

// A Cut is where a line is in the recording, in seconds. One that was not found has no length.
type Cut struct {
	Line
	Start float64 `json:"start"`
	End   float64 `json:"end"`
	Doubt Doubt   `json:"doubt,omitempty"`
	// ByHand says that a person has set it since, so no search may move it.
	ByHand bool `json:"byHand,omitempty"`
}

// Of returns the cut's part of a recording, as a copy.
func (c Cut) Of(recording audio.Clip) audio.Clip {
	at := func(seconds float64) int { return min(max(int(seconds*audio.Rate), 0), len(recording)) }
	return slices.Clone(recording[at(c.Start):max(at(c.Start), at(c.End))])
}

// A Result has a cut for every line, and the speech between them that belongs to none.
type Result struct {
	Cuts   []Cut `json:"cuts"`
	Strays []Cut `json:"strays"`
	// Unchecked says that some lines are unsure only because no synthetic voice could say their words.
	Unchecked bool `json:"unchecked,omitempty"`
}

// A Sketcher says some words in any synthetic voice. It fails where there is none.
type Sketcher func(text string) (audio.Clip, error)

// Find looks for the lines in a recording, which is at a format's rate.
func Find(p *pack.Pack, lines []Line, sketch Sketcher, recording audio.Clip, f audio.Format) (Result, error) {
	a := &aligner{hearing: hear(recording, f.Rate)}
	switch found := len(a.stretches); {
	case found < min(len(lines), 3):
		return Result{}, problem.BadInput.Errorf(
			"no pauses were found in the recording: leave a second or two of quiet after each line",
		)
	case found > 16*len(lines)+400:
		return Result{}, problem.BadInput.Errorf("the recording has far more in it than these %d lines", len(lines))
	}
	normalise(a.sounds)
	var synthetic *voice
	a.models, synthetic = modelsOf(p, lines, sketch)
	j := newJudge(a, lines, a.solve(synthetic))
	j.takeLastReadings()

	var r Result
	for line, doubt := range j.doubts() {
		cut := a.cut(j.runs[line])
		cut.Line = lines[line]
		cut.Doubt = doubt
		r.Cuts = append(r.Cuts, cut)
		r.Unchecked = r.Unchecked || !j.hasModel(line)
		if stray := j.before(line); doubt != NotFound && time.Duration(len(a.spoken(stray)))*frame > shortestStray {
			r.Strays = append(r.Strays, a.cut(stray))
		}
	}
	return r, nil
}

const shortestStray = 700 * time.Millisecond

// cut takes in a little of the quiet on each side, for the soft ends of words.
func (h hearing) cut(r run) Cut {
	const margin = 12
	seconds := func(frames int) float64 { return (time.Duration(frames) * frame).Seconds() }
	if r.isEmpty() && r.from == 0 {
		return Cut{}
	}
	end := min(h.stretches[r.to-1].to+min(margin, h.pauseBefore(r.to)*2/3), h.frames)
	if r.isEmpty() {
		return Cut{Start: seconds(end), End: seconds(end)}
	}
	start := max(h.stretches[r.from].from-min(margin, h.pauseBefore(r.from)/2), 0)
	return Cut{Start: seconds(start), End: seconds(end)}
}
