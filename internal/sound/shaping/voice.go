package shaping

import (
	"math"
	"slices"

	"deceivers/internal/sound/audio"
)

const (
	// voiceLevel is the RMS, in dBFS, that a line aims for through the speaker. Much more would only distort it.
	voiceLevel = -15
	// liftLeeway is how far a line's lift may be from the cover's to get there, in dB.
	liftLeeway = 1.5
	// voiceCeiling leaves a little room for the cover.
	voiceCeiling = 0.8
)

// tiny keeps a decaying filter clear of slow denormal numbers.
const tiny = 1e-20

// A step is what a millisecond of a line has in it.
type step struct {
	power float64 // the mean square, as the speaker gives it
	peak  float64
}

// Voice returns a line with its bass cut and its syllables evened out, about as much louder as [Cover] is.
// The clip is at the format's rate, and is left as it was.
func Voice(f audio.Format, c audio.Clip) audio.Clip {
	out, steps := filterAndMeasure(f, c)
	power := meanPower(steps)
	if power < tiny {
		return out
	}
	level := 10 * math.Log10(power)
	lift := min(max(voiceLevel-level, coverLift-liftLeeway), coverLift+liftLeeway)
	gains := raised(steps, compression(steps), power*math.Pow(10, lift/10))
	size := f.Rate / stepsPerSecond
	for i, gain := range gains {
		glide(out[i*size:min((i+1)*size, len(out))], gain, gains[min(i+1, len(gains)-1)])
	}
	return out
}

// filterAndMeasure leaves out what the speaker could not play.
func filterAndMeasure(f audio.Format, c audio.Clip) (audio.Clip, []step) {
	size := f.Rate / stepsPerSecond
	out := slices.Clone(c)
	steps := make([]step, 0, len(c)/size+1)
	treble := f.LowPass(speakerHigh)
	bass := f.HighPass(bassCut)
	speaker1 := f.HighPass(speakerLow)
	speaker2 := speaker1
	for at := 0; at < len(out); at += size {
		part := out[at:min(at+size, len(out))]
		var energy, peakSquared float64
		for i, s := range part {
			x := treble.Next(float64(s) + tiny)
			heard := speaker2.Next(speaker1.Next(x))
			energy += heard * heard
			x = bass.Next(x)
			if x*x > peakSquared { // several times quicker than max
				peakSquared = x * x
			}
			part[i] = float32(x)
		}
		steps = append(steps, step{power: energy / float64(size), peak: math.Sqrt(peakSquared)})
	}
	return out, steps
}

func meanPower(steps []step) float64 {
	sum := 0.0
	for _, s := range steps {
		sum += s.power
	}
	return sum / float64(max(len(steps), 1))
}

// compression returns a gain for each step, by the power round it.
func compression(steps []step) []float64 {
	const smoothing = 1.0 / 20 // over about 20 steps each way, so that the gain does not lag
	gains := make([]float64, len(steps))
	power := 0.0
	for i, s := range steps {
		power += (s.power - power) * smoothing
		gains[i] = power
	}
	mean := meanPower(steps)
	for i := range slices.Backward(gains) {
		power += (gains[i] - power) * smoothing
		gains[i] = gainAt(power / mean)
	}
	return gains
}

// gainAt takes a power as a share of the line's mean. It brings the strong syllables down toward the
// weak ones, which noise hides first. Breaths and hiss come down too, or they would be heard as speech.
func gainAt(power float64) float64 {
	const (
		strong     = 0.25
		ratio      = 6
		breath     = 0.06
		breathGain = 0.5
	)
	if power > strong {
		return math.Pow(power/strong, (1.0/ratio-1)/2)
	}
	return min(max(math.Sqrt(power/breath), breathGain), 1)
}

// raised returns the gains at the start of each step that give the wanted power, with every peak held down.
func raised(steps []step, even []float64, wanted float64) []float64 {
	gains := slices.Clone(even)
	makeUp := 1.0
	for range 4 { // holding the peaks down takes some power away again
		makeUp *= math.Sqrt(wanted / powerAfter(steps, gains))
		for i, s := range steps {
			peak := max(s.peak, steps[max(i-1, 0)].peak)
			gains[i] = min(even[i]*makeUp, voiceCeiling/peak)
		}
	}
	return gains
}

func powerAfter(steps []step, gains []float64) float64 {
	sum := 0.0
	for i, s := range steps {
		gain := (gains[i] + gains[min(i+1, len(gains)-1)]) / 2
		sum += s.power * gain * gain
	}
	return sum / float64(len(steps))
}

// glide multiplies samples in place, by a gain that goes from one value to another.
func glide(c audio.Clip, from, to float64) {
	gain := float32(from)
	change := float32(to-from) / float32(len(c))
	for i := range c {
		c[i] *= gain
		gain += change
	}
}
