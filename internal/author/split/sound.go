package split

import (
	"math"
	"slices"

	"deceivers/internal/sound/audio"
)

const (
	bands  = 20
	shapes = 10 // of a spectrum, from its level up to finer ripples. Finer still would tell of the speaker.
)

// A spectrum is one frame's energy in each band.
type spectrum [bands]float32

func (s spectrum) total() float64 {
	total := 1e-9
	for _, energy := range s {
		total += float64(energy)
	}
	return total
}

// bandFilters are evenly spaced to the ear, over what even a telephone carries. Each is used twice, for steeper sides.
func bandFilters() (filters [bands][2]audio.Filter) {
	const lowest, highest, knee = 200.0, 3700.0, 700.0
	step := math.Pow((highest+knee)/(lowest+knee), 1.0/(bands-1))
	for b := range filters {
		hz := (lowest+knee)*math.Pow(step, float64(b)) - knee
		width := (hz + knee) * (step - 1) * 1.8
		f := audio.Format{Rate: heardRate}.BandPass(hz, hz/width)
		filters[b] = [2]audio.Filter{f, f}
	}
	return filters
}

func spectraOf(c audio.Clip, rate int) (all []spectrum) {
	hop := hopAt(rate)
	thinning := rate / heardRate
	filters := bandFilters()
	for part := range slices.Chunk(c[:len(c)/hop*hop], hop) {
		var s spectrum
		for i := 0; i < hop; i += thinning {
			x := 4e-6 * float64(i/thinning%2) // filters crawl in true silence
			for _, sample := range part[i : i+thinning] {
				x += float64(sample)
			}
			for b := range filters {
				y := filters[b][1].Next(filters[b][0].Next(x))
				s[b] += float32(y * y)
			}
		}
		all = append(all, s)
	}
	return all
}

// A sound is one frame's shapes, and then how each is changing.
type sound [2 * shapes]float32

func soundsOf(spectra []spectrum) []sound {
	var ripples [shapes][bands]float32
	for k := range ripples {
		for b := range bands {
			ripples[k][b] = float32(math.Cos(math.Pi * float64(k) * (float64(b) + 0.5) / bands))
		}
	}
	loudest := 0.0
	for _, s := range spectra {
		loudest = max(loudest, s.total())
	}
	all := make([]sound, len(spectra))
	for i, s := range spectra {
		floor := s.total()/10000 + loudest/300000 // so that a quiet room and a noisy one sound alike
		for b, energy := range s {
			level := float32(math.Log(float64(energy) + floor))
			for k := range shapes {
				all[i][k] += level * ripples[k][b]
			}
		}
	}
	for i := range all {
		for k := range shapes {
			all[i][shapes+k] = all[min(i+1, len(all)-1)][k] - all[max(i-1, 0)][k]
		}
	}
	return all
}

// normalise takes out what one voice and microphone add to everything, in place.
func normalise(all ...[]sound) {
	var mean, square [2 * shapes]float64
	sounds := slices.Concat(all...)
	for _, s := range sounds {
		for k, x := range s {
			mean[k] += float64(x) / float64(len(sounds))
			square[k] += float64(x*x) / float64(len(sounds))
		}
	}
	for _, some := range all {
		for i := range some {
			for k, x := range some[i] {
				spread := math.Sqrt(max(square[k]-mean[k]*mean[k], 0.01))
				some[i][k] = float32((float64(x) - mean[k]) / spread)
			}
		}
	}
}

// distance is squared, and is about 2 for each part of two unrelated sounds.
func distance(a, b *sound) (d float32) {
	for k := range a {
		d += (a[k] - b[k]) * (a[k] - b[k])
	}
	return d
}
