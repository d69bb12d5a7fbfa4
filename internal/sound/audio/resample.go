package audio

import "math"

// resample is a polyphase windowed-sinc filter. beep.Resample has no
// anti-alias filter, and is several times slower.
func resample(in Clip, from, to int) Clip {
	if from == to {
		return in
	}
	divisor := from
	for rest := to; rest != 0; {
		divisor, rest = rest, divisor%rest
	}
	step, phases := from/divisor, to/divisor
	narrow := min(1, float64(to)/float64(from))
	taps := 8 * int(math.Ceil(4/narrow))
	kernels := sincKernels(phases, taps, 0.88*narrow)

	padded := make(Clip, len(in)+taps)
	copy(padded[taps/2-1:], in)
	out := make(Clip, int64(len(in))*int64(phases)/int64(step))
	at, phase := 0, 0
	for i := range out {
		out[i] = dot(padded[at:at+taps], kernels[phase*taps:][:taps])
		for phase += step; phase >= phases; phase -= phases {
			at++
		}
	}
	return out
}

// dot takes slices of one length, a multiple of 8. Separate sums keep the processor busy.
func dot(x, k []float32) float32 {
	var a, b, c, d float32
	for ; len(x) >= 8 && len(k) >= 8; x, k = x[8:], k[8:] {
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
	kernels, half, scale := make([]float32, phases*taps), float64(taps/2), besselI0(beta)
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
	sum, term := 1.0, 1.0
	for k := 1.0; term > 1e-9; k++ {
		term *= x * x / (4 * k * k)
		sum += term
	}
	return sum
}
