// Package ambience makes the sounds that are not speech: the places that hide
// the rustle of players, the decoy noises, and the bells.
//
// A place is made from its own events as it plays, so it has no loop and no seam.
package ambience

import (
	"maps"
	"slices"

	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// A Backdrop adds an endless ambience to each block in turn. Swell runs from 0,
// under speech, to 1, while a role acts.
type Backdrop func(b *audio.Block, swell float64) error

// A layer is one part of a place.
type layer func(b *audio.Block, swell float64)

var places = map[string]func(synth) []layer{"storm": storm, "forest": forest, "mansion": mansion}

// Names lists the built-in ambiences.
func Names() []string { return slices.Sorted(maps.Keys(places)) }

// New returns the ambience of that name, or nil if there is none.
func New(f audio.Format, name string, seed uint64) Backdrop {
	place := places[name]
	if place == nil {
		return nil
	}
	layers := place(newSynth(f, seed, 1))
	return func(b *audio.Block, swell float64) error {
		for _, add := range layers {
			add(b, swell)
		}
		return nil
	}
}

// level is the RMS of a recorded ambience at full swell.
var level = audio.Gain(-30)

// Recorded returns a recording as an ambience. It can swell only by growing louder.
func Recorded(f audio.Format, l audio.Loop, seed uint64) Backdrop {
	return Ducked(l.Forever(f, seed, level), func(swell float64) float64 { return audio.Gain(-10 * (1 - swell)) })
}

// Masks reports whether a recording always has enough of the band from 1 to 8 kHz to hide a rustle.
func Masks(s audio.Survey) bool { return s.Dullest*level/s.RMS >= audio.Gain(-40) }

// Ducked plays any sound at a gain that follows the swell.
func Ducked(sound audio.Source, gain func(swell float64) float64) Backdrop {
	var now float64
	ducked := sound.Faded(func(narrator.Samples) float64 { return now })
	return func(b *audio.Block, swell float64) error {
		now = gain(swell)
		return ducked(b)
	}
}

// Breath is a noise that is barely there, to wake a wireless speaker that takes silence for nothing playing.
func Breath(f audio.Format, length narrator.Samples) audio.Clip {
	s := newSynth(f, 1, 3)
	n := s.noise()
	hiss := draw(s, length.Seconds(), func(_, share float64) float64 {
		return n.next() * atMostOne(10*(1-share))
	})
	return hiss.Scale(audio.Gain(-61))
}
