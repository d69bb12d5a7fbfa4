// Package mix turns a timeline into samples.
package mix

import (
	"math"
	"sync"

	"github.com/gopxl/beep/v2"

	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// Clips gives the recording of a say or sound cue. It is called from several goroutines.
type Clips func(narrator.Cue) (audio.Clip, error)

// Volumes are factors; 1 is the default level.
type Volumes struct{ Voice, Ambience float64 }

// lookAhead is how far ahead of the listener cues are decoded, off the audio's own goroutine.
const lookAhead = 20 * audio.Rate

// New streams a timeline over an ambience, and over any music, which has its own volume in
// it. Decoys and sounds follow the ambience's volume. With no ambience there is only the voice.
func New(tl narrator.Timeline, clips Clips, backdrop, music ambience.Backdrop, v Volumes) beep.Streamer {
	if backdrop == nil {
		v.Ambience = 0
	}
	m := &mixer{
		timeline: tl,
		clips:    clips,
		backdrop: backdrop,
		music:    music,
		volumes:  v,
		swell:    newSwell(tl),
		fade:     newFade(tl.Length),
	}
	if v.Ambience == 0 && v.Voice > 0 && len(tl.Cues) > 0 && tl.Cues[0].Start > 0 {
		m.entries = []entry{leadIn(tl.Cues[0].Start)}
	}
	return beep.Take(int(tl.Length), audio.Blocks(m.render))
}

// leadIn keeps a wireless speaker awake for the first word.
func leadIn(length narrator.Samples) entry {
	noises := func() ([]ambience.Noise, error) {
		return []ambience.Noise{{Clip: ambience.Breath(int(length)), Left: 1, Right: 1}}, nil
	}
	return entry{cue: narrator.Cue{Length: length}, noises: sync.OnceValues(noises)}
}

type mixer struct {
	timeline        narrator.Timeline
	clips           Clips
	backdrop, music ambience.Backdrop
	volumes         Volumes
	swell, fade     envelope

	now      int
	prepared int     // how many cues have become entries
	entries  []entry // in order of start, until they end
}

// An entry is a cue whose noises are being made in the background.
type entry struct {
	cue    narrator.Cue
	noises func() ([]ambience.Noise, error)
}

func (m *mixer) render(b *audio.Block) error {
	m.prepare()
	if m.volumes.Ambience > 0 {
		if err := m.addBackground(b); err != nil {
			return err
		}
	}
	for len(m.entries) > 0 && int(m.entries[0].cue.End()) <= m.now {
		m.entries[0] = entry{} // lets its clip go
		m.entries = m.entries[1:]
	}
	for _, e := range m.entries {
		if int(e.cue.Start) >= m.now+audio.BlockSize {
			break
		}
		noises, err := e.noises()
		if err != nil {
			return err
		}
		for _, n := range noises {
			b.Add(n.Clip, int(e.cue.Start)+n.Start-m.now, n.Left, n.Right)
		}
	}
	for i := range b {
		b[i][0] = soften(b[i][0])
		b[i][1] = soften(b[i][1])
	}
	m.now += audio.BlockSize
	return nil
}

func (m *mixer) addBackground(b *audio.Block) error {
	swell := m.swell.at(m.now)
	err := m.backdrop(b, swell)
	scale(b, m.volumes.Ambience, m.volumes.Ambience)
	if err == nil && m.music != nil {
		err = m.music(b, swell)
	}
	scale(b, m.fade.at(m.now), m.fade.at(m.now+audio.BlockSize))
	return err
}

// scale multiplies a block by a gain that glides from one value to another.
func scale(b *audio.Block, from, to float64) {
	if from == 1 && to == 1 {
		return
	}
	step := (to - from) / audio.BlockSize
	gain := from
	for i := range b {
		b[i][0] *= gain
		b[i][1] *= gain
		gain += step
	}
}

func (m *mixer) prepare() {
	// The window opens gradually, so the first samples do not compete with decoding.
	horizon := m.now + min(lookAhead, audio.BlockSize+4*m.now)
	for _, cue := range m.timeline.Cues[m.prepared:] {
		if int(cue.Start) > horizon {
			return
		}
		m.prepared++
		e := entry{cue: cue, noises: sync.OnceValues(func() ([]ambience.Noise, error) { return m.noises(cue) })}
		go e.noises() //nolint:errcheck // render asks again, and gets the same answer
		m.entries = append(m.entries, e)
	}
}

func (m *mixer) noises(cue narrator.Cue) ([]ambience.Noise, error) {
	volume := m.volumes.Ambience
	if cue.Kind == narrator.Say {
		volume = m.volumes.Voice
	}
	switch {
	case volume == 0 || cue.Kind == narrator.Pause:
		return nil, nil
	case cue.Kind == narrator.Act:
		decoys := ambience.Decoys(m.timeline.Seed+uint64(cue.Start), int(cue.Length))
		for i := range decoys {
			decoys[i].Left *= volume
			decoys[i].Right *= volume
		}
		return decoys, nil
	default:
		clip, err := m.clips(cue)
		return []ambience.Noise{{Clip: clip, Left: volume, Right: volume}}, err
	}
}

// soften rounds off the peaks that raised volumes would clip.
func soften(x float64) float64 {
	if x*x <= knee*knee {
		return x
	}
	return bend(x)
}

const knee, headroom = 0.78, 0.1

func bend(x float64) float64 {
	return math.Copysign(knee+headroom*math.Tanh((math.Abs(x)-knee)/headroom), x)
}
