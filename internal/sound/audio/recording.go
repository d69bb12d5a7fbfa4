package audio

import (
	"errors"
	"io"
	"math"
	"time"

	"deceivers/narrator"
)

// A Recording is a whole file, made mono.
type Recording struct {
	Samples Clip
	Clipped bool // it sits at full scale often enough to be heard
}

// Decode reads a whole file with no other program.
func Decode(data []byte, longest time.Duration) (Recording, error) {
	return Decoder(Open).Decode(Bytes(data), longest)
}

// Decode is DecodeFor at [Rate].
func (open Decoder) Decode(file File, longest time.Duration) (Recording, error) {
	return open.DecodeFor(Full, file, longest)
}

// DecodeFor gives the channels' mean at a format's rate, or the first channel
// where they cancel each other, as they do from a miswired microphone.
func (open Decoder) DecodeFor(f Format, file File, longest time.Duration) (Recording, error) {
	r, first, err := open.channel(f, file, longest, mean)
	if err == nil && first > 0 && r.Samples.RMS() < first/10 {
		r, _, err = open.channel(f, file, longest, 0)
	}
	return r, err
}

// channel returns the first channel's RMS too, where there are several.
func (open Decoder) channel(
	f Format,
	file File,
	longest time.Duration,
	channel int,
) (r Recording, first float64, err error) {
	s, err := open(file, 0)
	if err != nil {
		return r, 0, err
	}
	defer s.Close()
	convert := s.converter(f.Rate, channel)
	flat := 0
	count := 0
	if s.Length() <= longest {
		r.Samples = make(Clip, 0, f.FramesIn(s.Length().Seconds()+2))
	}
	err = s.Each(longest, func(samples []float32) {
		for i := s.Channels; i < len(samples); i++ {
			if samples[i]*samples[i-s.Channels] > 0.98 {
				flat++
			}
		}
		for i := 0; s.Channels > 1 && i < len(samples); i += s.Channels {
			first += float64(samples[i] * samples[i])
		}
		r.Samples = append(r.Samples, convert(samples)...)
		count += len(samples)
	})
	r.Samples = append(r.Samples, convert(nil)...)
	r.Clipped = flat > count/1000
	return r, math.Sqrt(first * float64(s.Channels) / float64(max(count, 1))), err
}

// Excerpt reads so much of a WAV file, from some time on.
func Excerpt(file File, from, length time.Duration) (c Clip, _ error) {
	s, err := Open(file, from)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	convert := s.converter(Rate, mean)
	wanted := int(narrator.SamplesIn(length))
	for {
		samples, err := s.Next()
		c = append(c, convert(samples)...)
		if len(c) >= wanted || errors.Is(err, io.EOF) {
			return c[:min(len(c), wanted)], nil
		}
		if err != nil {
			return nil, err
		}
	}
}
