package audio

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/jfreymuth/oggvorbis"
	"github.com/pion/opus"
	"github.com/pion/opus/pkg/oggreader"
)

// An oggLink is what a walk over one stream's pages shows.
type oggLink struct {
	size        int
	codec       []byte // the first page's body
	first, last int    // positions of the pages with sound, which need not count from zero
	ended       bool
}

// walkOgg comes before decoding, since the decoders take a cut for the end, or panic.
func walkOgg(data []byte) (l oggLink, err error) {
	const header = 27
	for page := uint32(0); !l.ended; page++ {
		rest := data[l.size:]
		if !bytes.HasPrefix(rest, []byte("OggS")) {
			if bytes.Contains(rest, []byte("OggS")) {
				return l, damaged("an Ogg page is out of place")
			}
			if len(rest) > 0 && bytes.HasPrefix([]byte("OggS"), rest) {
				return l, errTruncated
			}
			break
		}
		if len(rest) < header || len(rest) < header+int(rest[header-1]) {
			return l, errTruncated
		}
		body := header + int(rest[header-1])
		size := body
		for _, segment := range rest[header:body] {
			size += int(segment)
		}
		begins := rest[5]&2 != 0
		sameStream := bytes.Equal(rest[14:18], data[14:18])
		inOrder := le.Uint32(rest[18:]) == le.Uint32(data[18:])+page
		switch {
		case size > len(rest):
			return l, errTruncated
		case begins && l.last > 0:
			return l, nil
		case !sameStream:
			return l, foreign("an Ogg file with several streams at once")
		case !inOrder:
			return l, damaged("an Ogg page is missing")
		case page == 0:
			l.codec = rest[body:size]
		}
		l.last = max(l.last, int(int64(le.Uint64(rest[6:]))))
		l.first = cmp.Or(l.first, l.last)
		l.ended = rest[5]&4 != 0
		l.size += size
	}
	return l, nil
}

func openOgg(data []byte, skip time.Duration) (s *Stream, err error) {
	link, err := walkOgg(data)
	switch {
	case err != nil:
	case bytes.HasPrefix(link.codec, []byte("OpusHead")): // voice notes often leave their last page unmarked
		s, err = openOpus(data[:link.size], link, skip)
	case !bytes.HasPrefix(link.codec, []byte("\x01vorbis")):
		err = foreign("an Ogg file that is neither Vorbis nor Opus")
	case !link.ended:
		err = errTruncated
	default:
		s, err = openVorbis(data[:link.size], link, skip)
	}
	if err == nil {
		s.rest = func() []byte { return data[link.size:] }
	}
	return s, err
}

func openVorbis(data []byte, link oggLink, skip time.Duration) (*Stream, error) {
	decoder, err := oggvorbis.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, vorbisFault(err)
	}
	s, err := newStream(decoder.SampleRate(), decoder.Channels(), link.last-link.first)
	if err != nil {
		return nil, err
	}
	if skip > 0 {
		err = decoder.SetPosition(int64(link.first + min(s.framesIn(skip), s.Frames/2)))
		if err != nil {
			return nil, vorbisFault(err)
		}
	}
	samples := make([]float32, 4096*s.Channels)
	s.Next = func() ([]float32, error) {
		n, err := decoder.Read(samples)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, vorbisFault(err)
		}
		if n > 0 {
			return samples[:n], nil
		}
		return nil, err
	}
	return s, nil
}

// vorbisFault tells a bad page from sound that is past the decoder, such as some surround.
func vorbisFault(err error) error {
	if strings.HasPrefix(err.Error(), "vorbis:") { // it has no error values
		return foreign("this Vorbis file")
	}
	return undecodable(err)
}

func openOpus(data []byte, link oggLink, skip time.Duration) (*Stream, error) {
	const opusRate, longestPacket, usualPacket = 48000, 5760, 20 * time.Millisecond
	ogg, head, err := oggreader.NewWith(bytes.NewReader(data))
	if len(link.codec) > 18 && link.codec[18] != 0 {
		return nil, foreign("a surround Opus file")
	}
	if err != nil {
		return nil, undecodable(err)
	}
	s, err := newStream(opusRate, int(head.Channels), link.last-link.first)
	if err != nil {
		return nil, err
	}
	decoder, err := opus.NewDecoderWithOutput(opusRate, s.Channels)
	if err != nil {
		return nil, undecodable(err)
	}
	samples := make([]float32, longestPacket*s.Channels)
	early := int(head.PreSkip)
	decoded := 0
	s.Next = func() ([]float32, error) {
		packet, _, err := ogg.ParseNextPacket()
		switch {
		case errors.Is(err, io.EOF):
			return nil, io.EOF
		case err != nil:
			return nil, undecodable(err)
		case bytes.HasPrefix(packet, []byte("OpusTags")):
			return nil, nil
		case skip > 3*usualPacket: // packets may be that long, and this must not pass the end
			skip -= 3 * usualPacket
			return nil, nil
		}
		n, err := decoder.DecodeToFloat32(packet, samples)
		if err != nil {
			return nil, foreign("this Opus file, which may be damaged,")
		}
		if over := decoded + n - link.last; over > 0 && over < n { // the encoder's padding
			n -= over
		}
		from := min(early, n)
		early -= from
		decoded += n
		return samples[from*s.Channels : n*s.Channels], nil
	}
	return s, nil
}
