// Package audio turns the files that people have into samples, and samples
// into files.
package audio

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// Rate is the sample rate of everything that is mixed.
const Rate = narrator.Rate

const lowestRate, highestRate, mostChannels = 4000, 384000, 64

// ErrLost marks a file that has lost some of its sound. No other decoder could do better.
var ErrLost = problem.Damaged.Errorf("export it again")

var errTruncated = problem.Damaged.Errorf("the file is cut short: copy or %w", ErrLost)

func damaged(cause error) error {
	return problem.Damaged.Errorf("the file is damaged (%w): %w", cause, ErrLost)
}

// A ForeignError is a file that our own decoders cannot be trusted with, though it may be sound.
type ForeignError struct {
	What string
	Bare []byte // if not nil, the file without its tags and padding
}

func (e ForeignError) Error() string {
	return e.What + " cannot be read here: save the recording as WAV or FLAC"
}

func foreign(what string) error { return ForeignError{What: what} }

// A File opens an audio file, as often as it is asked.
type File func() (io.ReadCloser, error)

// Bytes is a file in memory.
func Bytes(data []byte) File {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
}

// A Stream is audio at its own rate, decoded as it is read.
type Stream struct {
	Rate, Channels int
	// Frames is about its length, or less where the file does not tell.
	Frames int
	// Next gives whole interleaved frames, which last until the next call, and [io.EOF] at the end.
	Next func() ([]float32, error)
	// Close lets go of the file. One that is forgotten is closed when it is collected.
	Close func()

	rest func() []byte // what follows the sound, once that has ended
}

// A Decoder reads an audio file by its content, whatever its name. It starts at
// about from if it can skip cheaply, and otherwise at the start.
type Decoder func(file File, from time.Duration) (*Stream, error)

// Open is the [Decoder] that needs no other program.
func Open(file File, from time.Duration) (*Stream, error) {
	r, err := file()
	if err != nil {
		return nil, err
	}
	s, err := Read(r, from)
	if err != nil {
		r.Close()
		return nil, err
	}
	s.Close = func() { r.Close() }
	return s, nil
}

// Read is Open for a pipe. It leaves Close unset.
func Read(r io.Reader, from time.Duration) (*Stream, error) {
	link, err := openLink(r, from)
	if err != nil {
		return nil, err
	}
	s := &Stream{Rate: link.Rate, Channels: link.Channels, Frames: link.Frames}
	s.Next = func() (samples []float32, err error) {
		defer survive(&err)
		for len(samples) == 0 && err == nil {
			samples, err = link.Next()
			if errors.Is(err, io.EOF) {
				link, err = s.following(link)
			}
		}
		if slices.ContainsFunc(samples, func(s float32) bool { return !(s < 1e10 && s > -1e10) }) {
			return nil, damaged(errors.New("a sample is not a number"))
		}
		return samples, err
	}
	return s, nil
}

// survive is deferred, since the decoding libraries panic on some files.
func survive(err *error) {
	if recover() != nil {
		*err = foreign("this file, which may be damaged,")
	}
}

// A file is one link, or several that were joined end to end.
func openLink(from io.Reader, skip time.Duration) (s *Stream, err error) {
	defer survive(&err)
	r := bufio.NewReaderSize(from, 1<<16)
	if _, err := r.Peek(1); errors.Is(err, io.EOF) {
		return nil, problem.Damaged.Errorf("the file is empty")
	}
	if err := skipID3(r); err != nil {
		return nil, err
	}
	switch start, _ := r.Peek(12); { // a short file matches nothing
	case bytes.HasPrefix(start, []byte("RIFF")):
		return openWAV(r, skip)
	case bytes.HasPrefix(start, []byte("fLaC")):
		return openFLAC(r)
	case bytes.HasPrefix(start, []byte("OggS")):
		return openOgg(remainder(r), skip)
	case isMP3(start):
		return openMP3(remainder(r), skip)
	case len(start) > 8 && string(start[4:8]) == "ftyp":
		return nil, foreign("an M4A or MP4 file")
	}
	return nil, foreign("a file that is not WAV, MP3, FLAC, Vorbis or Opus")
}

// remainder gives less after a failed read, which then shows as a cut.
func remainder(r io.Reader) []byte {
	data, _ := io.ReadAll(r)
	return data
}

var linkStart = regexp.MustCompile(`(?s)RIFF.{1,4}WAVEfmt|fLaC|OggS\x00\x02`)

// following opens the link after one that has ended, in the stream's own format.
// Whatever else comes after the sound is a tag or padding.
func (s *Stream) following(ended *Stream) (*Stream, error) {
	var rest []byte
	if ended.rest != nil {
		rest, ended.rest = ended.rest(), nil
	}
	at := linkStart.FindIndex(rest)
	if isMP3(rest) {
		at = []int{0}
	} else if at == nil {
		return ended, io.EOF
	}
	link, err := openLink(bytes.NewReader(rest[at[0]:]), 0)
	if err != nil || link.Rate == s.Rate && link.Channels == s.Channels {
		return link, err
	}
	next := link.Next
	mono := link.converter(s.Rate, mean)
	link.Next = func() (out []float32, _ error) {
		samples, err := next()
		for _, x := range mono(samples) {
			for range s.Channels {
				out = append(out, x)
			}
		}
		return out, err
	}
	return link, nil
}

func newStream(rate, channels, frames int) (*Stream, error) {
	if rate < lowestRate || rate > highestRate || channels < 1 || channels > mostChannels {
		return nil, fmt.Errorf(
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

// Each hands over all the samples, unless they last past longest.
func (s *Stream) Each(longest time.Duration, use func(samples []float32)) error {
	for frames := 0; ; {
		if max(frames, s.Frames) > s.framesIn(longest) {
			return problem.Damaged.Errorf("the recording is longer than %s, which is the limit", words.Time(longest))
		}
		switch samples, err := s.Next(); {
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
