package speech

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"deceivers/internal/sound/audio"
)

// rate is Kokoro's, and that of every clip in this file.
const rate = audio.Rate / 2

func breath() audio.Clip { return make(audio.Clip, rate/5) }

// sounding returns where a clip's sound starts and ends.
func sounding(c audio.Clip) (start, end int) {
	least := float32(0.03 * c.Peak())
	isLoud := func(sample float32) bool { return sample > least || sample < -least }
	start = max(slices.IndexFunc(c, isLoud), 0)
	end = len(c)
	for end > start && !isLoud(c[end-1]) {
		end--
	}
	return start, end
}

// joined leaves a pause like the model's own between two sentences. Each has more than that around it.
func joined(first, second audio.Clip) audio.Clip {
	const margin = rate / 5
	_, end := sounding(first)
	start, _ := sounding(second)
	return slices.Concat(first[:min(end+margin, len(first))], second[max(start-margin, 0):])
}

// opening cuts a sentence at its quietest moment near where its first words should end.
func opening(whole, alone audio.Clip) audio.Clip {
	const window, fade = rate / 50, rate / 9
	start, _ := sounding(whole)
	from, to := sounding(alone)
	earliest := start + (to-from)*7/10
	latest := min(start+(to-from)*13/10, len(whole)-1)
	change := func(i int) float64 { return math.Pow(float64(whole[i+1]-whole[i]), 2) }
	cut := len(whole)
	least := math.Inf(1)
	energy := 0.0
	for i := earliest; i < latest; i++ {
		energy += change(i)
		if i-earliest < window {
			continue
		}
		energy -= change(i - window)
		if energy < least {
			least = energy
			cut = i - window/2
		}
	}
	// The last moment is already on its way to the next word, so it is faded out.
	_, end := sounding(whole[:cut])
	return slices.Concat(fadedOut(whole[:end], fade), breath())
}

// fadedOut works in place.
func fadedOut(c audio.Clip, length int) audio.Clip {
	tail := c[max(len(c)-length, 0):]
	for i := range tail {
		tail[i] *= float32(math.Pow(math.Cos(math.Pi/2*float64(i+1)/float64(len(tail))), 2))
	}
	return c
}

// getsExtraVowel reports whether a line is short and ends in a hiss, so that Thief would become Thiefer.
// A weaker ending might be missed, and a real syllable taken for the extra one.
func getsExtraVowel(phonemes string) bool {
	const short = 45
	bare := strings.TrimRight(phonemes, ".!?…")
	endsIn := func(hiss string) bool { return strings.HasSuffix(bare, hiss) }
	return utf8.RuneCountInString(phonemes) <= short && slices.ContainsFunc([]string{"f", "s", "ʃ", "st"}, endsIn)
}

// withoutExtraVowel cuts that vowel off.
func withoutExtraVowel(c audio.Clip) audio.Clip {
	const window, longestVowel = rate / 100, 16
	powers := func(filters ...audio.Filter) (all []float64) {
		for part := range slices.Chunk(slices.Clone(c).Filtered(filters...), window) {
			all = append(all, math.Pow(part.RMS(), 2))
		}
		return all
	}
	whole := powers()
	low := powers(audio.Small.LowPass(1100), audio.Small.LowPass(1100))
	high := powers(audio.Small.HighPass(2700), audio.Small.HighPass(2700))
	loudest := slices.Max(append(whole, 0))
	lastVowel := -1
	lastHiss := -1
	hissBefore := -1 // the last vowel
	hissesAfter := 0
	for i := range whole {
		switch {
		case whole[i] > 1e-4*loudest && high[i] > 2*low[i]:
			lastHiss = i
			hissesAfter++
		case whole[i] > 3e-3*loudest && low[i] > 2*high[i]:
			lastVowel = i
			hissBefore = lastHiss
			hissesAfter = 0
		}
	}
	// A hiss that follows the last vowel is the line's own end, and a long vowel is the line's own too.
	if hissBefore < 0 || hissesAfter > 2 || lastVowel-hissBefore > longestVowel {
		return c
	}
	return slices.Concat(fadedOut(c[:min((hissBefore+2)*window, len(c))], 2*window), breath())
}
