package testkit

import (
	"bytes"
	"math"
	"slices"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// Tone returns a sine wave.
func Tone(hz, seconds, peak float64) audio.Clip {
	c := make(audio.Clip, int(seconds*audio.Rate))
	for i := range c {
		c[i] = float32(peak * math.Sin(2*math.Pi*hz*float64(i)/audio.Rate))
	}
	return c
}

// Decibels converts a factor to decibels.
func Decibels(gain float64) float64 { return 20 * math.Log10(gain) }

// Downmix drains a streamer into the mean of its channels.
func Downmix(s beep.Streamer) audio.Clip {
	var c audio.Clip
	frames := make([][2]float64, 4096)
	for n, ok := s.Stream(frames); ok; n, ok = s.Stream(frames) {
		for _, f := range frames[:n] {
			c = append(c, float32(f[0]+f[1])/2)
		}
	}
	return c
}

// Heard mixes so much of a source, and returns the mean of its channels at [audio.Rate].
func Heard(f audio.Format, s audio.Source, length narrator.Samples) audio.Clip {
	if f == audio.Full {
		stream := s.StreamFor(length)
		return Must(Downmix(stream), stream.Err())
	}
	var wav bytes.Buffer
	err := s.WriteSmallWAV(&wav, length)
	return Must(audio.Decode(Must(wav.Bytes(), err), time.Hour)).Samples
}

// window is how much sound is compared at a time.
const window = audio.Rate / 2

// Likeness returns the share of want's half seconds that heard has, in order, with a
// correlation of at least least. After the first, each may be up to a second late.
func Likeness(want, heard audio.Clip, least float64) float64 {
	parts := windows(want)
	found := 0
	expected := 0
	reach := len(heard)
	for _, part := range parts {
		at := expected
		if correlation(part, heard, at, 1) < least {
			at = find(part, heard, expected-window, expected+reach, least)
		}
		if at >= 0 {
			found++
			expected = at
			reach = audio.Rate
		}
		expected += window
	}
	return float64(found) / float64(len(parts))
}

// Share returns the share of want's half seconds that heard has anywhere, with a
// correlation of at least least. It is for players that skip when they fall behind.
func Share(want, heard audio.Clip, least float64) float64 {
	parts := windows(want)
	found := 0
	for _, part := range parts {
		if find(part, heard, 0, len(heard), least) >= 0 {
			found++
		}
	}
	return float64(found) / float64(len(parts))
}

func windows(c audio.Clip) []audio.Clip {
	whole := len(c) / window * window
	return slices.Collect(slices.Chunk(c[:whole], window))
}

// find returns the first place in a range where heard is like part, or -1.
func find(part, heard audio.Clip, from, to int, least float64) int {
	const glance = 499 // a few samples rule out most places
	for at := from; at < to; at++ {
		if correlation(part, heard, at, glance) > least-0.1 && correlation(part, heard, at, 1) >= least {
			return at
		}
	}
	return -1
}

func correlation(part, heard audio.Clip, at, step int) float64 {
	if at < 0 || at+len(part) > len(heard) {
		return 0
	}
	var ab, aa, bb float32
	for i := 0; i < len(part); i += step {
		a := part[i]
		b := heard[at+i]
		ab += a * b
		aa += a * a
		bb += b * b
	}
	return float64(ab) / math.Sqrt(float64(aa)*float64(bb)+1e-18)
}
