// Package split cuts one long reading of a pack's lines into a clip for each.
//
// It goes by the pauses, by how long each line should take, and by how like it is
// to the same words in the inherited voice. What it is not sure of, it says.
package split

import (
	"cmp"
	"math"
	"regexp"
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
}

// A match is sure when every other is about 20 times less likely, and it fits in itself.
const leastMargin, worstFit = 3, 11

// Find looks for the lines in a recording, which is at a format's rate.
func Find(p *pack.Pack, lines []Line, recording audio.Clip, f audio.Format) (Result, error) {
	a := aligner{hearing: hear(recording, f.Rate), lines: expect(p, lines), unlikeness: map[match]float64{}}
	switch found := len(a.stretches); {
	case found < min(len(lines), 3):
		return Result{}, problem.BadInput.Errorf(
			"no pauses were found in the recording: leave a second or two of quiet after each line",
		)
	case found > 12*len(lines)+300:
		return Result{}, problem.BadInput.Errorf("the recording has far more in it than these %d lines", len(lines))
	}
	normalise(a.hearing)
	matches, margins := a.solve()
	var r Result
	found := 0
	sure := 0
	last := 0
	for i, m := range matches {
		cut := a.cut(m)
		cut.Line = lines[i]
		switch {
		case m.skipped():
			cut.Doubt = NotFound
		case margins[i] < leastMargin || a.cost(m) > worstFit:
			cut.Doubt = Unsure
		case i > 0 && a.repeats(m, matches[i-1]), i+1 < len(matches) && a.repeats(m, matches[i+1]):
			cut.Doubt = Unsure
		default:
			sure++
		}
		if !m.skipped() {
			found++
		}
		if m.from > last && a.frames(last, m.from)*frame.Seconds() > 0.7 {
			r.Strays = append(r.Strays, a.cut(match{from: last, to: m.from}))
		}
		r.Cuts = append(r.Cuts, cut)
		last = max(last, m.to)
	}
	// With other words, or among so many misses, what seems to fit may be chance.
	if a.otherWords || 2*sure < found || 4*sure < len(lines) {
		for i := range r.Cuts {
			r.Cuts[i].Doubt = cmp.Or(r.Cuts[i].Doubt, Unsure)
		}
	}
	return r, nil
}

// cut takes in a little of the quiet on each side, for the soft ends of words.
func (a *aligner) cut(m match) Cut {
	const margin = 12
	seconds := func(frames int) float64 { return (time.Duration(frames) * frame).Seconds() }
	before := 0
	after := len(a.levels)
	if m.from > 0 {
		before = a.stretches[m.from-1].to + 2
	}
	if m.to < len(a.stretches) {
		after = a.stretches[m.to].from - 2
	}
	if m.skipped() {
		return Cut{Start: seconds(before), End: seconds(before)}
	}
	return Cut{
		Start: seconds(max(a.stretches[m.from].from-margin, before)),
		End:   seconds(min(a.stretches[m.to-1].to+margin, after)),
	}
}

var sentenceEnd = regexp.MustCompile(`[.!?…。]+(\s|$)`)

func expect(p *pack.Pack, lines []Line) []expected {
	all := make([]expected, len(lines))
	models := make([]hearing, len(lines))
	for i, line := range lines {
		all[i] = expected{
			frames:    0.85 * float64(pack.SpeakingTime(line.Text)/frame),
			sentences: len(sentenceEnd.FindAllString(line.Text, -1)),
		}
		for _, take := range cmp.Or(p.Base, p).Spoken(line.ID) {
			if take.Words != line.Text {
				continue
			}
			if clip, err := take.Clip.Samples(); err == nil { // without it there is still the length
				models[i] = hear(slices.Concat(clip, make(audio.Clip, len(clip)/4)), audio.Rate)
			}
		}
	}
	normalise(models...)
	var heard, guessed float64
	for i, h := range models {
		all[i].model = h.spoken(0, len(h.stretches))
		if all[i].model != nil {
			heard += float64(len(all[i].model))
			guessed += all[i].frames
		}
	}
	for i := range all { // one voice's own habits count for half
		if all[i].model != nil {
			all[i].frames = math.Sqrt(all[i].frames * float64(len(all[i].model)) * guessed / heard)
		}
	}
	return all
}
