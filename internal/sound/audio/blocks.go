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
			continue
		}
		gain := float32(from)
		step := float32(to-from) / float32(len(channel))
		for j, s := range other.Samples[i] {
			channel[j] += s * gain
			gain += step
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

// addScaled adds for as long as both clips last. It takes eight at a time, since each turn of a loop is dear in WebAssembly.
func addScaled(sum, c Clip, gain float32) {
	count := min(len(sum), len(c))
	i := 0
	for ; i+8 <= count; i += 8 {
		to := (*[8]float32)(sum[i : i+8])
		from := (*[8]float32)(c[i : i+8])
		to[0] += from[0] * gain
		to[1] += from[1] * gain
		to[2] += from[2] * gain
		to[3] += from[3] * gain
		to[4] += from[4] * gain
		to[5] += from[5] * gain
		to[6] += from[6] * gain
		to[7] += from[7] * gain
	}
	for ; i < count; i++ {
		sum[i] += c[i] * gain
	}
}
