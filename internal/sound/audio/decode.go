// Package audio turns the files that people have into samples, and samples
// into files.
package audio

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"time"

	"deceivers/internal/words"
	"deceivers/narrator"
)

// Rate is the sample rate of everything that is mixed.
const Rate = narrator.Rate

const lowestRate, highestRate, mostChannels = 4000, 384000, 8

var errTruncated = errors.New("the file is cut short: copy or export it again")

// A ForeignError names a kind of file that our own decoders cannot be trusted with.
type ForeignError string

func (e ForeignError) Error() string {
	return string(e) + " cannot be read here: save the recording as WAV or FLAC"
}

// A Decoder reads an audio file by its content, whatever its name.
type Decoder func(data []byte, longest time.Duration) (*Recording, error)

// A Recording is decoded audio at its own rate.
type Recording struct {
	Rate     int
	Channels int
	Samples  []float32 // interleaved

	longest time.Duration
}

// Decode is the [Decoder] that needs no other program.
func Decode(data []byte, longest time.Duration) (r *Recording, err error) {
	defer func() { // the decoding libraries panic on some damaged files
		if recover() != nil {
			r, err = nil, errors.New("the file is damaged: export it again")
		}
	}()
	r = &Recording{longest: longest}
	if len(data) == 0 {
		return nil, errors.New("the file is empty")
	}
	body, err := skipID3(data)
	switch {
	case err != nil:
	case bytes.HasPrefix(body, []byte("RIFF")):
		err = r.readWAV(body)
	case bytes.HasPrefix(body, []byte("fLaC")):
		err = r.readFLAC(body)
	case bytes.HasPrefix(body, []byte("OggS")):
		err = r.readOgg(body)
	case isMP3(body):
		err = r.readMP3(body)
	case len(body) > 8 && string(body[4:8]) == "ftyp":
		err = ForeignError("an M4A or MP4 file")
	default:
		err = ForeignError("a file that is not WAV, MP3, FLAC, Vorbis or Opus")
	}
	if err != nil {
		return nil, err
	}
	if len(r.Samples) == 0 {
		return nil, errors.New("the file has no audio in it")
	}
	for _, s := range r.Samples {
		if !(math.Abs(float64(s)) < 1e10) {
			return nil, damaged(errors.New("a sample is not a number"))
		}
	}
	return r, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the file is damaged (%w): export it again", cause)
}

// begin sets the format, and refuses one that is out of bounds.
func (r *Recording) begin(rate, channels int) error {
	if rate < lowestRate || rate > highestRate || channels < 1 || channels > mostChannels {
		return fmt.Errorf("%d Hz with %s cannot be used: export it as mono or stereo at 8 to 96 kHz", rate, words.Count(channels, "channel"))
	}
	r.Rate, r.Channels = rate, channels
	return nil
}

// fits refuses a recording of so many frames if that is past the limit.
func (r *Recording) fits(frames int) error {
	if float64(frames) > r.longest.Seconds()*float64(r.Rate) {
		return fmt.Errorf("the recording is longer than %s, which is the limit", words.Time(r.longest))
	}
	return nil
}

func (r *Recording) frames() int { return len(r.Samples) / r.Channels }

// Clipped reports whether the recording sits at full scale often enough to be heard.
func (r *Recording) Clipped() bool {
	flat := 0
	for i := r.Channels; i < len(r.Samples); i++ {
		if now, before := r.Samples[i], r.Samples[i-r.Channels]; now*before > 0.98 {
			flat++
		}
	}
	return flat > len(r.Samples)/1000
}

// Channel returns one channel at [Rate]. Mono answers for every channel.
func (r *Recording) Channel(n int) Clip { return resample(r.channel(n), r.Rate, Rate) }

func (r *Recording) channel(n int) Clip {
	if r.Channels == 1 {
		return r.Samples
	}
	c := make(Clip, r.frames())
	for i := range c {
		c[i] = r.Samples[i*r.Channels+n]
	}
	return c
}

// Mono returns the channels' mean at [Rate], or the first channel where they
// cancel each other, as they do from a miswired microphone.
func (r *Recording) Mono() Clip {
	if r.Channels == 1 {
		return r.Channel(0)
	}
	mean := make(Clip, r.frames())
	for i, s := range r.Samples[:len(mean)*r.Channels] {
		mean[i/r.Channels] += s / float32(r.Channels)
	}
	if mean.RMS() < r.channel(0).RMS()/10 {
		return r.Channel(0)
	}
	return resample(mean, r.Rate, Rate)
}
