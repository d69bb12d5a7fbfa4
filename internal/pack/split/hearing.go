package split

import (
	"math"
	"slices"
	"time"

	"deceivers/internal/sound/audio"
)

const (
	frame = 20 * time.Millisecond
	bands = 14
	// heardRate is all that speech needs. A recording's own rate is a multiple of it.
	heardRate = 12000
)

// A sound is one frame's spectrum, scaled so that two voices saying the same thing come out alike.
type sound [bands]float32

// A stretch is a run of frames with no pause in it.
type stretch struct{ from, to int }

// A hearing is a recording as stretches of sound.
type hearing struct {
	levels    []float64 // by frame, in dB
	sounds    []sound
	stretches []stretch
}

// hopAt is how many samples a frame has.
func hopAt(rate int) int { return rate / int(time.Second/frame) }

func hear(c audio.Clip, rate int) hearing {
	hop := hopAt(rate)
	thinning := rate / heardRate
	var h hearing
	var filters [bands]audio.Filter
	for i := range filters {
		filters[i] = audio.BandPass(audio.Rate/heardRate*220*math.Pow(4400.0/220, float64(i)/(bands-1)), 4)
	}
	for part := range slices.Chunk(c[:len(c)/hop*hop], hop) {
		var energy [bands]float64
		for i := 0; i < hop; i += thinning {
			var sum float32
			for _, sample := range part[i : i+thinning] {
				sum += sample
			}
			x := float64(sum) + 4e-9*float64(i/thinning%2)
			for b := range filters {
				y := filters[b].Next(x)
				energy[b] += y * y
			}
		}
		var s sound
		total := 1e-9
		for _, e := range energy {
			total += e
		}
		for b, e := range energy {
			s[b] = float32(math.Log(e + total/3000))
		}
		h.levels = append(h.levels, 10*math.Log10(total))
		h.sounds = append(h.sounds, s)
	}
	h.findStretches()
	h.dropNoises(c, rate)
	return h
}

// findStretches parts sound from the room by a level between the two.
func (h *hearing) findStretches() {
	const shortestPause, shortestSound = 7, 3
	if len(h.levels) == 0 {
		return
	}
	sorted := slices.Sorted(slices.Values(h.levels))
	room := sorted[len(sorted)/20]
	voice := sorted[len(sorted)*19/20]
	threshold := min(max(room+6, voice-30), voice-8)
	for i, level := range h.levels {
		switch n := len(h.stretches); {
		case level < threshold:
		case n > 0 && i-h.stretches[n-1].to < shortestPause:
			h.stretches[n-1].to = i + 1
		default:
			h.stretches = append(h.stretches, stretch{from: i, to: i + 1})
		}
	}
	h.stretches = slices.DeleteFunc(h.stretches, func(s stretch) bool { return s.to-s.from < shortestSound })
}

// dropNoises forgets each short sound that stands alone and has no pitch, such as a cough or a page turned. A word has a vowel.
func (h *hearing) dropNoises(c audio.Clip, rate int) {
	const longest, apart = 30, 15
	hop := hopAt(rate)
	var kept []stretch
	for i, s := range h.stretches {
		alone := (i == 0 || s.from-h.stretches[i-1].to > apart) &&
			(i+1 == len(h.stretches) || h.stretches[i+1].from-s.to > apart)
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

// spoken returns the sounds of some stretches, without the pauses between them.
func (h hearing) spoken(from, to int) (sounds []sound) {
	for _, s := range h.stretches[from:to] {
		sounds = append(sounds, h.sounds[s.from:s.to]...)
	}
	return sounds
}

// normalise takes out what one voice and microphone add to everything, and gives each sound a length of 1.
func normalise(all ...hearing) {
	var mean, spread sound
	var count float32
	for _, h := range all {
		for _, s := range h.spoken(0, len(h.stretches)) {
			for b, x := range s {
				mean[b] += x
				spread[b] += x * x
			}
			count++
		}
	}
	for b := range mean {
		mean[b] /= count
		spread[b] = float32(math.Sqrt(float64(max(spread[b]/count-mean[b]*mean[b], 0.01))))
	}
	for _, h := range all {
		for i := range h.sounds {
			s := &h.sounds[i]
			loudness := float32(0)
			size := 1e-6
			for b := range s {
				s[b] = (s[b] - mean[b]) / spread[b]
				loudness += s[b] / bands
			}
			for b := range s {
				s[b] -= 0.7 * loudness // the shape says more than the level
				size += float64(s[b] * s[b])
			}
			for b := range s {
				s[b] /= float32(math.Sqrt(size))
			}
		}
	}
}

// unlikeness is the mean distance of two utterances once they are stretched to fit, by dynamic time warping. It is 0 for the same.
func unlikeness(a, b []sound) float64 {
	const far, slack = 1e9, 16
	before := slices.Repeat([]float32{far}, len(b)+1)
	now := make([]float32, len(b)+1)
	before[0] = 0
	for i := range a {
		middle := i * len(b) / len(a)
		for j := range now {
			now[j] = far
		}
		for j := max(middle-slack, 0); j < min(middle+slack+1, len(b)); j++ {
			d := float32(1)
			for k, x := range &a[i] {
				d -= x * b[j][k]
			}
			best := before[j] + 2*d
			if other := before[j+1] + d + 0.1; other < best {
				best = other
			}
			if other := now[j] + d + 0.1; other < best {
				best = other
			}
			now[j+1] = best
		}
		before, now = now, before
	}
	return min(float64(before[len(b)])/float64(len(a)+len(b)), 2)
}
