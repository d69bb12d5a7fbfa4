package pack

import (
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/narrator"
)

// A Mixing is how a table has chosen to hear a pack. Its volumes are factors, and 1 is the usual level.
type Mixing struct {
	Ambience       string // one of [Pack.Ambiences]
	VoiceVolume    float64
	AmbienceVolume float64
	MusicVolume    float64
	Noisy          bool // for a small speaker in a noisy room
}

// HeardMusic is the music's volume, or 0 for a table that wants only the voice.
func (m Mixing) HeardMusic() float64 {
	if m.Ambience == NoAmbience || m.AmbienceVolume == 0 {
		return 0
	}
	return m.MusicVolume
}

// A Performer makes the sound of a pack's timelines. Package sounds shows it to other programs.
type Performer struct {
	pack   *Pack
	mixing Mixing
	clips  mix.Clips
}

// Performer takes its recordings from clips: [Pack.Clip], or something that knows the players' names too.
func (p *Pack) Performer(mixing Mixing, clips mix.Clips) *Performer {
	return &Performer{pack: p, mixing: mixing, clips: clips}
}

// Pack returns the one that is performed.
func (p *Performer) Pack() *Pack { return p.pack }

// Mix lays a timeline over its ambience and its music.
func (p *Performer) Mix(f audio.Format, tl narrator.Timeline) audio.Source {
	backdrop, err := p.pack.Backdrop(f, p.mixing.Ambience, tl.Seed)
	if err != nil {
		return audio.Failing(err)
	}
	volumes := mix.Volumes{Voice: p.mixing.VoiceVolume, Ambience: p.mixing.AmbienceVolume}
	if p.mixing.Noisy {
		return mix.Shaped(f, tl, p.clips, backdrop, p.score(f, tl), volumes)
	}
	return mix.New(f, tl, p.clips, backdrop, p.score(f, tl), volumes)
}
