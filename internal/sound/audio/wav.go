package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"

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

// readWAV stands in for beep's decoder, which refuses float and 32-bit files
// and never finishes a truncated one.
func (r *Recording) readWAV(data []byte) error {
	if len(data) < 12 {
		return errTruncated
	}
	if string(data[8:12]) != "WAVE" {
		return ForeignError("a RIFF file that is not WAV")
	}
	var format []byte
	for rest := data[12:]; len(rest) >= 8; {
		name, size := string(rest[:4]), int64(le.Uint32(rest[4:]))
		rest = rest[8:]
		lengthless := name == "data" && (size == 0 || size >= wavUnknownLength)
		if lengthless {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			break
		}
		switch name {
		case "fmt ":
			format = rest[:size]
		case "data":
			return r.readWAVSamples(format, rest[:size])
		}
		rest = rest[min(size+size%2, int64(len(rest))):]
	}
	return errTruncated
}

func (r *Recording) readWAVSamples(format, data []byte) error {
	if len(format) < 16 {
		return damaged(errors.New("no format chunk"))
	}
	coding := le.Uint16(format)
	if coding == wavExtensible && len(format) >= 26 {
		coding = le.Uint16(format[24:])
	}
	if err := r.begin(int(le.Uint32(format[4:])), int(le.Uint16(format[2:]))); err != nil {
		return err
	}
	width := int(le.Uint16(format[12:])) / r.Channels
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
		return ForeignError("a compressed WAV file")
	}
	if bits := int(le.Uint16(format[14:])); bits > 8*width || bits <= 8*(width-2) {
		return damaged(errors.New("its header contradicts itself"))
	}
	frames := len(data) / width / r.Channels
	if err := r.fits(frames); err != nil {
		return err
	}
	r.Samples = make([]float32, frames*r.Channels)
	for i := range r.Samples {
		r.Samples[i] = sample(data[i*width:])
	}
	return nil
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

func wavHeader(channels, frames int, chunks []byte) []byte {
	size := uint32(2 * channels * frames)
	h := le.AppendUint32([]byte("RIFF"), 36+size+uint32(len(chunks)))
	h = le.AppendUint32(append(h, "WAVEfmt "...), 16)
	h = le.AppendUint16(le.AppendUint16(h, wavInteger), uint16(channels))
	h = le.AppendUint32(le.AppendUint32(h, Rate), uint32(2*channels*Rate))
	h = le.AppendUint16(le.AppendUint16(h, uint16(2*channels)), 16)
	return le.AppendUint32(append(append(h, chunks...), "data"...), size)
}

// WriteWAV writes so many frames of a streamer as a stereo WAV file.
func WriteWAV(w io.Writer, s beep.Streamer, frames int) error { return Tags{}.WriteWAV(w, s, frames) }

// WriteWAV is [WriteWAV] with the tags.
func (t Tags) WriteWAV(w io.Writer, s beep.Streamer, frames int) error {
	if _, err := w.Write(wavHeader(2, frames, t.chunk())); err != nil {
		return err
	}
	pcm, buffer := PCM(s), make([]byte, 1<<18)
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
func (c Clip) WAV() []byte {
	data := slices.Grow(wavHeader(1, len(c), nil), 2*len(c))
	for _, s := range c {
		data = le.AppendUint16(data, quantise(float64(s)))
	}
	return data
}
