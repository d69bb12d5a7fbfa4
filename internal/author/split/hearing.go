package split

import (
	"math"
	"slices"
	"time"

	"deceivers/internal/sound/audio"
)

const (
	frame = 20 * time.Millisecond
	// heardRate is all that speech needs. A recording's own rate is a multiple of it.
	heardRate = 12000
)

// A stretch is a run of frames with no pause in it.
type stretch struct{ from, to int }

// A hearing is a recording as stretches of sound.
type hearing struct {
	frames    int
	stretches []stretch
	sounds    []sound // of those stretches, end to end
	starts    []int   // of each stretch in the sounds, and then their end
}

// hopAt is how many samples a frame has.
func hopAt(rate int) int { return rate / int(time.Second/frame) }

func hear(c audio.Clip, rate int) hearing {
	spectra := spectraOf(c, rate)
	h := hearing{frames: len(spectra), stretches: findStretches(spectra)}
	h.dropNoises(c, rate)
	all := soundsOf(spectra)
	for _, s := range h.stretches {
		h.starts = append(h.starts, len(h.sounds))
		h.sounds = append(h.sounds, all[s.from:s.to]...)
	}
	h.starts = append(h.starts, len(h.sounds))
	return h
}

// hearAlone is for one line at [audio.Rate], which may have no quiet around it to tell its sound from.
func hearAlone(c audio.Clip) hearing {
	return hear(slices.Concat(c, make(audio.Clip, len(c)/4)), audio.Rate)
}

// findStretches parts sound from the room by a level between the two.
func findStretches(spectra []spectrum) (all []stretch) {
	const shortestPause, shortestSound = 5, 3
	if len(spectra) == 0 {
		return nil
	}
	var levels []float64
	for _, s := range spectra {
		levels = append(levels, 10*math.Log10(s.total()))
	}
	sorted := slices.Sorted(slices.Values(levels))
	room := sorted[len(sorted)/20]
	voice := sorted[len(sorted)*19/20]
	threshold := min(max(room+6, voice-28), voice-8)
	for i, level := range levels {
		switch n := len(all); {
		case level < threshold:
		case n > 0 && i-all[n-1].to < shortestPause:
			all[n-1].to = i + 1
		default:
			all = append(all, stretch{from: i, to: i + 1})
		}
	}
	return slices.DeleteFunc(all, func(s stretch) bool { return s.to-s.from < shortestSound })
}

// dropNoises forgets each short sound that stands alone and has no pitch, such as a cough or a page turned. A word has a vowel.
func (h *hearing) dropNoises(c audio.Clip, rate int) {
	const longest, apart = 30, 11
	hop := hopAt(rate)
	var kept []stretch
	for i, s := range h.stretches {
		alone := h.pauseBefore(i) > apart && h.pauseBefore(i+1) > apart
		if !alone || s.to-s.from > longest || pitched(c[s.from*hop:s.to*hop], rate) {
			kept = append(kept, s)
		}
	}
	h.stretches = kept
}

// pitched reports whether some moment repeats itself at a voice's pitch.
func pitched(c audio.Clip, rate int) bool {
	hop := hopAt(rate)
	window := 2 * hop
	shortest := rate / 400
	longest := rate / 70
	step := rate / heardRate
	for at := 0; at+window+longest < len(c); at += hop {
		for period := shortest; period < longest; period += step {
			var both, apart float32
			for i := at; i < at+window; i += step {
				both += 2 * c[i] * c[i+period]
				apart += c[i]*c[i] + c[i+period]*c[i+period]
			}
			if both > 0.6*apart {
				return true
			}
		}
	}
	return false
}

// pauseBefore is in frames. That at either end of the recording counts as long.
func (h hearing) pauseBefore(i int) int {
	if i == 0 || i == len(h.stretches) {
		return 100
	}
	return h.stretches[i].from - h.stretches[i-1].to
}

// A run is the stretches from one up to another.
type run struct{ from, to int }

func (r run) isEmpty() bool { return r.from == r.to }

// spoken returns a run's sounds, without the pauses between them.
func (h hearing) spoken(r run) []sound { return h.sounds[h.starts[r.from]:h.starts[r.to]] }

// HasSpeech tells a line that was read from one that was passed over, which has only the room and perhaps a tap.
func HasSpeech(c audio.Clip) bool {
	const shortest, quietest = 10, -50 // frames; dB
	h := hearAlone(c)
	isVoiced := func(s stretch) bool {
		part := c[min(s.from*hopAt(audio.Rate), len(c)):min(s.to*hopAt(audio.Rate), len(c))]
		return s.to-s.from >= shortest && part.RMS() > audio.Gain(quietest) && pitched(part, audio.Rate)
	}
	return slices.ContainsFunc(h.stretches, isVoiced)
}
