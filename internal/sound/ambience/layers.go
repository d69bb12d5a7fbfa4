package ambience

import (
	"deceivers/internal/sound/audio"
)

// drift returns a value that glides between random points from -1 to 1,
// reaching one about every so many seconds. Each call is one block later.
func drift(s synth, seconds float64) func() float64 {
	from := 0.0
	to := s.between(-1, 1)
	progress := 1.0
	step := 0.0
	return func() float64 {
		progress += step
		if progress >= 1 {
			from = to
			to = s.between(-1, 1)
			progress = 0
			step = audio.BlockTime.Seconds() / (seconds * s.between(0.6, 1.4))
		}
		return from + (to-from)*progress*progress*(3-2*progress)
	}
}

// A span is a value under speech, and while a role acts.
type span [2]float64

func (v span) at(swell float64) float64 { return v[0] + (v[1]-v[0])*swell }

// gain reads the span as decibels.
func (v span) gain(swell float64) float64 { return audio.Gain(v.at(swell)) }

// gusts returns a wrapper whose layers rise and fall together, by up to depth of the whole swell.
// A turn's cover never dips.
func gusts(s synth, seconds, depth float64) func(layer) layer {
	seed := s.Uint64()
	return func(add layer) layer {
		gust := drift(newSynth(s.Format, seed, 0), seconds)
		return func(b *audio.Block, swell float64) { add(b, swell+depth*(gust()+swell*0.8)*(1-swell/2)) }
	}
}

// wind is noise whose pitch and strength rise together, from low to high hertz. A high q moans.
func wind(s synth, low, high, q float64, level span) layer {
	source := s.noise()
	gust := drift(s, 2.2)
	bearing := drift(s, 6)
	var filters [2]audio.Filter
	sound := make(audio.Clip, s.BlockSize())
	return func(b *audio.Block, swell float64) {
		strength := (gust() + 1) / 2
		pan := 0.3 * bearing()
		for i := range filters {
			filters[i].Retune(s.BandPass(low+(high-low)*strength, q))
		}
		g := level.gain(swell) * (0.15 + strength*strength)
		// Locals stay in registers.
		n := source
		first := filters[0]
		second := filters[1]
		for i := 0; i < len(sound); i += 4 { // each turn of a loop is dear in WebAssembly
			four := (*[4]float32)(sound[i : i+4])
			w, x := n.pair()
			y, z := n.pair()
			four[0] = float32(second.Next(first.Next(w * g)))
			four[1] = float32(second.Next(first.Next(x * g)))
			four[2] = float32(second.Next(first.Next(y * g)))
			four[3] = float32(second.Next(first.Next(z * g)))
		}
		b.Add(sound, 0, 1-pan, 1+pan)
		source = n
		filters = [2]audio.Filter{first, second}
	}
}

// A Noise is a clip placed in time and in the room. Its start is in frames of its own format.
type Noise struct {
	Clip        audio.Clip
	Start       int
	Left, Right float64
}

func (s synth) place(c audio.Clip, start int, gain float64) Noise {
	pan := s.between(-0.6, 0.6)
	return Noise{Clip: c, Start: start, Left: gain * (1 - pan), Right: gain * (1 + pan)}
}

// series plays noises at a level that follows the swell. Each block, next may start some, within that block.
func series(level span, next func(swell float64, start func(Noise))) layer {
	var playing []Noise
	start := func(n Noise) { playing = append(playing, n) }
	return func(b *audio.Block, swell float64) {
		next(swell, start)
		g := level.gain(swell)
		kept := playing[:0]
		for _, n := range playing {
			if b.Add(n.Clip, n.Start, n.Left*g, n.Right*g) {
				n.Start -= b.Format.BlockSize()
				kept = append(kept, n)
			}
		}
		playing = kept
	}
}

// variants returns one of a few makings of a sound, each made when it is first wanted.
func variants(s synth, count int, sound func(synth) audio.Clip) func() audio.Clip {
	made := make([]audio.Clip, count)
	return func() audio.Clip {
		v := s.IntN(count)
		if made[v] == nil {
			made[v] = sound(s)
		}
		return made[v]
	}
}

// scatter starts a sound so many times a second, at uneven times and strengths.
func scatter(s synth, rate, level span, sound func() audio.Clip) layer {
	due := s.between(0.15, 0.5)
	return series(level, func(swell float64, start func(Noise)) {
		due -= max(rate.at(swell), 0) * audio.BlockTime.Seconds()
		for due < 0 {
			start(s.place(sound(), s.IntN(s.BlockSize()), s.between(0.55, 1)))
			due += s.between(0.3, 1.7)
		}
	})
}

// A grain is a stretch of some texture, faded in and out so that two overlap evenly.
const grainSeconds = 0.6

// texture lays grains end over end, which costs far less than making each of their small events afresh.
func texture(s synth, level span, grain func(synth) audio.Clip) layer {
	next := variants(s, 14, grain)
	hop := s.FramesIn(grainSeconds / 2)
	due := -s.FramesIn(grainSeconds / 2)
	return series(level, func(_ float64, start func(Noise)) {
		for due < s.BlockSize() {
			start(s.place(next(), due, 1))
			due += hop - s.IntN(hop/5)
		}
		due -= s.BlockSize()
	})
}

// A habit is when a caller calls.
type habit struct {
	every float64 // seconds
	joins float64 // the swell from which it is heard
	rests bool    // it calls in bouts, and not quite in time
}

// caller is one creature or clock in one spot.
func caller(s synth, h habit, level span, calls ...audio.Clip) layer {
	spot := s.place(nil, 0, 1)
	mood := drift(s, 2.5)
	due := s.IntN(s.FramesIn(h.every))
	n := 0
	return series(level, func(swell float64, start func(Noise)) {
		willing := !h.rests || mood() < 0.3+swell
		due -= s.BlockSize()
		if due >= 0 {
			return
		}
		spot.Clip = calls[n%len(calls)]
		spot.Start = due + s.BlockSize()
		n++
		if willing && swell >= h.joins {
			start(spot)
		}
		due += s.FramesIn(h.every)
		if h.rests {
			due += s.FramesIn(h.every * s.between(-0.06, 0.06))
		}
	})
}
