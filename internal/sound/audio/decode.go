// Package audio turns the files that people have into samples, and samples
// into files.
package audio

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"time"

	"deceivers/internal/problem"
	"deceivers/narrator"
)

// Rate is the sample rate of everything that is mixed.
const Rate = narrator.Rate

const lowestRate, highestRate, mostChannels = 4000, 384000, 64

// A File opens an audio file, as often as it is asked.
type File func() (io.ReadCloser, error)

// Bytes is a file in memory.
func Bytes(data []byte) File {
	return func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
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
		defer recoverAsForeign(&err)
		for len(samples) == 0 && err == nil {
			samples, err = link.Next()
			if errors.Is(err, io.EOF) {
				link, err = s.nextLink(link)
			}
		}
		if slices.ContainsFunc(samples, isWild) {
			return nil, damaged("a sample is not a number")
		}
		return samples, err
	}
	return s, nil
}

// isWild holds for what is not a number too.
func isWild(sample float32) bool { return !(sample < 1e10 && sample > -1e10) }

// recoverAsForeign is deferred, since the decoding libraries panic on some files.
func recoverAsForeign(err *error) {
	if recover() != nil {
		*err = foreign("this file, which may be damaged,")
	}
}

// A file is one link, or several that were joined end to end.
func openLink(from io.Reader, skip time.Duration) (s *Stream, err error) {
	defer recoverAsForeign(&err)
	r := bufio.NewReaderSize(from, 1<<16)
	if _, err := r.Peek(1); errors.Is(err, io.EOF) {
		return nil, problem.Damaged.Errorf("the file is empty")
	}
	if err := skipID3(r); err != nil {
		return nil, err
	}
	start, _ := r.Peek(12) // a short file matches nothing
	switch {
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

// nextLink opens the link after one that has ended, in the stream's own format.
// Whatever else comes after the sound is a tag or padding.
func (s *Stream) nextLink(ended *Stream) (*Stream, error) {
	var rest []byte
	if ended.rest != nil {
		rest = ended.rest()
		ended.rest = nil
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
