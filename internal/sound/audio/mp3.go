package audio

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/hajimehoshi/go-mp3"
)

// skipID3 returns what follows any tags at the start of a file.
func skipID3(data []byte) ([]byte, error) {
	for len(data) >= 10 && string(data[:3]) == "ID3" {
		size := 10 + (int(data[6])<<21 | int(data[7])<<14 | int(data[8])<<7 | int(data[9]))
		if hasFooter := data[5]&0x10 != 0; hasFooter {
			size += 10
		}
		if size >= len(data) {
			return nil, errTruncated
		}
		data = bytes.TrimLeft(data[size:], "\x00")
	}
	return data, nil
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
	version, bitrate, rate, padding := h[1]>>3&3, h[2]>>4, h[2]>>2&3, int(h[2]>>1&1)
	if version == 1 || bitrate == 0 || bitrate == 15 || rate == 3 {
		return f, false
	}
	intensityStereo := h[3]&0xd0 == 0x50
	f.rate = [...]int{44100, 48000, 32000}[rate]
	if mpeg1 := version == 3; mpeg1 {
		kbits := [...]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[bitrate]
		f.size, f.samples, f.garbled = 144000*kbits/f.rate+padding, 1152, intensityStereo
		return f, true
	}
	mpeg25 := version == 0
	if f.rate /= 2; mpeg25 {
		f.rate /= 2
	}
	kbits := [...]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[bitrate]
	f.size, f.samples = 72000*kbits/f.rate+padding, 576
	// go-mp3 halves the padding byte along with the frame, and so loses it at some bit rates.
	f.garbled = mpeg25 || intensityStereo || (144000*kbits/f.rate+padding)/2 != f.size
	return f, true
}

// readMP3 walks the frames itself first, because go-mp3 passes over damage in silence.
func (r *Recording) readMP3(data []byte) error {
	first, ok := parseMP3Frame(data)
	if !ok {
		return ForeignError("a free-format MP3")
	}
	if err := r.begin(first.rate, 2); err != nil {
		return err
	}
	var bare bytes.Buffer // the frames alone
	frames, rest, garbled := 0, data, false
	for f := first; ok && f.rate == first.rate; f, ok = parseMP3Frame(rest) {
		if f.size > len(rest) {
			return errTruncated
		}
		bare.Write(rest[:f.size])
		frames, rest, garbled = frames+1, skipTags(rest[f.size:]), garbled || f.garbled
	}
	if err := r.fits(frames * first.samples); err != nil {
		return err
	}
	switch {
	case len(rest) > 0 && len(rest) < 4:
		return errTruncated
	case isMP3(rest):
		return ForeignError("an MP3 that changes its rate, or has a hole in it,")
	case len(rest) > 0 && !isTag(rest):
		return damaged(fmt.Errorf("no MP3 frame at byte %d", len(data)-len(rest)))
	case frames < promisedFrames(data[:first.size]):
		return errTruncated
	case garbled:
		return ForeignError(fmt.Sprintf("this kind of %d Hz MP3", first.rate))
	}

	decoder, err := mp3.NewDecoder(&bare)
	if err != nil {
		return damaged(err)
	}
	pcm, err := io.ReadAll(decoder)
	if err != nil {
		return ForeignError("this MP3, which may be damaged,")
	}
	if len(pcm)/FrameBytes < (frames-1)*first.samples {
		return damaged(errors.New("some MP3 frames cannot be read"))
	}
	r.Samples = make([]float32, len(pcm)/2)
	for i := range r.Samples {
		r.Samples[i] = float32(int16(le.Uint16(pcm[2*i:]))) / (1 << 15)
	}
	return nil
}

// skipTags passes over what stands between MP3 files that were joined end to end.
func skipTags(data []byte) []byte {
	const id3v1 = 128
	if bytes.HasPrefix(data, []byte("TAG")) && len(data) >= id3v1 {
		data = data[id3v1:]
	}
	if rest, err := skipID3(data); err == nil {
		data = rest
	}
	if len(bytes.TrimLeft(data, "\x00")) == 0 {
		return nil
	}
	return data
}

func isTag(data []byte) bool {
	return bytes.HasPrefix(data, []byte("TAG")) || bytes.HasPrefix(data, []byte("ID3")) ||
		bytes.HasPrefix(data, []byte("LYRICS")) || bytes.Contains(data, []byte("APETAGEX"))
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
