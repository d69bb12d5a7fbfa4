package split

import (
	"math"
	"slices"
)

// An aligner finds the likeliest way to share a reading's stretches out among the lines, in order.
// Its scores are roughly log-likelihoods, against speech that is no line.
type aligner struct {
	hearing
	models     []model    // by line, at the reader's pace
	likenesses []likeness // of each of the sounds
}

const (
	skipCost  = 8
	strayCost = 1.5 // of each stretch that is no line
)

func (a *aligner) speech(r run) []likeness { return a.likenesses[a.starts[r.from]:a.starts[r.to]] }

func (a *aligner) fit(r run, line int) fit { return fitting(a.speech(r), a.models[line]) }

// pauseCosts are those of ending a line at the pause before a stretch, and of going on through it.
func (a *aligner) pauseCosts(before int) (ending, goingOn float32) {
	const neither = 20 // frames, at which both are free
	length := float32(math.Log(float64(a.pauseBefore(before)) / neither))
	return 3 * max(-length, 0), 6 * max(length, 0)
}

// An ending is the best way for a line to end before some stretch.
type ending struct {
	score float32
	run
}

// endings tries a line at every place in a part of the reading. It is given the score with which each stretch can be reached.
func (a *aligner) endings(line int, within run, reached []float32) []ending {
	m := a.models[line]
	all := slices.Repeat([]ending{{score: never}}, len(reached))
	scores := slices.Repeat([]float32{never}, len(m))
	from := make([]int, len(m))
	for s := within.from; s < within.to; s++ {
		cut, goingOn := a.pauseCosts(s)
		for at := range scores {
			scores[at] -= goingOn
		}
		for i, frame := range a.speech(run{s, s + 1}) {
			for at := len(m) - 1; at >= 0; at-- {
				score, step := bestStep(scores, at)
				scores[at] = score + frame[m[at]]
				from[at] = from[at-step]
			}
			if begun := reached[s] - cut + frame[m[0]]; i == 0 && begun > scores[0] {
				scores[0] = begun
				from[0] = s
			}
		}
		cut, _ = a.pauseCosts(s + 1)
		all[s+1] = ending{score: scores[len(m)-1] - cut, run: run{from[len(m)-1], s + 1}}
	}
	return all
}

// align returns each line's run, which is empty if it was skipped.
func (a *aligner) align() []run {
	whole := run{0, len(a.stretches)}
	reached := make([]float32, whole.to+1) // talk before the first line costs nothing
	var endings [][]ending
	for line := range a.models {
		best := a.endings(line, whole, reached)
		for s := range best {
			if skipped := reached[s] - skipCost; skipped > best[s].score {
				best[s] = ending{score: skipped, run: run{s, s}}
			}
			if s > 0 && best[s-1].score-strayCost > best[s].score {
				best[s] = ending{score: best[s-1].score - strayCost, run: best[s-1].run}
			}
			reached[s] = best[s].score
		}
		endings = append(endings, best)
	}
	runs := make([]run, len(a.models))
	s := slices.Index(reached, slices.Max(reached)) // nor does talk after the last
	for line := range slices.Backward(runs) {
		runs[line] = endings[line][s].run
		s = runs[line].from
	}
	return runs
}

// solve aligns the reading, and learns the reader's voice and pace from the result, by turns.
func (a *aligner) solve(synthetic *voice) (runs []run) {
	const rounds = 3
	original := slices.Clone(a.models)
	a.likenesses = synthetic.likenesses(a.sounds)
	for range rounds {
		runs = a.align()
		var paces []float64
		for line, r := range runs {
			if !r.isEmpty() {
				paces = append(paces, float64(len(a.spoken(r)))/float64(len(original[line])))
			}
		}
		for line := range a.models {
			a.models[line] = original[line].at(min(max(median(paces), 0.5), 2))
		}
		a.learn(synthetic, runs)
	}
	return a.align()
}

// learn judges each part of the reading by a voice that was learned from the other parts.
// Otherwise any words would come to seem right.
func (a *aligner) learn(synthetic *voice, runs []run) {
	const parts, trust = 4, 6
	partOf := make([]int, len(a.stretches))
	var examples [parts][]example
	for line, r := range runs {
		for s := r.from; s < len(partOf); s++ {
			partOf[s] = line % parts
		}
		sounds := a.spoken(r)
		for i, place := range a.fit(r, line).places {
			if k := a.models[line][place]; k != anyKind {
				examples[line%parts] = append(examples[line%parts], example{&sounds[i], k})
			}
		}
	}
	for part := range parts {
		others := slices.Concat(slices.Concat(examples[:part]...), slices.Concat(examples[part+1:]...))
		reader := synthetic.learning(others, trust)
		for s := range partOf {
			if partOf[s] == part {
				copy(a.speech(run{s, s + 1}), reader.likenesses(a.spoken(run{s, s + 1})))
			}
		}
	}
}

func median[T float32 | float64](values []T) T {
	if len(values) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
