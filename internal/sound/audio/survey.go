package audio

import (
	"math"
	"slices"
	"time"

	"deceivers/internal/problem"
	"deceivers/narrator"
)

// A Survey is what one pass over a long recording shows.
type Survey struct {
	Length  time.Duration
	RMS     float64
	Dullest float64 // the RMS from 1 to 8 kHz, in its quietest 100 ms
}

// Survey reads a whole file without holding it. Progress is told how much has been read, and of how much if that is known.
func (open Decoder) Survey(file File, longest time.Duration, progress func(done, of time.Duration)) (Survey, error) {
	s, err := open(file, 0)
	if err != nil {
		return Survey{}, err
	}
	defer s.Close()
	const window = Rate / 10
	mono := s.converter(Rate, mean)
	band := [2]Filter{HighPass(1000), LowPass(8000)}
	var all, first, bright float64
	var windows []float64
	frames := 0
	count := 0
	err = s.Each(longest, func(samples []float32) {
		for i := 0; i < len(samples); i += s.Channels {
			first += float64(samples[i] * samples[i])
			count++
		}
		for _, x := range mono(samples) {
			y := band[1].Next(band[0].Next(float64(x) + tiny))
			all += float64(x * x)
			bright += y * y
			frames++
			if frames%window == 0 {
				windows = append(windows, math.Sqrt(bright/window))
				bright = 0
				progress(narrator.Samples(frames).Duration(), s.Length())
			}
		}
	})
	// One channel stands in for a mean that cancels out.
	level := max(math.Sqrt(all/float64(frames)), math.Sqrt(first/float64(count))/2)
	switch {
	case err != nil:
		return Survey{}, err
	case count < s.Rate:
		return Survey{}, problem.Damaged.Errorf("it needs at least 1s of sound")
	case level < Gain(-70):
		return Survey{}, ErrSilent
	}
	dullest := slices.Min(windows[1 : len(windows)-1])
	return Survey{Length: narrator.Samples(frames).Duration(), RMS: level, Dullest: dullest}, nil
}
