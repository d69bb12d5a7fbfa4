package testkit

import (
	"slices"

	"deceivers/internal/sound/audio"
)

// ThroughAPhone returns a clip at [audio.Rate] as a phone's speaker would give it.
func ThroughAPhone(c audio.Clip) audio.Clip {
	return c.Filtered(audio.HighPass(400), audio.HighPass(400), audio.LowPass(7500))
}

// Channels plays a source for so many blocks, and returns what each channel had.
func Channels(source audio.Source, f audio.Format, blocks int) []audio.Clip {
	channels := make([]audio.Clip, f.Channels)
	b := f.NewBlock()
	for range blocks {
		b.Clear()
		if err := source(b); err != nil {
			panic(err)
		}
		for i, samples := range b.Samples {
			channels[i] = append(channels[i], samples...)
		}
	}
	return channels
}

// TruePeak returns the peak of some channels in dBTP. It doubles their rate until that is 192 kHz,
// by a filter that passes all of their band.
func TruePeak(channels []audio.Clip, f audio.Format) float64 {
	var peaks []float64
	for _, c := range channels {
		silence := make(audio.Clip, f.BlockSize()) // the filter rings past both ends
		c = slices.Concat(silence, c, silence)
		for rate := f.Rate; rate < 4*audio.Rate; rate *= 2 {
			c = audio.Resampled(c, audio.Rate/2)
		}
		peaks = append(peaks, c.Peak())
	}
	return Decibels(slices.Max(peaks))
}
