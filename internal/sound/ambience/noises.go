package ambience

import (
	"math"
	"math/cmplx"

	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// draw makes a clip that peaks at 1 from a function of the time in seconds
// and of the share of the clip that has passed.
func draw(s synth, seconds float64, sample func(t, share float64) float64) audio.Clip {
	c := make(audio.Clip, s.FramesIn(seconds))
	for i := range c {
		c[i] = float32(sample(float64(i)/s.rate, float64(i)/float64(len(c))))
	}
	return c.Scale(1 / c.Peak())
}

// arch rises from 0 to 1 and falls back as share goes from 0 to 1.
func arch(share float64) float64 { return atLeast(0, 4*share*(1-share)) }

// atLeast is max, which on floats is a call in WebAssembly, and too slow for every sample.
func atLeast(least, x float64) float64 {
	if x < least {
		return least
	}
	return x
}

func atMostOne(x float64) float64 { return -atLeast(-1, -x) }

// decayStep is the factor for each sample of a sound that falls by a factor of e in so many seconds.
func decayStep(s synth, seconds float64) float64 { return math.Exp(-1 / (seconds * s.rate)) }

// dying returns a gain that starts at 1, and falls by [decayStep] at each later call.
func dying(s synth, seconds float64) func() float64 {
	step := decayStep(s, seconds)
	gain := 1 / step
	return func() float64 {
		gain *= step
		return gain
	}
}

// A mode is one dying tone of something struck. It is a spinning number, which
// is far cheaper than a sine and an exponential for each sample.
type mode struct{ now, step complex128 }

func newMode(s synth, hz, seconds, gain float64) mode {
	return mode{now: complex(gain, 0), step: cmplx.Rect(decayStep(s, seconds), 2*math.Pi*hz/s.rate)}
}

func ring(modes []mode) float64 {
	sum := 0.0
	for i := range modes {
		modes[i].now *= modes[i].step
		sum += imag(modes[i].now)
	}
	return sum
}

func knock(s synth, hz, decay float64) audio.Clip {
	n := s.noise()
	click := s.BandPass(2500, 0.8)
	modes := []mode{
		newMode(s, hz, decay, 1),
		newMode(s, hz*2.3, decay*0.7, 0.7),
		newMode(s, hz*4.1, decay*0.5, 0.5),
		newMode(s, hz*6.7, decay*0.3, 0.3),
	}
	fade := dying(s, 0.003)
	return draw(s, decay*7, func(_, _ float64) float64 { return ring(modes) + 2*click.Next(n.next())*fade() })
}

func burst(s synth, hz, q, decay float64) audio.Clip {
	n := s.noise()
	band := s.BandPass(hz, q)
	fade := dying(s, decay)
	return draw(s, decay*8, func(_, _ float64) float64 { return band.Next(n.next() * fade()) })
}

func tap(s synth) audio.Clip { return knock(s, s.between(170, 330), s.between(0.012, 0.028)) }

// rub is one surface over another: a band of noise, as rough as its grain.
func rub(s synth, seconds, hz, grain float64) audio.Clip {
	n := s.noise()
	band := s.BandPass(hz, 0.9)
	rough := s.LowPass(70)
	return draw(s, seconds, func(_, share float64) float64 {
		x, y := n.pair()
		return band.Next(x) * (1 + grain*rough.Next(y)) * arch(share*math.Sqrt(share))
	})
}

func slide(s synth) audio.Clip { return rub(s, s.between(0.22, 0.5), s.between(2400, 4400), 8) }

func rustle(s synth) audio.Clip { return rub(s, s.between(0.3, 0.7), s.between(1300, 2800), 30) }

func creak(s synth) audio.Clip {
	return strain(s, s.between(0.3, 0.65), s.between(380, 700), s.between(25, 60), s.between(60, 140))
}

// strain is wood that sticks and slips: jolts that go from so many a second to so many, each ringing the board.
func strain(s synth, seconds, hz, from, to float64) audio.Clip {
	board := []audio.Filter{s.BandPass(hz, 14), s.BandPass(hz*1.9, 18), s.BandPass(hz*3.3, 20)}
	load := 0.0
	return draw(s, seconds, func(_, share float64) float64 {
		jolt := 0.0
		load += (from + (to-from)*share) / s.rate
		if load >= 1 {
			load = s.between(-0.12, 0.12)
			jolt = s.between(0.6, 1)
		}
		return (board[0].Next(jolt) + board[1].Next(jolt) + board[2].Next(jolt)/2) * arch(share)
	})
}

// Decoys returns the noises of someone who might be moving, for a time to act
// of the given length. Only the seed decides them.
func Decoys(f audio.Format, seed uint64, time narrator.Samples) []Noise {
	s := newSynth(f, seed, 2)
	length := f.Frames(time)
	kinds := []func(synth) audio.Clip{slide, tap, creak, slide, rustle, tap}
	var decoys []Noise
	at := s.FramesIn(s.between(0.1, 0.28))
	for i := 0; ; i++ {
		if i%len(kinds) == 0 { // dealt like cards, so that every turn has each kind
			s.Shuffle(len(kinds), func(a, b int) { kinds[a], kinds[b] = kinds[b], kinds[a] })
		}
		clip := kinds[i%len(kinds)](s)
		if at+len(clip) > length {
			return decoys
		}
		decoys = append(decoys, s.place(clip, at, s.between(0.26, 0.38)))
		at += len(clip) + s.FramesIn(s.between(0.15, 1))
	}
}
