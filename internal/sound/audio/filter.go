package audio

import "math"

// A Filter is one second-order section, with its state.
type Filter struct{ b0, b1, b2, a1, a2, z1, z2 float64 }

// Next filters one sample.
func (f *Filter) Next(x float64) float64 {
	y := f.b0*x + f.z1
	f.z1 = f.b1*x + f.z2 - f.a1*y
	f.z2 = f.b2*x - f.a2*y
	return y
}

// Retune takes another filter's response and keeps the state, so nothing clicks.
func (f *Filter) Retune(to Filter) {
	to.z1 = f.z1
	to.z2 = f.z2
	*f = to
}

// LowPass is [Format.LowPass] at [Rate].
func LowPass(hz float64) Filter { return Full.LowPass(hz) }

// HighPass is [Format.HighPass] at [Rate].
func HighPass(hz float64) Filter { return Full.HighPass(hz) }

// LowPass passes what lies below hz.
func (f Format) LowPass(hz float64) Filter {
	return f.design(hz, math.Sqrt2/2, func(cos, _ float64) (b0, b1, b2 float64) {
		return (1 - cos) / 2, 1 - cos, (1 - cos) / 2
	})
}

// HighPass passes what lies above hz.
func (f Format) HighPass(hz float64) Filter {
	return f.design(hz, math.Sqrt2/2, func(cos, _ float64) (b0, b1, b2 float64) {
		return (1 + cos) / 2, -1 - cos, (1 + cos) / 2
	})
}

// BandPass passes what lies near hz; a higher q is narrower, and rings.
func (f Format) BandPass(hz, q float64) Filter {
	return f.design(hz, q, func(_, alpha float64) (b0, b1, b2 float64) { return alpha, 0, -alpha })
}

func (f Format) design(hz, q float64, zeros func(cos, alpha float64) (b0, b1, b2 float64)) Filter {
	sin, cos := math.Sincos(2 * math.Pi * hz / float64(f.Rate))
	alpha := sin / (2 * q)
	b0, b1, b2 := zeros(cos, alpha)
	a0 := 1 + alpha
	return Filter{b0: b0 / a0, b1: b1 / a0, b2: b2 / a0, a1: -2 * cos / a0, a2: (1 - alpha) / a0}
}

// tiny keeps a decaying filter clear of slow denormal numbers.
const tiny = 1e-20

// Add filters a clip, and adds it to another at a gain. It is quicker than Next, since its locals stay in registers.
func (f *Filter) Add(sum, c Clip, gain float64) {
	b0, b1, b2, a1, a2 := f.b0, f.b1, f.b2, f.a1, f.a2
	z1, z2 := f.z1, f.z2
	sum = sum[:len(c)]
	for i, s := range c {
		x := float64(s) + tiny
		y := b0*x + z1
		z1 = b1*x + z2 - a1*y
		z2 = b2*x - a2*y
		sum[i] += float32(gain * y)
	}
	f.z1, f.z2 = z1, z2
}

// Filtered returns the clip after each filter in turn.
func (c Clip) Filtered(filters ...Filter) Clip {
	out := make(Clip, len(c))
	for i, s := range c {
		x := float64(s) + tiny
		for j := range filters {
			x = filters[j].Next(x)
		}
		out[i] = float32(x)
	}
	return out
}
