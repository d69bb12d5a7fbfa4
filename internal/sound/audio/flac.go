package audio

import (
	"bytes"
	"errors"
	"io"

	"github.com/mewkiz/flac"
)

func (r *Recording) readFLAC(data []byte) error {
	explain := func(err error) error {
		if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
			return errTruncated
		}
		return damaged(err)
	}
	// flac.New parses the first block whatever it is, trusting the sizes in it.
	if len(data) > 4 && data[4]&0x7f != 0 {
		return damaged(errors.New("no stream information"))
	}
	stream, err := flac.New(bytes.NewReader(data))
	if err != nil {
		return explain(err)
	}
	info := stream.Info
	if err := r.begin(int(info.SampleRate), int(info.NChannels)); err != nil {
		return err
	}
	if info.BitsPerSample > 24 {
		return ForeignError("a 32-bit FLAC file")
	}
	if err := r.fits(int(info.NSamples)); err != nil {
		return err
	}
	fullScale := float32(int(1) << (info.BitsPerSample - 1))
	for {
		frame, err := stream.ParseNext()
		if errors.Is(err, io.EOF) && r.frames() >= int(info.NSamples) {
			return nil
		}
		if err != nil {
			return explain(err)
		}
		for i := range int(frame.BlockSize) {
			for _, channel := range frame.Subframes[:r.Channels] {
				r.Samples = append(r.Samples, float32(channel.Samples[i])/fullScale)
			}
		}
		if err := r.fits(r.frames()); err != nil {
			return err
		}
	}
}
