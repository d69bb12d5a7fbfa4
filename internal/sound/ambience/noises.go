package ambience

import (
	"math"
	"math/cmplx"

	"deceivers/internal/sound/audio"
)

func frames(seconds float64) int { return int(seconds * audio.Rate) }

// draw makes a clip that peaks at 1 from a function of the time in seconds
// and of the share of the clip that has passed.
func draw(seconds float64, sample func(t, share float64) float64) audio.Clip {
	c := make(audio.Clip, frames(seconds))
	for i := range c {
		c[i] = float32(sample(float64(i)/audio.Rate, float64(i)/float64(len(c))))
	}
	return c.Scale(1 / c.Peak())
}

// arch rises from 0 to 1 and falls back as share goes from 0 to 1.
func arch(share float64) float64 { return max(4*share*(1-share), 0) }

// A mode is one dying tone of something struck. It is a spinning number, which
// is far cheaper than a sine and an exponential for each sample.
type mode struct{ now, step complex128 }

func newMode(hz, seconds, gain float64) mode {
	return mode{now: complex(gain, 0), step: cmplx.Rect(math.Exp(-1/(seconds*audio.Rate)), 2*math.Pi*hz/audio.Rate)}
}

func ring(modes []mode) float64 {
	sum := 0.0
	for i := range modes {
		modes[i].now *= modes[i].step
		sum += imag(modes[i].now)
	}
	return sum
}

func knock(d dice, hz, decay float64) audio.Clip {
	n := d.noise()
	click := audio.BandPass(2500, 0.8)
	modes := []mode{
		newMode(hz, decay, 1),
		newMode(hz*2.3, decay*0.7, 0.7),
		newMode(hz*4.1, decay*0.5, 0.5),
		newMode(hz*6.7, decay*0.3, 0.3),
	}
	return draw(decay*7, func(t, _ float64) float64 { return ring(modes) + 2*click.Next(n.next())*math.Exp(-t/0.003) })
}

func burst(d dice, hz, q, decay float64) audio.Clip {
	n := d.noise()
	band := audio.BandPass(hz, q)
	return draw(decay*8, func(t, _ float64) float64 { return band.Next(n.next() * math.Exp(-t/decay)) })
}

func tap(d dice) audio.Clip { return knock(d, d.between(170, 330), d.between(0.012, 0.028)) }

// rub is one surface over another: a band of noise, as rough as its grain.
func rub(d dice, seconds, hz, grain float64) audio.Clip {
	n := d.noise()
	band := audio.BandPass(hz, 0.9)
	rough := audio.LowPass(70)
	return draw(seconds, func(_, share float64) float64 {
		x, y := n.pair()
		return band.Next(x) * (1 + grain*rough.Next(y)) * arch(share*math.Sqrt(share))
	})
}

func slide(d dice) audio.Clip { return rub(d, d.between(0.22, 0.5), d.between(2400, 4400), 8) }

func rustle(d dice) audio.Clip { return rub(d, d.between(0.3, 0.7), d.between(1300, 2800), 30) }

func creak(d dice) audio.Clip {
	return strain(d, d.between(0.3, 0.65), d.between(380, 700), d.between(25, 60), d.between(60, 140))
}

// strain is wood that sticks and slips: jolts that go from so many a second to so many, each ringing the board.
func strain(d dice, seconds, hz, from, to float64) audio.Clip {
	board := []audio.Filter{audio.BandPass(hz, 14), audio.BandPass(hz*1.9, 18), audio.BandPass(hz*3.3, 20)}
	load := 0.0
	return draw(seconds, func(_, share float64) float64 {
		jolt := 0.0
		load += (from + (to-from)*share) / audio.Rate
		if load >= 1 {
			load = d.between(-0.12, 0.12)
			jolt = d.between(0.6, 1)
		}
		return (board[0].Next(jolt) + board[1].Next(jolt) + board[2].Next(jolt)/2) * arch(share)
	})
}

// Decoys returns the noises of someone who might be moving, for a time to act
// of the given length. Only the seed decides them.
func Decoys(seed uint64, length int) []Noise {
	d := newDice(seed, 2)
	kinds := []func(dice) audio.Clip{slide, tap, creak, slide, rustle, tap}
	var decoys []Noise
	at := frames(d.between(0.1, 0.28))
	for i := 0; ; i++ {
		if i%len(kinds) == 0 { // dealt like cards, so that every turn has each kind
			d.Shuffle(len(kinds), func(a, b int) { kinds[a], kinds[b] = kinds[b], kinds[a] })
		}
		clip := kinds[i%len(kinds)](d)
		if at+len(clip) > length {
			return decoys
		}
		decoys = append(decoys, d.place(clip, at, d.between(0.26, 0.38)))
		at += len(clip) + frames(d.between(0.15, 1))
	}
}
