package audio

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"time"

	"github.com/gopxl/beep/v2"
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
		if start, _ := r.Peek(min(size, 64)); name == "fmt " { // a cut shows below
			format = slices.Clone(start)
		}
		if _, err := r.Discard(size + size%2); err != nil {
			return nil, errTruncated
		}
	}
}

func openWAVSamples(r *bufio.Reader, format []byte, size int, skip time.Duration) (*Stream, error) {
	if len(format) < 16 {
		return nil, damaged(errors.New("no format chunk"))
	}
	coding := le.Uint16(format)
	if coding == wavExtensible && len(format) >= 26 {
		coding = le.Uint16(format[24:])
	}
	s, err := newStream(int(le.Uint32(format[4:])), int(le.Uint16(format[2:])), 0)
	if err != nil {
		return nil, err
	}
	width := int(le.Uint16(format[12:])) / s.Channels
	var sample func([]byte) float32
	switch {
	case coding == wavInteger && width == 1:
		sample = func(b []byte) float32 { return (float32(b[0]) - 128) / 128 }
	case coding == wavInteger && width == 2:
		sample = func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) }
	case coding == wavInteger && width == 3:
		sample = func(b []byte) float32 { return float32(int32(int8(b[2]))<<16|int32(le.Uint16(b))) / (1 << 23) }
	case coding == wavInteger && width == 4:
		sample = func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case coding == wavFloat && width == 4:
		sample = func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case coding == wavFloat && width == 8:
		sample = func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	default:
		return nil, foreign("a compressed WAV file")
	}
	if bits := int(le.Uint16(format[14:])); bits > 8*width || bits <= 8*(width-2) {
		return nil, damaged(errors.New("its header contradicts itself"))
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

// FrameBytes is the size of one stereo frame from [PCM].
const FrameBytes = 4

// PCM reads a streamer as 16-bit little-endian stereo, whole frames at a time.
// The streamer's error takes the place of [io.EOF].
func PCM(s beep.Streamer) io.Reader { return &pcmReader{source: s} }

type pcmReader struct {
	source beep.Streamer
	frames [2048][2]float64
}

func (r *pcmReader) Read(p []byte) (int, error) {
	if len(p) < FrameBytes {
		return 0, io.ErrShortBuffer
	}
	n, ok := r.source.Stream(r.frames[:min(len(p)/FrameBytes, len(r.frames))])
	if !ok {
		if err := r.source.Err(); err != nil {
			return 0, err
		}
		return 0, io.EOF
	}
	for i, f := range r.frames[:n] {
		le.PutUint32(p[i*FrameBytes:], uint32(quantise(f[0]))|uint32(quantise(f[1]))<<16)
	}
	return n * FrameBytes, nil
}

func quantise(s float64) uint16 {
	// The offset makes truncation round, for either sign.
	return uint16(min(max(int(s*32767+32768.5), 1), 65535) - 32768)
}

func wavHeader(rate, channels, frames int, chunks []byte) []byte {
	size := uint32(2 * channels * frames)
	h := le.AppendUint32([]byte("RIFF"), 36+size+uint32(len(chunks)))
	h = le.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = le.AppendUint16(le.AppendUint16(h, wavInteger), uint16(channels))
	h = le.AppendUint32(le.AppendUint32(h, uint32(rate)), uint32(2*channels*rate))
	h = le.AppendUint16(le.AppendUint16(h, uint16(2*channels)), 16)
	return le.AppendUint32(append(append(h, chunks...), "data"...), size)
}

// WriteWAV writes so many frames of a streamer as a stereo WAV file.
func WriteWAV(w io.Writer, s beep.Streamer, frames int) error { return Tags{}.WriteWAV(w, s, frames) }

// WriteWAV is [WriteWAV] with the tags.
func (t Tags) WriteWAV(w io.Writer, s beep.Streamer, frames int) error {
	if _, err := w.Write(wavHeader(Rate, 2, frames, t.chunk())); err != nil {
		return err
	}
	pcm := PCM(s)
	buffer := make([]byte, 1<<18)
	for left := frames * FrameBytes; left > 0; {
		n, err := io.ReadFull(pcm, buffer[:min(left, len(buffer))])
		if err != nil {
			return err
		}
		if _, err := w.Write(buffer[:n]); err != nil {
			return err
		}
		left -= n
	}
	return nil
}

// WAV returns the clip as a mono WAV file.
func (c Clip) WAV() []byte { return c.WAVAt(Rate) }

// WAVAt is WAV at another sample rate.
func (c Clip) WAVAt(rate int) []byte {
	c = resampled(c, Rate, rate)
	data := slices.Grow(wavHeader(rate, 1, len(c), nil), 2*len(c))
	for _, s := range c {
		data = le.AppendUint16(data, quantise(float64(s)))
	}
	return data
}
