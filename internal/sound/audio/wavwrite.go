package audio

import (
	"io"
	"slices"

	"github.com/gopxl/beep/v2"

	"deceivers/narrator"
)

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

func quantise(s float64) uint16 { return uint16(min(max(rounded(s), -32767), 32767)) }

// rounded scales a sample to 16 bits. The offset makes truncation round, for either sign.
func rounded(s float64) int { return int(s*32767+32768.5) - 32768 }

func wavHeader(rate, channels, frames int, chunks []byte) []byte {
	frameBytes := 2 * channels
	size := uint32(frameBytes * frames)
	h := []byte("RIFF")
	h = le.AppendUint32(h, 36+size+uint32(len(chunks)))
	h = append(h, "WAVEfmt "...)
	h = le.AppendUint32(h, 16) // bytes of the format
	h = le.AppendUint16(h, wavInteger)
	h = le.AppendUint16(h, uint16(channels))
	h = le.AppendUint32(h, uint32(rate))
	h = le.AppendUint32(h, uint32(frameBytes*rate))
	h = le.AppendUint16(h, uint16(frameBytes))
	h = le.AppendUint16(h, 16) // bits of a sample
	h = append(h, chunks...)
	h = append(h, "data"...)
	return le.AppendUint32(h, size)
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

// WriteSmallWAV writes so much of a source in the [Small] format as a WAV file.
func (s Source) WriteSmallWAV(w io.Writer, length narrator.Samples) error {
	const atOnce = 1 << 18 // bytes
	frames := Small.Frames(length)
	data := wavHeader(Small.Rate, Small.Channels, frames, nil)
	block := Small.NewBlock()
	samples := block.Samples[0]
	for ; frames > 0; frames -= len(samples) {
		block.Clear()
		if err := s(block); err != nil {
			return err
		}
		data = samples[:min(frames, len(samples))].AppendPCM(data)
		if len(data) < atOnce {
			continue
		}
		if _, err := w.Write(data); err != nil {
			return err
		}
		data = data[:0]
	}
	_, err := w.Write(data)
	return err
}

// Coarsen drops the lowest three bits of each sample of a file from [Source.WriteSmallWAV], in
// place, so that it compresses better. The noise that this adds is 83 dB below full scale.
func Coarsen(wav []byte) {
	header := len(wavHeader(Small.Rate, Small.Channels, 0, nil))
	for low := header; low < len(wav); low += 2 {
		wav[low] &^= 7
	}
}

// AppendPCM appends the clip as 16-bit little-endian samples.
func (c Clip) AppendPCM(data []byte) []byte {
	start := len(data)
	data = slices.Grow(data, 2*len(c))[:start+2*len(c)]
	rest := data[start:]
	for len(c) >= stride && c.strideEnergy() < 1 { // so none of them needs clipping
		from := (*[stride]float32)(c)
		to := (*[2 * stride]byte)(rest)
		le.PutUint16(to[0:], uint16(rounded(float64(from[0]))))
		le.PutUint16(to[2:], uint16(rounded(float64(from[1]))))
		le.PutUint16(to[4:], uint16(rounded(float64(from[2]))))
		le.PutUint16(to[6:], uint16(rounded(float64(from[3]))))
		le.PutUint16(to[8:], uint16(rounded(float64(from[4]))))
		le.PutUint16(to[10:], uint16(rounded(float64(from[5]))))
		le.PutUint16(to[12:], uint16(rounded(float64(from[6]))))
		le.PutUint16(to[14:], uint16(rounded(float64(from[7]))))
		c = c[stride:]
		rest = rest[2*stride:]
	}
	for i, s := range c {
		le.PutUint16(rest[2*i:], quantise(float64(s)))
	}
	return data
}

// FromPCM undoes [Clip.AppendPCM].
func FromPCM(data []byte) Clip {
	c := make(Clip, len(data)/2)
	i := 0
	for ; i+stride <= len(c); i += stride {
		from := (*[2 * stride]byte)(data[2*i : 2*i+2*stride])
		to := (*[stride]float32)(c[i : i+stride])
		to[0] = sampleAt(from[0:])
		to[1] = sampleAt(from[2:])
		to[2] = sampleAt(from[4:])
		to[3] = sampleAt(from[6:])
		to[4] = sampleAt(from[8:])
		to[5] = sampleAt(from[10:])
		to[6] = sampleAt(from[12:])
		to[7] = sampleAt(from[14:])
	}
	for ; i < len(c); i++ {
		c[i] = sampleAt(data[2*i:])
	}
	return c
}

func sampleAt(pcm []byte) float32 { return float32(int16(le.Uint16(pcm))) * (1.0 / 32767) }

// WAV returns the clip as a mono WAV file.
func (c Clip) WAV() []byte { return c.WAVAt(Rate) }

// WAVAt is WAV at another sample rate.
func (c Clip) WAVAt(rate int) []byte {
	return resampled(c, Rate, rate).WAVOf(rate)
}

// WAVOf is WAV for samples that are at another rate already.
func (c Clip) WAVOf(rate int) []byte { return c.AppendPCM(wavHeader(rate, 1, len(c), nil)) }
