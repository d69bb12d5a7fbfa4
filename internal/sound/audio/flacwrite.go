package audio

import (
	"encoding/binary"
	"io"
	"math/bits"
	"slices"

	"github.com/gopxl/beep/v2"
)

// A Passage is a stretch of sound within a longer one.
type Passage struct {
	Start, Frames int
	Sound         beep.Streamer
}

const (
	flacRate  = Rate / 2 // the built-in voices have no more
	flacBlock = 1024
	// Between passages the level rests just off zero. Nobody can hear that, but
	// a browser takes true silence for a page that it may put to sleep.
	resting = 24
)

// WriteFLAC writes passages, in order and with rests between, as a FLAC file of
// so many frames. It is for sending to a browser: the rate is halved, and each
// block drops the low bits that would take the file past size. That adds noise
// well below the sound itself. A rest costs next to nothing.
func WriteFLAC(w io.Writer, passages []Passage, frames, size int) error {
	const fewestBits, mostBits = 4, 10 // for a sample
	blocks := (frames/2 + flacBlock - 1) / flacBlock
	sounding := 1
	for _, p := range passages {
		sounding += p.Frames/2/flacBlock + 1
	}
	const overhead, opening = 20, 42 // bytes of a block besides its samples; of the file
	share := min(max((size-opening-blocks*overhead)*8/sounding, 2*flacBlock*fewestBits), 2*flacBlock*mostBits)

	e := flacEncoder{bits: bitWriter{data: flacHeader(blocks * flacBlock)}}
	var now *halver
	spare := 0 // bits that earlier blocks have not used
	for n := range blocks {
		if len(passages) > 0 && passages[0].Start/2 < (n+1)*flacBlock {
			now = &halver{source: passages[0].Sound}
			passages = passages[1:]
		}
		if now != nil {
			more := now.next(&e.mid, &e.side)
			if !more {
				if err := now.source.Err(); err != nil {
					return err
				}
				now = nil
			}
		}
		if now == nil {
			e.rest(n)
		} else {
			used := e.block(n, share+min(spare, share/8))
			spare += share - used
		}
		if len(e.bits.data) > 1<<14 || n == blocks-1 {
			if _, err := w.Write(e.bits.data); err != nil {
				return err
			}
			e.bits.data = e.bits.data[:0]
		}
	}
	return nil
}

// A halver reads a streamer at half its rate, as the channels' mean and difference.
type halver struct {
	source    beep.Streamer
	frames    [2 * flacBlock][2]float64
	mid, side [2*halverMargin + 2*flacBlock]float32
}

const halverMargin = 32 // half the resampler's taps

func (h *halver) next(mid, side *[flacBlock]int32) bool {
	clear(h.frames[:])
	if _, ok := h.source.Stream(h.frames[:]); !ok {
		return false
	}
	copy(h.mid[:], h.mid[2*flacBlock:])
	copy(h.side[:], h.side[2*flacBlock:])
	for i, f := range h.frames {
		h.mid[2*halverMargin+i] = float32(f[0]+f[1]) / 2
		h.side[2*halverMargin+i] = float32(f[0] - f[1])
	}
	const loudest = 29000 // leaves room for rounding, so that no channel overflows
	for i := range flacBlock {
		mid[i] = min(max(int32(32767*dot(h.mid[2*i:][:2*halverMargin], halving)), -loudest), loudest)
		room := 2 * (loudest - max(mid[i], -mid[i]))
		side[i] = min(max(int32(32767*dot(h.side[2*i:][:2*halverMargin], halving)), -room), room)
	}
	return true
}

var halving = sincKernels(1, 2*halverMargin, 0.44)

func flacHeader(frames int) []byte {
	b := bitWriter{data: []byte("fLaC\x80\x00\x00\x22")} // the one, and last, block of metadata
	b.write(flacBlock<<16|flacBlock, 32)
	b.write(0, 48) // the frames' sizes are not known
	b.write(flacRate<<8|1<<5|15, 28)
	b.write(uint64(frames), 36)
	return append(b.data, make([]byte, 16)...) // nor is the checksum
}

type flacEncoder struct {
	bits      bitWriter
	mid, side [flacBlock]int32
	residuals [2]residual
}

