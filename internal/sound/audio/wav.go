package audio

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"slices"
	"time"
)

var le = binary.LittleEndian

const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe

	// A program that writes to a pipe cannot know the length. It puts 0, or about 2 or 4 GiB.
	wavUnknownLength = 0x7f000000
)

// openWAV stands in for beep's decoder, which refuses float and 32-bit files
// and never finishes a truncated one.
func openWAV(r *bufio.Reader, skip time.Duration) (*Stream, error) {
	var header [12]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return nil, errTruncated
	}
	if string(header[8:]) != "WAVE" {
		return nil, foreign("a RIFF file that is not WAV")
	}
	var format []byte
	for {
		if _, err := io.ReadFull(r, header[:8]); err != nil {
			return nil, errTruncated
		}
		name := string(header[:4])
		size := int(le.Uint32(header[4:]))
		if name == "data" {
			return openWAVSamples(r, format, size, skip)
		}
		if name == "fmt " {
			start, _ := r.Peek(min(size, 64)) // a cut shows below
			format = slices.Clone(start)
		}
		if _, err := r.Discard(size + size%2); err != nil {
			return nil, errTruncated
		}
	}
}

func openWAVSamples(r *bufio.Reader, format []byte, size int, skip time.Duration) (*Stream, error) {
	if len(format) < 16 {
		return nil, damaged("no format chunk")
	}
	coding := le.Uint16(format)
	if coding == wavExtensible && len(format) >= 26 {
		coding = le.Uint16(format[24:])
	}
	channels := int(le.Uint16(format[2:]))
	rate := int(le.Uint32(format[4:]))
	s, err := newStream(rate, channels, 0)
	if err != nil {
		return nil, err
	}
	width := int(le.Uint16(format[12:])) / s.Channels
	sample := wavSampleReader(coding, width)
	if sample == nil {
		return nil, foreign("a compressed WAV file")
	}
	if bits := int(le.Uint16(format[14:])); bits > 8*width || bits <= 8*(width-2) {
		return nil, damaged("its header contradicts itself")
	}
	frame := width * s.Channels
	lengthless := size == 0 || size >= wavUnknownLength
	s.rest = func() []byte { return remainder(r) }
	if lengthless {
		size = math.MaxInt32
	} else {
		s.Frames = size / frame
	}
	skipped, _ := r.Discard(min(s.framesIn(skip), s.Frames) * frame) // a cut shows below
	left := size/frame*frame - skipped
	data := make([]byte, 4096*frame)
	samples := make([]float32, 4096*s.Channels)
	s.Next = func() ([]float32, error) {
		n, err := io.ReadFull(r, data[:min(len(data), left)])
		left -= n
		switch {
		case err != nil && !lengthless:
			return nil, errTruncated
		case n < frame:
			return nil, io.EOF
		}
		for i := range samples[:n/frame*s.Channels] {
			samples[i] = sample(data[i*width:])
		}
		return samples[:n/frame*s.Channels], nil
	}
	return s, nil
}

// wavSampleReader returns what reads one sample of so many bytes, or nil for a coding that is not plain.
func wavSampleReader(coding uint16, width int) func([]byte) float32 {
	switch {
	case coding == wavInteger && width == 1:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case coding == wavInteger && width == 2:
		return func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) }
	case coding == wavInteger && width == 3:
		return func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23) }
	case coding == wavInteger && width == 4:
		return func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case coding == wavFloat && width == 4:
		return func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case coding == wavFloat && width == 8:
		return func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	}
	return nil
}
