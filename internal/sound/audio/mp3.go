package audio

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"time"

	"deceivers/internal/phrase"

	"github.com/hajimehoshi/go-mp3"
)

// id3Size is that of the tag that data starts with, or 0.
func id3Size(data []byte) int {
	if len(data) < 10 || string(data[:3]) != "ID3" {
		return 0
	}
	hasFooter := int(data[5]) >> 4 & 1
	return 10 + 10*hasFooter + (int(data[6])<<21 | int(data[7])<<14 | int(data[8])<<7 | int(data[9]))
}

// skipID3 passes over any tags at the start of a file, and their padding.
func skipID3(r *bufio.Reader) error {
	for tagged := false; ; tagged = true {
		start, _ := r.Peek(10) // a shorter file has none
		size := id3Size(start)
		isM4A := bytes.HasPrefix(start[min(4, len(start)):], []byte("ftyp")) // which starts with zeros too
		if tagged && len(start) > 0 && start[0] == 0 && !isM4A {
			size = 1
		}
		if _, err := r.Discard(size); err != nil || len(start) == 0 {
			return errTruncated
		}
		if size == 0 {
			return nil
		}
	}
}

// isMP3 reports whether data starts with the header of a Layer III frame.
func isMP3(data []byte) bool { return len(data) >= 4 && data[0] == 0xff && data[1]&0xe6 == 0xe2 }

type mp3Frame struct {
	rate, size, samples int
	garbled             bool // go-mp3 would misread or refuse it
}

func parseMP3Frame(h []byte) (f mp3Frame, ok bool) {
	if !isMP3(h) {
		return f, false
	}
	version := h[1] >> 3 & 3
	bitrate := h[2] >> 4
	rate := h[2] >> 2 & 3
	padding := int(h[2] >> 1 & 1)
	if version == 1 || bitrate == 0 || bitrate == 15 || rate == 3 {
		return f, false
	}
	intensityStereo := h[3]&0xd0 == 0x50
	f.rate = [...]int{44100, 48000, 32000}[rate]
	if mpeg1 := version == 3; mpeg1 {
		kbits := [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[bitrate]
		f.size = 144000*kbits/f.rate + padding
		f.samples = 1152
		f.garbled = intensityStereo
		return f, true
	}
	mpeg25 := version == 0
	f.rate /= 2
	if mpeg25 {
		f.rate /= 2
	}
	kbits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[bitrate]
	f.size = 72000*kbits/f.rate + padding
	f.samples = 576
	// go-mp3 halves the padding byte along with the frame, and so loses it at some bit rates.
	f.garbled = mpeg25 || intensityStereo || (144000*kbits/f.rate+padding)/2 != f.size
	return f, true
}

// walkMP3 returns the frames alone, and any that follow at another rate.
// It comes before decoding, because go-mp3 passes over damage in silence.
func walkMP3(data []byte, first mp3Frame) (frames [][]byte, rest []byte, err error) {
	rest = data
	unusual := false
	cut := false
	for {
		f, ok := parseMP3Frame(rest)
		if !ok || f.rate != first.rate {
			break
		}
		cut = f.size > len(rest)
		if cut { // a last frame is too short to miss
			break
		}
		frames = append(frames, rest[:f.size])
		rest = skipTags(rest[f.size:])
		unusual = unusual || f.garbled
	}
	switch {
	case !cut && !isMP3(rest) && hasMP3Frames(rest, first):
		return nil, nil, damaged("no MP3 frame at byte %d", len(data)-len(rest))
	case len(frames) == 0 || len(frames) < promisedFrames(frames[0]):
		return nil, nil, errTruncated
	case cut || !isMP3(rest):
		rest = nil
	}
	if unusual {
		return nil, nil, ForeignError{
			What: phrase.New("this kind of %d Hz MP3", first.rate),
			Bare: bytes.Join(append(frames, rest), nil),
		}
	}
	return frames, rest, nil
}

// hasMP3Frames tells sound after a hole from a tag or padding, which may have what looks like one header.
func hasMP3Frames(data []byte, like mp3Frame) bool {
	for at := range data {
		if startsWithMP3Frames(data[at:], like.rate, 3) {
			return true
		}
	}
	return false
}

func startsWithMP3Frames(data []byte, rate, count int) bool {
	for range count {
		f, ok := parseMP3Frame(data)
		if !ok || f.rate != rate || f.size > len(data) {
			return false
		}
		data = data[f.size:]
	}
	return true
}

func openMP3(data []byte, skip time.Duration) (*Stream, error) {
	first, ok := parseMP3Frame(data)
	if !ok {
		return nil, foreign("a free-format MP3")
	}
	frames, rest, err := walkMP3(data, first)
	if err != nil {
		return nil, err
	}
	s, err := newStream(first.rate, 2, len(frames)*first.samples)
	if err != nil {
		return nil, err
	}
	s.rest = func() []byte { return rest }
	frames = frames[min(s.framesIn(skip)/first.samples, len(frames)-1):]
	parts := make([]io.Reader, len(frames))
	due := (len(frames) - 1) * first.samples * FrameBytes
	for i, frame := range frames {
		parts[i] = bytes.NewReader(frame)
	}
	unreadable := func() error {
		return ForeignError{What: phrase.New("this MP3, which may be damaged,"), Bare: bytes.Join(frames, nil)}
	}
	decoder, err := mp3.NewDecoder(io.MultiReader(parts...))
	if err != nil {
		return nil, unreadable()
	}
	pcm := make([]byte, 1152*FrameBytes)
	samples := make([]float32, 1152*2)
	s.Next = func() ([]float32, error) {
		n, err := decoder.Read(pcm)
		due -= n
		if err != nil && (due > 0 || !errors.Is(err, io.EOF)) {
			return nil, unreadable()
		}
		for i := range n / 2 {
			samples[i] = float32(int16(le.Uint16(pcm[2*i:]))) / (1 << 15)
		}
		return samples[:n/2], err
	}
	return s, nil
}

// skipTags passes over what stands between MP3 files that were joined end to end.
func skipTags(data []byte) []byte {
	const id3v1 = 128
	for tagged := false; !isMP3(data); tagged = true {
		size := id3Size(data)
		switch {
		case bytes.HasPrefix(data, []byte("TAG")):
			size = id3v1
		case bytes.HasPrefix(data, []byte("APETAGEX")) && len(data) >= 16:
			size = 32 + int(le.Uint32(data[12:]))
		case tagged && size == 0: // zeros with no tag before them are where sound was
			size = len(data) - len(bytes.TrimLeft(data, "\x00"))
		}
		if size == 0 {
			break
		}
		data = data[min(size, len(data)):]
	}
	return data
}

// promisedFrames reads the count that most encoders put in the first frame, or returns 0.
func promisedFrames(frame []byte) int {
	for _, name := range []string{"Xing", "Info"} {
		if i := bytes.Index(frame, []byte(name)); i >= 0 && i+12 <= len(frame) && frame[i+7]&1 != 0 {
			return int(binary.BigEndian.Uint32(frame[i+8:]))
		}
	}
	return 0
}
