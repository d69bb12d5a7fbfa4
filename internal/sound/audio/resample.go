package audio

import (
	"math"
	"slices"
)

// A resampler is a polyphase windowed-sinc filter. beep.Resample has no
// anti-alias filter, and is several times slower.
type resampler struct {
	step, phases, taps int
	kernels            []float32

	waiting, out Clip
	phase        int
}

func newResampler(from, to int) *resampler {
	if from == to {
		return nil
	}
	divisor := greatestCommonDivisor(from, to)
	narrow := min(1, float64(to)/float64(from))
	r := &resampler{step: from / divisor, phases: to / divisor, taps: 8 * int(math.Ceil(4/narrow))}
	cutoff := 0.88 * narrow
	if r.doubles() {
		cutoff = 1
	}
	r.kernels = sincKernels(r.phases, r.taps, cutoff)
	r.waiting = make(Clip, r.taps/2-1)
	return r
}

func greatestCommonDivisor(a, b int) int {
	if b == 0 {
		return a
	}
	return greatestCommonDivisor(b, a%b)
}

// doubles is the case of every built-in sound. With a half-band filter, every other sample is then just copied.
func (r *resampler) doubles() bool { return r.step == 1 && r.phases == 2 }

// push returns the samples that can be made so far. They last until the next call.
func (r *resampler) push(in Clip) Clip {
	if r == nil {
		return in
	}
	in = append(r.waiting, in...)
	out := r.out[:0]
	at := 0
	phase := r.phase
	for ; r.doubles() && at+r.taps <= len(in); at++ {
		out = append(out, in[at+r.taps/2-1], dot(in[at:at+r.taps], r.kernels[r.taps:]))
	}
	for at+r.taps <= len(in) {
		out = append(out, dot(in[at:at+r.taps], r.kernels[phase*r.taps:][:r.taps]))
		phase += r.step
		for phase >= r.phases {
			phase -= r.phases
			at++
		}
	}
	r.waiting = in[:copy(in, in[at:])]
	r.out = out
	r.phase = phase
	return out
}

func (r *resampler) flush() Clip {
	if r == nil {
		return nil
	}
	return r.push(make(Clip, r.taps/2))
}

// Resampled returns samples of another rate as a clip.
func Resampled(samples []float32, rate int) Clip { return resampled(samples, rate, Rate) }

func resampled(samples Clip, from, to int) Clip {
	r := newResampler(from, to)
	if r == nil {
		return samples
	}
	// Room is made once, since a long recording would otherwise leave several copies of itself behind.
	out := make(Clip, 0, (len(samples)+r.taps)*r.phases/r.step+1)
	for part := range slices.Chunk(samples, 1<<14) {
		out = append(out, r.push(part)...)
	}
	return append(out, r.flush()...)
}

// dot takes slices of one length, a multiple of 8. Separate sums keep the processor busy.
func dot(x, k []float32) float32 {
	var a, b, c, d float32
	for ; len(x) >= 8 && len(k) >= 8; x, k = x[8:], k[8:] { // stepping in the body measured slower
		a += x[0]*k[0] + x[4]*k[4]
		b += x[1]*k[1] + x[5]*k[5]
		c += x[2]*k[2] + x[6]*k[6]
		d += x[3]*k[3] + x[7]*k[7]
	}
	return a + b + c + d
}

// sincKernels returns a kernel for each phase. The cutoff is a share of the
// input's bandwidth; the Kaiser window leaves images about 70 dB down.
func sincKernels(phases, taps int, cutoff float64) []float32 {
	const beta = 7
	kernels := make([]float32, phases*taps)
	half := float64(taps / 2)
	scale := besselI0(beta)
	for i := range kernels {
		x := float64(i%taps) - (half - 1) - float64(i/taps)/float64(phases)
		sinc := cutoff
		if x != 0 {
			sinc = math.Sin(math.Pi*cutoff*x) / (math.Pi * x)
		}
		kernels[i] = float32(sinc * besselI0(beta*math.Sqrt(1-x*x/(half*half))) / scale)
	}
	return kernels
}

func besselI0(x float64) float64 {
	sum := 1.0
	term := 1.0
	for k := 1.0; term > 1e-9; k++ {
		term *= x * x / (4 * k * k)
		sum += term
	}
	return sum
}
