package audio

import (
	"bufio"
	"errors"
	"io"

	"github.com/mewkiz/flac"
)

func openFLAC(r *bufio.Reader) (*Stream, error) {
	explain := func(err error, otherwise error) error {
		if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
			return errTruncated
		}
		return otherwise
	}
	// flac.New parses the first block whatever it is, trusting the sizes in it.
	if start, _ := r.Peek(5); len(start) == 5 && start[4]&0x7f != 0 {
		return nil, damaged("no stream information")
	}
	stream, err := flac.New(r) // which reads through r itself, so r shows what comes next
	if err != nil {
		return nil, explain(err, foreign("this FLAC file"))
	}
	info := stream.Info
	if info.BitsPerSample > 24 {
		return nil, foreign("a 32-bit FLAC file")
	}
	s, err := newStream(int(info.SampleRate), int(info.NChannels), int(info.NSamples))
	if err != nil {
		return nil, err
	}
	fullScale := float32(int(1) << (info.BitsPerSample - 1))
	frames := 0
	samples := []float32{}
	s.rest = func() []byte { return remainder(r) }
	s.Next = func() ([]float32, error) {
		next, _ := r.Peek(2)
		atFrame := len(next) == 2 && next[0] == 0xff && next[1]&0xfe == 0xf8
		if frames >= s.Frames && !atFrame {
			return nil, io.EOF
		}
		frame, err := stream.ParseNext()
		if err != nil {
			return nil, explain(err, undecodable(err))
		}
		samples = samples[:0]
		frames += int(frame.BlockSize)
		for i := range int(frame.BlockSize) {
			for _, channel := range frame.Subframes[:s.Channels] {
				samples = append(samples, float32(channel.Samples[i])/fullScale)
			}
		}
		return samples, nil
	}
	return s, nil
}
