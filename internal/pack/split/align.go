package split

import (
	"cmp"
	"math"
	"slices"
)

// A match gives the stretches from one up to another to a line. With none, the line was skipped.
type match struct{ line, from, to int }

func (m match) skipped() bool { return m.from == m.to }

// givenTo is the same stretches as another line.
func (m match) givenTo(line int) match { return match{line: line, from: m.from, to: m.to} }

// An aligner finds the likeliest way to share the stretches out among the lines, in order.
// Its costs are roughly negative log-likelihoods.
type aligner struct {
	hearing
	lines []expected
	pause float64 // the usual one between lines, in frames

	pace       float64 // of this reader, against what is expected
	usual      float64 // unlikeness of a line to its own model; 0 while the models are not used
	unlikeness map[match]float64

	otherWords bool // the lines are hardly more like their own models than like any other
}

type expected struct {
	frames    float64 // of sound
	sentences int
	model     []sound // the same words in another voice, if there is such a recording
}

const (
	mostStretches = 14 // in one line
	cough         = 18 // has fewer frames than this, and a sentence more
)

// gap is the pause before a stretch, as a share of the usual one between lines.
func (a *aligner) gap(before int) float64 {
	if before == 0 || before == len(a.stretches) {
		return 1
	}
	return float64(a.stretches[before].from-a.stretches[before-1].to) / a.pause
}

func (a *aligner) frames(from, to int) (n float64) {
	for _, s := range a.stretches[from:to] {
		n += float64(s.to - s.from)
	}
	return n
}

func square(x float64) float64 { return x * x }

// cutCost is that of cutting at a pause, which is high for a short one. Each side of a cut pays half.
func (a *aligner) cutCost(before int) float64 { return 2 * square(min(math.Log(a.gap(before)/0.8), 0)) }

func (a *aligner) cost(m match) float64 {
	if m.skipped() && m.from == len(a.stretches) {
		return 4.5 // the reader has stopped early
	}
	if m.skipped() {
		return 7
	}
	line := a.lines[m.line]
	spread := 0.2
	off := math.Log(a.frames(m.from, m.to) / (line.frames * a.pace))
	if math.Abs(off) > 0.75 {
		return math.Inf(1)
	}
	if line.model != nil {
		spread = 0.15
	}
	cost := square(off/spread)/2 + a.cutCost(m.from) + a.cutCost(m.to)
	breaks := line.sentences - 1
	for i := m.from + 1; i < m.to; i++ {
		long := square(max(math.Log(a.gap(i)/0.5), 0))
		if min(a.frames(m.from, i), a.frames(i, m.to)) < cough {
			long *= 4
		} else if long > 0 && breaks > 0 {
			long /= 4
			breaks--
		}
		cost += 9 * long
	}
	if a.usual > 0 && line.model != nil && cost < 25 {
		cost += 45 * max(a.unlike(m)-a.usual, -0.04)
	}
	return cost
}

func (a *aligner) unlike(m match) float64 {
	if _, known := a.unlikeness[m]; !known {
		a.unlikeness[m] = unlikeness(a.spoken(m.from, m.to), a.lines[m.line].model)
	}
	return a.unlikeness[m]
}

// repeats reports whether a match seems to be its neighbour's words over again, as when
// one line of a like pair was read twice and the other not at all.
func (a *aligner) repeats(m, neighbour match) bool {
	own := a.lines[m.line].model
	other := a.lines[neighbour.line].model
	if neighbour.skipped() {
		return false
	}
	apart := unlikeness(a.spoken(m.from, m.to), a.spoken(neighbour.from, neighbour.to))
	if own == nil || other == nil {
		return apart < 0.05
	}
	likerTheOther := a.usual > 0 && a.unlike(m.givenTo(neighbour.line)) < a.unlike(m)-0.06
	return likerTheOther || apart < 0.7*unlikeness(own, other)
}

