package audio

import (
	"bytes"
	"slices"

	"github.com/mewkiz/flac"
	"github.com/mewkiz/flac/frame"
	"github.com/mewkiz/flac/meta"
)

// FLAC returns the clip at [Small]'s rate, in about half the bytes of a WAV file. It needs no other program.
func (c Clip) FLAC() ([]byte, error) {
	const block, bits = 1024, 16
	small := Small.Converted(c)
	samples := make([]int32, (len(small)+block-1)/block*block) // a short last block may be too short for the library
	for i, sample := range small {
		samples[i] = int32(min(max(sample, -1), 1) * (1<<(bits-1) - 1))
	}
	var file bytes.Buffer
	encoder, err := flac.NewEncoder(&file, &meta.StreamInfo{
		BlockSizeMin:  block,
		BlockSizeMax:  block,
		SampleRate:    uint32(Small.Rate),
		NChannels:     1,
		BitsPerSample: bits,
		NSamples:      uint64(len(samples)),
	})
	if err != nil {
		return nil, err
	}
	header := frame.Header{ // with no rate of its own, at which the library's decoder would print a line for each
		HasFixedBlockSize: true,
		BlockSize:         block,
		Channels:          frame.ChannelsMono,
		BitsPerSample:     bits,
	}
	for part := range slices.Chunk(samples, block) {
		channel := &frame.Subframe{SubHeader: frame.SubHeader{Pred: frame.PredVerbatim}, Samples: part, NSamples: block}
		if err := encoder.WriteFrame(&frame.Frame{Header: header, Subframes: []*frame.Subframe{channel}}); err != nil {
			return nil, err
		}
	}
	err = encoder.Close()
	return file.Bytes(), err
}
