package shaping

import (
	"math"

	"deceivers/internal/sound/audio"
)

// reach is how many samples on each side say what the wave is between two of them.
const reach = 8

// quarters has the kernels for a quarter, half and three quarters of the way from one sample to the next.
var quarters = [][2 * reach]float32{sincKernel(0.25), sincKernel(0.5), sincKernel(0.75)}

func sincKernel(fraction float64) (kernel [2 * reach]float32) {
	for i := range kernel {
		x := math.Pi * (float64(i-(reach-1)) - fraction)
		window := math.Cos(x / (2 * reach))
		kernel[i] = float32(math.Sin(x) / x * window)
	}
	return kernel
}

// truePeak returns the size of the wave at its highest from start to end, or least if that is more.
// The clip goes on for [reach] samples on each side.
//
// Looking between samples is slow, so it is done only beside one that is high, and sharp enough to hide more.
func truePeak(c audio.Clip, start, end int, least float32) float32 {
	peak := least
	lowSquared := least * least / 9
	for i, s := range c[start:end] {
		if s*s < lowSquared {
			continue
		}
		at := start + i
		before := c[at-1]
		after := c[at+1]
		if s < 0 {
			s, before, after = -s, -before, -after
		}
		sharpness := s - (before+after)/2
		if s+sharpness > peak || s > peak {
			peak = max(peak, s, peakAfter(c, at-1), peakAfter(c, at))
		}
	}
	return peak
}

// peakAfter returns the size of the wave at its highest between a sample and the next.
func peakAfter(c audio.Clip, at int) (peak float32) {
	near := (*[2 * reach]float32)(c[at-(reach-1):])
	for q := range quarters {
		var sum float32
		for i, weight := range &quarters[q] {
			sum += near[i] * weight
		}
		peak = max(peak, sum, -sum)
	}
	return peak
}
