package audio

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/jfreymuth/oggvorbis"
	"github.com/pion/opus"
	"github.com/pion/opus/pkg/oggreader"
)

// readOgg walks the pages first: the decoders take a cut for the end, or panic.
func (r *Recording) readOgg(data []byte) error {
	const header = 27
	var codec []byte
	var frames int64
	ended := false
	for rest, page := data, uint32(0); len(rest) > 0 && (!ended || !isTag(rest)); page++ {
		if len(rest) < header || len(rest) < header+int(rest[header-1]) {
			return errTruncated
		}
		body := header + int(rest[header-1])
		size := body
		for _, segment := range rest[header:body] {
			size += int(segment)
		}
		switch {
		case string(rest[:4]) != "OggS":
			return damaged(errors.New("an Ogg page is out of place"))
		case size > len(rest):
			return errTruncated
		case !bytes.Equal(rest[14:18], data[14:18]):
			return ForeignError("an Ogg file with several streams")
		case le.Uint32(rest[18:]) != page:
			return damaged(errors.New("an Ogg page is missing"))
		case page == 0:
			codec = rest[body:size]
		}
		frames, ended, rest = max(frames, int64(le.Uint64(rest[6:]))), rest[5]&4 != 0, rest[size:]
	}
	switch {
	case bytes.HasPrefix(codec, []byte("OpusHead")):
		return r.readOpus(data, int(frames)) // voice notes often leave their last page unmarked
	case !bytes.HasPrefix(codec, []byte("\x01vorbis")):
		return ForeignError("an Ogg file that is neither Vorbis nor Opus")
	case !ended:
		return errTruncated
	}
	return r.readVorbis(data, int(frames))
}

func (r *Recording) readVorbis(data []byte, frames int) error {
	decoder, err := oggvorbis.NewReader(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	if err := r.begin(decoder.SampleRate(), decoder.Channels()); err != nil {
		return err
	}
	if err := r.fits(frames); err != nil {
		return err
	}
	r.Samples = make([]float32, frames*r.Channels)
	for filled := 0; filled < len(r.Samples); {
		n, err := decoder.Read(r.Samples[filled:])
		filled += n
		if errors.Is(err, io.EOF) {
			r.Samples = r.Samples[:filled]
		} else if err != nil {
			return damaged(err)
		}
	}
	return nil
}

func (r *Recording) readOpus(data []byte, frames int) error {
	const opusRate, longestPacket = 48000, 5760
	ogg, head, err := oggreader.NewWith(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	if head.ChannelMap != 0 {
		return ForeignError("a surround Opus file")
	}
	if err := r.begin(opusRate, int(head.Channels)); err != nil {
		return err
	}
	decoder, err := opus.NewDecoderWithOutput(opusRate, r.Channels)
	if err != nil {
		return damaged(err)
	}
	pcm := make([]float32, longestPacket*r.Channels)
	for {
		packet, _, err := ogg.ParseNextPacket()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return damaged(err)
		}
		if bytes.HasPrefix(packet, []byte("OpusTags")) {
			continue
		}
		n, err := decoder.DecodeToFloat32(packet, pcm)
		if err != nil {
			return ForeignError("this Opus file, which may be damaged,")
		}
		r.Samples = append(r.Samples, pcm[:n*r.Channels]...)
		if err := r.fits(max(frames, r.frames())); err != nil {
			return err
		}
	}
	end := min(frames, r.frames())
	r.Samples = slices.Clip(r.Samples[min(int(head.PreSkip), end)*r.Channels : end*r.Channels])
	return nil
}
