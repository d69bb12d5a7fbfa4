package audio

import (
	"errors"
	"io"

	"github.com/gopxl/beep/v2"
)

// BlockSize is 10 ms.
const BlockSize = Rate / 100

// A Block is the unit in which sound is made.
type Block [BlockSize][2]float64

// Blocks streams what render makes, one zeroed block at a time, so the samples
// do not depend on how much a listener pulls at once. It ends at render's first
// error; [io.EOF] is a clean end.
func Blocks(render func(*Block) error) beep.Streamer { return &blocks{render: render} }

type blocks struct {
	render func(*Block) error
	block  Block
	unread [][2]float64
	err    error
}

func (b *blocks) Stream(frames [][2]float64) (n int, ok bool) {
	for n < len(frames) && b.err == nil {
		if len(b.unread) == 0 {
			b.block = Block{}
			b.err = b.render(&b.block)
			if b.err != nil {
				break
			}
			b.unread = b.block[:]
		}
		copied := copy(frames[n:], b.unread)
		n += copied
		b.unread = b.unread[copied:]
	}
	return n, n > 0 || b.err == nil
}

func (b *blocks) Err() error {
	if errors.Is(b.err, io.EOF) {
		return nil
	}
	return b.err
}

// Add mixes in the part of a clip that falls in this block, where the clip
// starts offset frames after the block does. It reports whether more is left.
func (b *Block) Add(c Clip, offset int, left, right float64) bool {
	if from := max(-offset, 0); from < len(c) && offset < BlockSize {
		frames := b[max(offset, 0):]
		for i, s := range c[from:min(len(c), from+len(frames))] {
			frames[i][0] += float64(s) * left
			frames[i][1] += float64(s) * right
		}
	}
	return offset+len(c) > BlockSize
}
