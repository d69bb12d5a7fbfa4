package split

import "slices"

// never is the score of what cannot be.
const never = float32(-1e9)

// stepCosts are for going on in a model by 0, 1, 2 or 3 frames while the reading goes on by one.
var stepCosts = [...]float32{0.6, 0, 0.6, 2}

// bestStep returns the best score with which a model's frame can be reached, and by how long a step.
func bestStep(before []float32, at int) (score float32, step int) {
	score = before[at] - stepCosts[0]
	for by := 1; by < len(stepCosts) && by <= at; by++ {
		if other := before[at-by] - stepCosts[by]; other > score {
			score = other
			step = by
		}
	}
	return score, step
}

// A fit is some speech stretched over a whole model.
type fit struct {
	total  float32
	places []int     // in the model, of each frame
	scores []float32 // of each frame, with its step
}

// perFrame is above 0 for the same words, and below for others.
func (f fit) perFrame() float32 { return f.total / float32(max(len(f.places), 1)) }

// fitting finds the best fit, by dynamic time warping.
func fitting(speech []likeness, m model) fit {
	if len(speech) == 0 || 3*len(speech) < len(m)+2 {
		return fit{total: never}
	}
	steps := make([]uint8, len(speech)*len(m))
	scores := slices.Repeat([]float32{never}, len(m))
	scores[0] = speech[0][m[0]]
	for i := 1; i < len(speech); i++ {
		for at := len(m) - 1; at >= 0; at-- { // backwards, so that one row does for two
			score, step := bestStep(scores, at)
			scores[at] = score + speech[i][m[at]]
			steps[i*len(m)+at] = uint8(step)
		}
	}
	f := fit{total: scores[len(m)-1], places: make([]int, len(speech)), scores: make([]float32, len(speech))}
	at := len(m) - 1
	for i := range slices.Backward(speech) {
		step := int(steps[i*len(m)+at])
		f.places[i] = at
		f.scores[i] = speech[i][m[at]] - stepCosts[step]
		at -= step
	}
	return f
}

// repeating reports how far the first sounds are from the start of the second, per part of a sound.
// It is small only where one speaker says the same words again.
func repeating(first, second []sound) float32 {
	second = second[:min(len(second), 2*len(first))]
	if 2*len(second) < len(first) || len(first) == 0 {
		return -never
	}
	scores := slices.Repeat([]float32{never}, len(second))
	scores[0] = 0
	for i := range first {
		for at := len(second) - 1; at >= 0; at-- {
			score, _ := bestStep(scores, at)
			scores[at] = score - distance(&first[i], &second[at])/8
		}
	}
	return -8 * slices.Max(scores) / float32(len(first)*len(sound{}))
}
