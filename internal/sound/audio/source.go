package audio

import (
	"github.com/gopxl/beep/v2"

	"deceivers/narrator"
)

// A Source adds its next [BlockTime] of sound to each block in turn. It is made for
// one format. It never ends: when it has no more to add, it adds nothing.
type Source func(*Block) error

// Silence is the Source that adds nothing.
func Silence(*Block) error { return nil }

// Failing returns a source that only gives an error.
func Failing(err error) Source { return func(*Block) error { return err } }

// With returns the two sources together.
func (s Source) With(other Source) Source {
	return func(b *Block) error {
		if err := s(b); err != nil {
			return err
		}
		return other(b)
	}
}

// After returns the source, beginning at the first block from a time on.
func (s Source) After(delay narrator.Samples) Source {
	return func(b *Block) error {
		if delay > 0 {
			delay -= BlockTime
			return nil
		}
		return s(b)
	}
}

// Until returns the source, cut off at a time.
func (s Source) Until(end narrator.Samples) Source {
	return func(b *Block) error {
		if end <= 0 {
			return nil
		}
		end -= BlockTime
		return s(b)
	}
}

// From returns the source without its start, which is made and thrown away.
func (s Source) From(start narrator.Samples) Source {
	return func(b *Block) error {
		if start <= 0 {
			return s(b)
		}
		for unheard := b.Format.NewBlock(); start > 0; start -= BlockTime {
			if err := s(unheard); err != nil {
				return err
			}
		}
		return s(b)
	}
}

// Faded returns the source at a gain that changes with time. The gain is asked for at the edges of each block, in order.
func (s Source) Faded(gain func(at narrator.Samples) float64) Source {
	var own *Block
	var now narrator.Samples
	var from float64
	return func(b *Block) error {
		if own == nil {
			own = b.Format.NewBlock()
			from = gain(0)
		}
		now += BlockTime
		to := gain(now)
		own.Clear()
		err := s(own)
		b.Mix(own, from, to)
		from = to
		return err
	}
}

// Rising is the gain for [Source.Faded] that goes from 0 to 1 over a stretch of time.
func Rising(start, length narrator.Samples) func(at narrator.Samples) float64 {
	return func(at narrator.Samples) float64 { return min(max(float64(at-start)/float64(length), 0), 1) }
}

// Stream plays a source in the [Full] format until its first error. The samples
// do not depend on how much a listener pulls at once.
func (s Source) Stream() beep.Streamer {
	return &sourceStream{source: s, block: Full.NewBlock()}
}

// StreamFor is Stream for only so long.
func (s Source) StreamFor(length narrator.Samples) beep.Streamer {
	return beep.Take(int(length), s.Stream())
}

type sourceStream struct {
	source      Source
	block       *Block
	left, right Clip // what has not been read of it
	err         error
}

func (s *sourceStream) Stream(frames [][2]float64) (n int, ok bool) {
	for n < len(frames) && s.err == nil {
		if len(s.left) == 0 {
			s.renderBlock()
			continue
		}
		count := min(len(s.left), len(frames)-n)
		for i := range count {
			frames[n+i] = [2]float64{float64(s.left[i]), float64(s.right[i])}
		}
		n += count
		s.left = s.left[count:]
		s.right = s.right[count:]
	}
	return n, n > 0 || s.err == nil
}

func (s *sourceStream) renderBlock() {
	s.block.Clear()
	s.err = s.source(s.block)
	s.left = s.block.Samples[0]
	s.right = s.block.Samples[1]
}

func (s *sourceStream) Err() error { return s.err }
