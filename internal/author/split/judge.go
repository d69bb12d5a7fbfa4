package split

import (
	"slices"
)

// These were set on people's readings. A line's usual fit is about 1.8 there, and 0.5 if the words are others.
const (
	leastUsualFit = 0.85
	leastShare    = 0.55 // of the usual fit
	leastLead     = 2
	outOfOrder    = 20 // an eye slips to a nearby line, and seldom to a far one that differs by a syllable
	leastMoment   = -1.8
	surelyAgain   = 0.6 // share of a line's fit, with which later speech is that line too
	maybeAgain    = 0.25
	mostDistance  = 0.55 // between two sayings of the same words by one person
)

// A judge says which lines of an alignment can be kept unheard. It asks for evidence in their sound.
type judge struct {
	*aligner
	lines []Line
	runs  []run
	usual float32 // fit of a line that was found, per frame
}

func newJudge(a *aligner, lines []Line, runs []run) *judge {
	j := &judge{aligner: a, lines: lines, runs: runs}
	var fits []float32
	for line, r := range runs {
		if !r.isEmpty() && j.hasModel(line) {
			fits = append(fits, a.fit(r, line).perFrame())
		}
	}
	j.usual = median(fits)
	return j
}

func (j *judge) hasModel(line int) bool { return j.models[line][0] != anyKind }

// after is the speech between a line and the next that was found.
func (j *judge) after(line int) run {
	for _, next := range j.runs[line+1:] {
		if !next.isEmpty() {
			return run{j.runs[line].to, next.from}
		}
	}
	return run{j.runs[line].to, len(j.stretches)}
}

// before is the same on its other side.
func (j *judge) before(line int) run {
	for _, earlier := range slices.Backward(j.runs[:line]) {
		if !earlier.isEmpty() {
			return run{earlier.to, j.runs[line].from}
		}
	}
	return run{0, j.runs[line].from}
}

// again finds the best further reading of a line in some later speech. Its fit is a share of the first's.
func (j *judge) again(line int, rest run) (best run, share float32) {
	score := never
	for _, e := range j.endings(line, rest, make([]float32, len(j.stretches)+1)) {
		if e.score > score {
			score = e.score
			best = e.run
		}
	}
	if best.isEmpty() {
		return best, 0
	}
	return best, j.fit(best, line).perFrame() / max(j.fit(j.runs[line], line).perFrame(), 0.1)
}

// takeLastReadings moves each line that was read again to its last reading, as the sheet promises.
func (j *judge) takeLastReadings() {
	for line := range j.runs {
		for !j.runs[line].isEmpty() && j.hasModel(line) {
			later, share := j.again(line, j.after(line))
			if later.isEmpty() || share < surelyAgain && !j.isRepeated(j.runs[line], later) {
				break
			}
			j.runs[line] = later
		}
	}
}

func (j *judge) isRepeated(first, second run) bool {
	return repeating(j.spoken(first), j.spoken(second)) < mostDistance
}

// lead is how much better some speech fits its line than any line of other words, or its own backwards.
func (j *judge) lead(line int, own fit) float32 {
	r := j.runs[line]
	backwards := slices.Clone(j.models[line])
	slices.Reverse(backwards)
	rival := fitting(j.speech(r), backwards).total
	for other, m := range j.models {
		isAsLong := 2*len(m) > len(own.places) && len(m) < 2*len(own.places)
		if !isAsLong || !j.hasModel(other) || sameWords(j.lines[other], j.lines[line]) {
			continue
		}
		score := j.fit(r, other).total
		if max(other-line, line-other) > 2 {
			score -= outOfOrder
		}
		rival = max(rival, score)
	}
	return own.total - rival
}

// worstMoment is the poorest fit of any third of a second. It finds a word that is added, lost or changed.
func worstMoment(f fit) float32 {
	window := min(16, len(f.scores))
	worst := -never
	for at := 0; at+window <= len(f.scores); at++ {
		var sum float32
		for _, score := range f.scores[at : at+window] {
			sum += score
		}
		worst = min(worst, sum/float32(window))
	}
	return worst
}

// restarts reports whether a line's first words come again after one of its pauses.
func (j *judge) restarts(r run) bool {
	const shortest = 8
	for s := r.from + 1; s < r.to; s++ {
		if start := (run{r.from, s}); len(j.spoken(start)) >= shortest && j.isRepeated(start, run{s, r.to}) {
			return true
		}
	}
	return false
}

// takesInNext reports whether a line ends, after a long pause, in a false start of what follows.
func (j *judge) takesInNext(r run) bool {
	const long = 35
	for s := r.from + 1; s < r.to; s++ {
		if j.pauseBefore(s) > long && j.isRepeated(run{s, r.to}, run{r.to, len(j.stretches)}) {
			return true
		}
	}
	return false
}

// isFalseStart reports whether some stray speech ends in the first words of what follows it.
func (j *judge) isFalseStart(stray run) bool {
	next := run{stray.to, len(j.stretches)}
	for from := stray.from; from < stray.to; from++ {
		if j.isRepeated(run{from, stray.to}, next) {
			return true
		}
	}
	return false
}

// hasLooseEnd reports stray speech so close to a line that it may belong to it.
func (j *judge) hasLooseEnd(line int) bool {
	const near, word = 25, 6
	before := j.before(line)
	after := j.after(line)
	if len(j.spoken(before)) >= word && j.pauseBefore(before.to) < near && !j.isFalseStart(before) {
		return true
	}
	isNext := j.isRepeated(after, run{after.to, len(j.stretches)})
	return len(j.spoken(after)) >= word && j.pauseBefore(after.from) < near && !isNext
}

// soundsRight reports whether a line's speech has its words, all of them and no others.
func (j *judge) soundsRight(line int) bool {
	r := j.runs[line]
	if r.isEmpty() || !j.hasModel(line) {
		return false
	}
	own := j.fit(r, line)
	return own.perFrame() > leastShare*j.usual && worstMoment(own) > leastMoment && j.lead(line, own) > leastLead
}

// doubts has one for each line, or "".
func (j *judge) doubts() []Doubt {
	all := slices.Repeat([]Doubt{Unsure}, len(j.runs))
	nextRight := len(j.stretches) // where the next line that sounds right begins
	for line, r := range slices.Backward(j.runs) {
		if r.isEmpty() {
			all[line] = NotFound
		}
		if j.usual < leastUsualFit || !j.soundsRight(line) { // with other words, what seems to fit is chance
			continue
		}
		_, again := j.again(line, run{r.to, nextRight})
		nextRight = r.from
		if again < maybeAgain && !j.restarts(r) && !j.takesInNext(r) && !j.hasLooseEnd(line) {
			all[line] = ""
		}
	}
	return all
}
