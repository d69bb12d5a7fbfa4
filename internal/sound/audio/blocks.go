package audio

import "deceivers/narrator"

// BlockTime is 10 ms.
const BlockTime narrator.Samples = Rate / 100

// A Block is the unit in which sound is made: [BlockTime] of each channel.
type Block struct {
	Format  Format
	Samples []Clip // by channel
}

// BlockSize is the number of frames in a block.
func (f Format) BlockSize() int { return f.Frames(BlockTime) }

// NewBlock returns a silent one.
func (f Format) NewBlock() *Block {
	b := &Block{Format: f}
	for range f.Channels {
		b.Samples = append(b.Samples, make(Clip, f.BlockSize()))
	}
	return b
}

// Clear makes it silent.
func (b *Block) Clear() {
	for _, channel := range b.Samples {
		clear(channel)
	}
}

// Add mixes in the part of a clip that falls in this block, where the clip is at the block's
// rate and starts offset frames after the block does. It reports whether more is left.
func (b *Block) Add(c Clip, offset int, left, right float64) bool {
	size := len(b.Samples[0])
	skipped := max(-offset, 0)
	if skipped >= len(c) || offset >= size {
		return skipped < len(c)
	}
	at := max(offset, 0)
	if len(b.Samples) == 1 {
		addScaled(b.Samples[0][at:], c[skipped:], float32(left+right)/2)
	} else {
		addScaled(b.Samples[0][at:], c[skipped:], float32(left))
		addScaled(b.Samples[1][at:], c[skipped:], float32(right))
	}
	return offset+len(c) > size
}

// Mix adds another block of the same format, at a gain that glides from one value to another.
func (b *Block) Mix(other *Block, from, to float64) {
	for i, channel := range b.Samples {
		if from == to {
			addScaled(channel, other.Samples[i], float32(to))
		} else {
			addGliding(channel, other.Samples[i], float32(from), float32(to-from)/float32(len(channel)))
		}
	}
}

// Scale multiplies the block by a gain that glides from one value to another.
func (b *Block) Scale(from, to float64) {
	if from == 1 && to == 1 {
		return
	}
	for _, channel := range b.Samples {
		gain := float32(from)
		step := float32(to-from) / float32(len(channel))
		for i := range channel {
			channel[i] *= gain
			gain += step
		}
	}
}