// frame wraps two subframes, which are mid and side.
func (e *flacEncoder) frame(number int, subframes func()) {
	start := len(e.bits.data)
	e.bits.write(0xfff8_a7a8, 32) // 1024 samples, 24 kHz, mid and side, 16 bits
	switch n := uint64(number); { // as in UTF-8, which would refuse some numbers
	case n < 1<<7:
		e.bits.write(n, 8)
	case n < 1<<11:
		e.bits.write(0xc080|n>>6<<8|n&63, 16)
	case n < 1<<16:
		e.bits.write(0xe08080|n>>12<<16|n>>6&63<<8|n&63, 24)
	default:
		e.bits.write(0xf0808080|n>>18<<24|n>>12&63<<16|n>>6&63<<8|n&63, 32)
	}
	e.bits.write(uint64(crc8.sum(e.bits.data[start:])>>8), 8)
	subframes()
	e.bits.write(0, (8-e.bits.count)%8)
	e.bits.data = binary.BigEndian.AppendUint16(e.bits.data, crc16.sum(e.bits.data[start:]))
}

func (e *flacEncoder) rest(number int) {
	e.frame(number, func() {
		e.bits.write(resting, 8+16)
		e.bits.write(0, 8+17)
	})
}

// block writes mid and side in about so many bits, and returns how many that was.
func (e *flacEncoder) block(number, allowed int) (used int) {
	const coarsest = 11
	mid := &e.residuals[0]
	side := &e.residuals[1]
	mid.choose(&e.mid)
	side.choose(&e.side)
	// Each bit that is dropped saves about one a sample. Side counts half in each channel, so it drops one more.
	dropped := max(0, (mid.measure(&e.mid, 0)+side.measure(&e.side, 1)-allowed)/(2*flacBlock))
	dropped = min(dropped, coarsest)
	for ; ; dropped++ {
		used = mid.measure(&e.mid, dropped) + side.measure(&e.side, dropped+1)
		if used <= allowed || dropped == coarsest {
			break
		}
	}
	e.frame(number, func() {
		mid.write(&e.bits, 16)
		side.write(&e.bits, 17)
	})
	return used
}

// A residual is what is left of a block after a fixed predictor, which is a difference of some order.
type residual struct {
	order, dropped, rice int
	warmUp               [3]int32
	values               [flacBlock]int32
}

func differences(values *[flacBlock]int32, from int) (sum int) {
	for i := flacBlock - 1; i >= from; i-- {
		values[i] -= values[i-1]
		sum += int(zigzag(values[i]))
	}
	return sum
}

func zigzag(v int32) uint32 { return uint32(v<<1 ^ v>>31) }

func (r *residual) choose(samples *[flacBlock]int32) {
	sums := []int{0}
	for _, s := range samples {
		sums[0] += int(zigzag(s))
	}
	r.values = *samples
	for order := 1; order <= len(r.warmUp); order++ {
		sums = append(sums, differences(&r.values, order))
	}
	r.order = slices.Index(sums, slices.Min(sums))
}

// measure works the residual out with so many bits dropped, and returns its size in bits.
func (r *residual) measure(samples *[flacBlock]int32, dropped int) (size int) {
	for i, s := range samples {
		r.values[i] = (s + 1<<dropped>>1) >> dropped
	}
	copy(r.warmUp[:], r.values[:])
	for order := 1; order <= r.order; order++ {
		differences(&r.values, order)
	}
	sum := 0
	for _, v := range r.values[r.order:] {
		sum += int(zigzag(v))
	}
	r.dropped = dropped
	r.rice = min(max(bits.Len(uint(sum/flacBlock))-1, 0), 14)
	for _, v := range r.values[r.order:] {
		size += int(zigzag(v)>>r.rice) + 1 + r.rice
	}
	return size + 16*r.order + dropped
}

func (r *residual) write(b *bitWriter, depth int) {
	b.write(uint64(8+r.order)<<1|uint64(min(r.dropped, 1)), 8)
	b.write(uint64(min(r.dropped, 1)), r.dropped)
	for _, s := range r.warmUp[:r.order] {
		b.write(uint64(s), depth-r.dropped)
	}
	b.write(uint64(r.rice), 2+4+4) // one partition
	for _, v := range r.values[r.order:] {
		folded := uint64(zigzag(v))
		zeros := int(folded >> r.rice)
		for ; zeros > 32; zeros -= 32 {
			b.write(0, 32)
		}
		b.write(1<<r.rice|folded&(1<<r.rice-1), zeros+1+r.rice)
	}
}
