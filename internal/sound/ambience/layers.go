package ambience

import (
	"math"
	"slices"

	"deceivers/internal/sound/audio"
)

// drift returns a value that glides between random points from -1 to 1,
// reaching one about every so many seconds. Each call is one block later.
func drift(d dice, seconds float64) func() float64 {
	from, to, progress, step := 0.0, d.between(-1, 1), 1.0, 0.0
	return func() float64 {
		if progress += step; progress >= 1 {
			from, to, progress = to, d.between(-1, 1), 0
			step = audio.BlockSize / (audio.Rate * seconds * d.between(0.6, 1.4))
		}
		return from + (to-from)*progress*progress*(3-2*progress)
	}
}

// hiss is rain, leaves or flame: wide noise around hz, wavering by depth.
func hiss(d dice, hz, gain, depth float64) layer {
	source, gust, flutter := d.noise(), drift(d, 3), drift(d, 0.12)
	band := audio.BandPass(hz, 0.45)
	filters := [2]audio.Filter{band, band}
	var dull [2]float64
	return func(b *audio.Block) {
		g := 1.25 * gain * (1 + depth*(gust()+flutter()/2))
		n, centre, side, c, s := source, filters[0], filters[1], dull[0], dull[1] // locals stay in registers
		for i := range b {
			x, y := n.pair()
			c += 0.6 * (centre.Next(x*g*0.7) - c)
			s += 0.6 * (side.Next(y*g*0.4) - s)
			b[i][0] += c + s
			b[i][1] += c - s
		}
		source, filters, dull = n, [2]audio.Filter{centre, side}, [2]float64{c, s}
	}
}

// wind is noise whose pitch and strength rise together, from low to high hertz.
func wind(d dice, low, high, q, gain float64) layer {
	source, gust, bearing := d.noise(), drift(d, 2.5), drift(d, 6)
	var filter audio.Filter
	return func(b *audio.Block) {
		strength, pan := (gust()+1)/2, 0.3*bearing()
		filter.Retune(audio.BandPass(low+(high-low)*strength, q))
		g := gain * (0.4 + 0.45*strength)
		n, f := source, filter
		for i := range b {
			x := f.Next(n.next() * g)
			b[i][0] += x * (1 - pan)
			b[i][1] += x * (1 + pan)
		}
		source, filter = n, f
	}
}

// A Noise is a clip placed in time and in the room.
type Noise struct {
	Clip        audio.Clip
	Start       int
	Left, Right float64
}

func (d dice) place(c audio.Clip, start int, gain float64) Noise {
	pan := d.between(-0.6, 0.6)
	return Noise{c, start, gain * (1 - pan), gain * (1 + pan)}
}

// series plays the noises that next gives, which come in order of start.
func series(next func() Noise) layer {
	var playing []Noise
	now, coming := 0, next()
	return func(b *audio.Block) {
		for ; coming.Start < now+audio.BlockSize; coming = next() {
			playing = append(playing, coming)
		}
		playing = slices.DeleteFunc(playing, func(n Noise) bool { return !b.Add(n.Clip, n.Start-now, n.Left, n.Right) })
		now += audio.BlockSize
	}
}

// scatter repeats some variants of a sound, soonest to latest seconds apart.
func scatter(d dice, soonest, latest float64, variants int, gain float64, sound func(dice) audio.Clip) layer {
	made := make([]audio.Clip, variants)
	at := -frames(soonest * 0.7)
	return series(func() Noise {
		v := d.IntN(variants)
		if made[v] == nil {
			made[v] = sound(d)
		}
		at += frames(d.between(soonest, latest))
		return d.place(made[v], at, gain*math.Pow(d.between(0.55, 1), 2))
	})
}

func clock(d dice, gain float64) layer {
	ticks := [2]audio.Clip{knock(d, 1250, 0.012), knock(d, 940, 0.016)}
	n := -1
	return series(func() Noise {
		n++
		return Noise{ticks[n%2], audio.Rate/2 + n*audio.Rate, gain * 1.3, gain * 0.7}
	})
}