// strayCost is that of leaving stretches out before a line: little for a cough, or for talk before the first line or after the last.
func (a *aligner) strayCost(line, from, to int) float64 {
	cuts := a.cutCost(from) + a.cutCost(to)
	if line == 0 || line == len(a.lines) {
		return cuts + 1
	}
	if a.frames(from, to) < cough {
		return cuts + 0.2
	}
	return cuts + min(1+a.frames(from, to)*frame.Seconds()*4, 8)
}

// steps calls f for each thing that can follow so many lines and stretches. Its match is nil for stray sound.
func (a *aligner) steps(line, at int, f func(nextLine, next int, cost float64, m *match)) {
	most := mostStretches
	if line == 0 || line == len(a.lines) {
		most = len(a.stretches)
	}
	for to := at; to <= min(at+most, len(a.stretches)); to++ {
		if to > at {
			f(line, to, a.strayCost(line, at, to), nil)
		}
		if line < len(a.lines) && to <= at+mostStretches {
			m := match{line: line, from: at, to: to}
			f(line+1, to, a.cost(m), &m)
		}
	}
}

// align returns each line's match, how much worse the best way is that gives it any other, and the whole cost.
func (a *aligner) align() (best []match, margins []float64, total float64) {
	table := func() (t [][]float64) {
		for range len(a.lines) + 1 {
			t = append(t, slices.Repeat([]float64{math.Inf(1)}, len(a.stretches)+1))
		}
		return t
	}
	// By line and stretch: the least cost from the start to there, and from there to the end.
	since := table()
	until := table()
	since[0][0] = 0
	until[len(a.lines)][len(a.stretches)] = 0
	for line := len(a.lines); line >= 0; line-- {
		for at := len(a.stretches); at >= 0; at-- {
			a.steps(line, at, func(l, next int, cost float64, _ *match) {
				until[line][at] = min(until[line][at], cost+until[l][next])
			})
		}
	}
	best = make([]match, len(a.lines))
	margins = make([]float64, len(a.lines))
	total = until[0][0]
	for line := range a.lines {
		first := math.Inf(1)
		second := math.Inf(1)
		for at := range since[line] {
			a.steps(line, at, func(l, next int, cost float64, m *match) {
				since[l][next] = min(since[l][next], since[line][at]+cost)
				if whole := since[line][at] + cost + until[l][next]; m != nil && whole < first {
					best[line] = *m
					second = first
					first = whole
				} else if m != nil {
					second = min(second, whole)
				}
			})
		}
		margins[line] = second - first
	}
	return best, margins, total
}

func median(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}

// solve learns the reader's pace by lengths alone, and then adds the models if they can tell one line from the next.
func (a *aligner) solve() (best []match, margins []float64) {
	var gaps []float64
	for i := 1; i < len(a.stretches); i++ {
		gaps = append(gaps, float64(a.stretches[i].from-a.stretches[i-1].to))
	}
	slices.Sort(gaps)
	a.pause = max(median(gaps[max(len(gaps)-len(a.lines), 0):]), 1)
	least := math.Inf(1)
	for pace := 0.5; pace < 2.2; pace *= 1.16 {
		a.pace = pace
		if matches, _, total := a.align(); total < least {
			best = matches
			least = total
		}
	}
	for range 2 {
		var paces, own, others []float64
		for _, m := range best {
			if m.skipped() {
				continue
			}
			paces = append(paces, a.frames(m.from, m.to)/a.lines[m.line].frames)
			other := m.givenTo((m.line + len(a.lines)/2) % len(a.lines))
			if a.lines[m.line].model != nil && a.lines[other.line].model != nil {
				own = append(own, a.unlike(m))
				others = append(others, a.unlike(other))
			}
		}
		a.pace = cmp.Or(median(paces), 1)
		// A reading of these lines gives about 0.2, and one of other words about 0.02.
		likeness := median(others) - median(own)
		a.otherWords = len(own) >= 10 && likeness < 0.05
		a.usual = 0
		if likeness > 0.12 {
			a.usual = median(own)
		}
		best, margins, _ = a.align()
	}
	return best, margins
}
