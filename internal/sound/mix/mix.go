// Package mix turns a timeline into samples.
package mix

import (
	"math"
	"sync"

	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/shaping"
	"deceivers/narrator"
)

// Clips gives the recording of a say or sound cue, at a format's rate. It is called from several goroutines.
type Clips func(audio.Format, narrator.Cue) (audio.Clip, error)

// Volumes are factors; 1 is the default level.
type Volumes struct{ Voice, Ambience float64 }

// lookAhead is how far ahead of the listener cues are decoded, off the audio's own goroutine.
const lookAhead = 20 * audio.Rate

// New mixes a timeline over an ambience, and over any music, which has its own volume in
// it. Decoys and sounds follow the ambience's volume. With no ambience there is only the voice.
func New(f audio.Format, tl narrator.Timeline, clips Clips, backdrop, music ambience.Backdrop, v Volumes) audio.Source {
	m := newMixer(f, tl, clips, v)
	m.playOver(backdrop, music)
	own := f.NewBlock() // since what it is added to is not to be scaled
	return func(b *audio.Block) error {
		own.Clear()
		err := m.render(own)
		for _, channel := range own.Samples {
			soften(channel)
		}
		b.Mix(own, 1, 1)
		return err
	}
}

// Shaped is [New] for a small speaker in a noisy room.
func Shaped(
	f audio.Format, tl narrator.Timeline, clips Clips, backdrop, music ambience.Backdrop, v Volumes,
) audio.Source {
	lines := func(f audio.Format, cue narrator.Cue) (audio.Clip, error) {
		clip, err := clips(f, cue)
		return shaping.Voice(f, clip), err
	}
	voice := newMixer(f, tl, lines, Volumes{Voice: v.Voice})
	if backdrop == nil || v.Ambience == 0 {
		voice.playOver(nil, nil)
		return shaping.Limited(f, voice.render)
	}
	cover := newMixer(f, tl, clips, Volumes{Ambience: v.Ambience})
	cover.playOver(backdrop, music)
	return shaping.Limited(f, shaping.Cover(f, cover.render).With(voice.render))
}

func newMixer(f audio.Format, tl narrator.Timeline, clips Clips, v Volumes) *mixer {
	return &mixer{format: f, timeline: tl, clips: clips, volumes: v, swell: newSwell(tl), fade: newFade(tl.Length)}
}

// playOver sets what is behind the cues. With no ambience, that is only a lead-in.
func (m *mixer) playOver(backdrop, music ambience.Backdrop) {
	m.backdrop = backdrop
	m.music = music
	if backdrop == nil {
		m.volumes.Ambience = 0
	}
	cues := m.timeline.Cues
	if m.volumes.Ambience == 0 && m.volumes.Voice > 0 && len(cues) > 0 && cues[0].Start > 0 {
		m.entries = []entry{leadIn(m.format, cues[0].Start)}
	}
}

// leadIn keeps a wireless speaker awake for the first word.
func leadIn(f audio.Format, length narrator.Samples) entry {
	noises := func() ([]ambience.Noise, error) {
		return []ambience.Noise{{Clip: ambience.Breath(f, length), Left: 1, Right: 1}}, nil
	}
	return entry{cue: narrator.Cue{Length: length}, noises: sync.OnceValues(noises)}
}

type mixer struct {
	format          audio.Format
	timeline        narrator.Timeline
	clips           Clips
	backdrop, music ambience.Backdrop
	volumes         Volumes
	swell, fade     envelope

	now      narrator.Samples
	prepared int     // how many cues have become entries
	entries  []entry // in order of start, until they end
}

// An entry is a cue whose noises are being made in the background.
type entry struct {
	cue    narrator.Cue
	noises func() ([]ambience.Noise, error)
}

// render adds the next block. The ambience needs it to be silent, since that scales it.
func (m *mixer) render(b *audio.Block) error {
	m.prepare()
	if m.volumes.Ambience > 0 {
		if err := m.addBackground(b); err != nil {
			return err
		}
	}
	for len(m.entries) > 0 && m.entries[0].cue.End() <= m.now {
		m.entries[0] = entry{} // lets its clip go
		m.entries = m.entries[1:]
	}
	for _, e := range m.entries {
		if e.cue.Start >= m.now+audio.BlockTime {
			break
		}
		noises, err := e.noises()
		if err != nil {
			return err
		}
		for _, n := range noises {
			b.Add(n.Clip, m.format.Frames(e.cue.Start)+n.Start-m.format.Frames(m.now), n.Left, n.Right)
		}
	}
	m.now += audio.BlockTime
	return nil
}

func (m *mixer) addBackground(b *audio.Block) error {
	swell := m.swell.at(int(m.now))
	err := m.backdrop(b, swell)
	b.Scale(m.volumes.Ambience, m.volumes.Ambience)
	if err == nil && m.music != nil {
		err = m.music(b, swell)
	}
	b.Scale(m.fade.at(int(m.now)), m.fade.at(int(m.now+audio.BlockTime)))
	return err
}

func (m *mixer) prepare() {
	// The window opens gradually, so the first samples do not compete with decoding.
	horizon := m.now + min(lookAhead, audio.BlockTime+4*m.now)
	for _, cue := range m.timeline.Cues[m.prepared:] {
		if cue.Start > horizon {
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
		decoys := ambience.Decoys(m.format, m.timeline.Seed+uint64(cue.Start), cue.Length)
		for i := range decoys {
			decoys[i].Left *= volume
			decoys[i].Right *= volume
		}
		return decoys, nil
	default:
		clip, err := m.clips(m.format, cue)
		return []ambience.Noise{{Clip: clip, Left: volume, Right: volume}}, err
	}
}

// soften rounds off the peaks that raised volumes would clip.
func soften(c audio.Clip) {
	c = c[c.Below(knee):]
	for i, x := range c {
		if x*x > knee*knee {
			c[i] = float32(bend(float64(x)))
		}
	}
}

const knee, headroom = 0.78, 0.1

func bend(x float64) float64 {
	return math.Copysign(knee+headroom*math.Tanh((math.Abs(x)-knee)/headroom), x)
}
