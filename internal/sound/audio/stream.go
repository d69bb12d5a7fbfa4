package audio

import (
	"errors"
	"io"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// A Stream is audio at its own rate, decoded as it is read.
type Stream struct {
	Rate, Channels int
	// Frames is about its length, or less where the file does not tell.
	Frames int
	// Measure, if it is set, quickly finds about its length, or less. It may stop once that is past longest.
	Measure func(longest time.Duration) time.Duration
	// Next gives whole interleaved frames, which last until the next call, and [io.EOF] at the end.
	Next func() ([]float32, error)
	// Close lets go of the file. One that is forgotten is closed when it is collected.
	Close func()

	rest func() []byte // what follows the sound, once that has ended
}

func newStream(rate, channels, frames int) (*Stream, error) {
	if rate < lowestRate || rate > highestRate || channels < 1 || channels > mostChannels {
		return nil, problem.Damaged.Errorf(
			"%d Hz with %s cannot be used: export it as mono or stereo at 8 to 96 kHz",
			rate,
			phrase.Count("%d channel", "%d channels", channels),
		)
	}
	return &Stream{Rate: rate, Channels: channels, Frames: frames}, nil
}

func (s *Stream) framesIn(d time.Duration) int { return int(d.Seconds() * float64(s.Rate)) }

// Length is Frames as a time.
func (s *Stream) Length() time.Duration {
	return time.Duration(float64(s.Frames) / float64(s.Rate) * float64(time.Second))
}

// TooLong refuses a recording.
func TooLong(longest time.Duration) error {
	return problem.TooLarge.Errorf("the recording is longer than %s, which is the limit", words.Time(longest))
}

// Each hands over all the samples, unless they last past longest.
func (s *Stream) Each(longest time.Duration, use func(samples []float32)) error {
	frames := 0
	for {
		if max(frames, s.Frames) > s.framesIn(longest) {
			return TooLong(longest)
		}
		samples, err := s.Next()
		switch {
		case errors.Is(err, io.EOF) && frames == 0:
			return problem.Damaged.Errorf("the file has no audio in it")
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		default:
			frames += len(samples) / s.Channels
			use(samples)
		}
	}
}

// mean stands for a channel, and is all of them together.
const mean = -1

// converter returns a function that turns each run of the stream's samples into
// one channel at another rate. Given nil, it flushes.
func (s *Stream) converter(rate, channel int) func(samples []float32) Clip {
	r := newResampler(s.Rate, rate)
	channels := s.Channels
	one := Clip{}
	return func(samples []float32) Clip {
		if samples == nil {
			return r.flush()
		}
		if channels == 1 {
			return r.push(samples)
		}
		one = one[:0]
		for frame := range slices.Chunk(samples, channels) {
			x := float32(0)
			if channel != mean {
				x = frame[channel]
			} else {
				for _, part := range frame {
					x += part / float32(channels)
				}
			}
			one = append(one, x)
		}
		return r.push(one)
	}
}
