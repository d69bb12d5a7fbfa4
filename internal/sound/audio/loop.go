package audio

import (
	"errors"
	"io"
	"math"
	"slices"
	"time"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/problem"
	"deceivers/narrator"
)

// A Loop is a long recording, played in stereo as it is decoded.
type Loop struct {
	Open Decoder
	File File
	Survey
}

// A Survey is what one pass over a long recording shows.
type Survey struct {
	Length  time.Duration
	RMS     float64
	Dullest float64 // the RMS from 1 to 8 kHz, in its quietest 100 ms
}

// MP3 adds silence at both ends.
const loopMargin = Rate / 10

// Survey reads a whole file without holding it. Progress is told how much has been read, and of how much if that is known.
func (open Decoder) Survey(file File, longest time.Duration, progress func(done, of time.Duration)) (Survey, error) {
	s, err := open(file, 0)
	if err != nil {
		return Survey{}, err
	}
	defer s.Close()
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
			if frames%loopMargin == 0 {
				windows = append(windows, math.Sqrt(bright/loopMargin))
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

// A pass is one reading of a loop's file.
type pass struct {
	*Stream
	left, right func([]float32) Clip
	gain        float64
}

func (l Loop) pass(from time.Duration, rms float64) (pass, error) {
	s, err := l.Open(l.File, from)
	if err != nil {
		return pass{}, err
	}
	return pass{Stream: s, left: s.converter(Rate, 0), right: s.converter(Rate, 1), gain: rms / l.RMS}, nil
}

// fill appends until there are so many frames.
func (p pass) fill(frames [][2]float64, n int) ([][2]float64, error) {
	for len(frames) < n {
		samples, err := p.Next()
		if err != nil {
			p.Close()
			return frames, err
		}
		left := p.left(samples)
		right := left
		if p.Channels > 1 {
			right = p.right(samples)
		}
		for i := range left {
			frames = append(frames, [2]float64{float64(left[i]) * p.gain, float64(right[i]) * p.gain})
		}
	}
	return frames, nil
}

// Once plays the recording from about some time on, at an RMS level.
func (l Loop) Once(from time.Duration, rms float64) beep.Streamer { return l.play(from, 0, rms) }

// Forever plays it from a place that the seed picks, with its end faded into its start.
func (l Loop) Forever(seed uint64, rms float64) beep.Streamer {
	from := time.Duration(seed%uint64(l.Length.Milliseconds()/2+1)) * time.Millisecond
	return l.play(from, min(2*Rate, (int(narrator.SamplesIn(l.Length))-2*loopMargin)/4), rms)
}

func (l Loop) play(from time.Duration, fade int, rms float64) beep.Streamer {
	var now pass
	var ahead [][2]float64
	ended := false
	return Blocks(func(b *Block) (err error) {
		if now.Stream == nil {
			now, err = l.pass(from, rms)
		}
		if err == nil && !ended {
			ahead, err = now.fill(ahead, BlockSize+fade+loopMargin)
		}
		if errors.Is(err, io.EOF) && fade > 0 {
			now, ahead, err = l.again(ahead, fade, rms)
		} else if errors.Is(err, io.EOF) {
			ended = true
			err = nil
		}
		if ended && len(ahead) == 0 {
			return io.EOF
		}
		ahead = ahead[copy(b[:], ahead):]
		return err
	})
}

// again fades a new pass in under the last frames.
func (l Loop) again(last [][2]float64, fade int, rms float64) (pass, [][2]float64, error) {
	next, err := l.pass(0, rms)
	if err != nil {
		return next, nil, err
	}
	start, err := next.fill(nil, loopMargin+fade+BlockSize)
	if err != nil {
		return next, nil, problem.Changed.Errorf("the recording has changed since it was measured: %w", ErrLost)
	}
	last = last[:max(len(last)-loopMargin, 0)]
	start = start[loopMargin:]
	fade = min(fade, len(last))
	tail := last[len(last)-fade:]
	for i := range tail {
		in, out := math.Sincos(math.Pi / 2 * float64(i) / float64(fade))
		tail[i] = [2]float64{tail[i][0]*out + start[i][0]*in, tail[i][1]*out + start[i][1]*in}
	}
	return next, append(last, start[fade:]...), nil
}
