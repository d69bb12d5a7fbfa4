package pack

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// The loudness of each kind of clip, in LUFS.
const speech, effect = audio.VoiceLoudness, audio.VoiceLoudness - 6

// A Clip is one audio file of a pack. Once it has been measured it no longer
// needs the file, so nothing can go missing in the middle of a game.
type Clip struct {
	Path    string
	Made    Record // zero for a file that was dropped in
	BuiltIn bool

	// Measure decodes the clip, the first time.
	Measure func() (Measure, error)
	// Samples returns the clip as it is played.
	Samples func() (audio.Clip, error)
}

// A Measure is what decoding a clip shows.
type Measure struct {
	Length narrator.Samples
	Flaw   Code // Clipped or NearlySilent, in a clip that does play
}

// Generated reports whether a synthetic voice made the clip.
func (c *Clip) Generated() bool { return c.Made.Voice != "" }

func (p *Pack) newClip(name string, lufs float64) *Clip {
	c := &Clip{Path: name, BuiltIn: p.BuiltIn()}
	var kept []byte  // a generated clip is small, so it is held undecoded
	if p.BuiltIn() { // a test holds these to their ledger, so a night starts before any clip is read
		c.Made = p.ledger.byTake[stem(name)]
	} else if len(p.ledger.bySum) > 0 {
		if data, err := p.Files.Read(name); err == nil {
			if c.Made = p.ledger.bySum[Checksum(data)]; c.Generated() {
				kept = data
			}
		}
	}
	type decoded struct {
		samples audio.Clip
		flaw    Code
	}
	decode := func() (d decoded, err error) {
		recording, err := p.decode(name, kept, LongestClip)
		switch {
		case err != nil:
			return d, fmt.Errorf("%s is unreadable: %w", name, err)
		case c.Generated(): // it was levelled when it was made
			return decoded{samples: recording.Mono()}, nil
		case recording.Clipped():
			d.flaw = Clipped
		case audio.Clip(recording.Samples).Peak() < audio.Gain(-42):
			d.flaw = NearlySilent
		}
		if d.samples, err = recording.Mono().Levelled(lufs); err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		return d, err
	}
	if !c.Generated() {
		decode = sync.OnceValues(decode)
	}
	c.Samples = func() (audio.Clip, error) {
		d, err := decode()
		return d.samples, err
	}
	c.Measure = sync.OnceValues(func() (Measure, error) {
		if p.BuiltIn() {
			return Measure{Length: narrator.Samples(c.Made.Samples)}, nil
		}
		d, err := decode()
		return Measure{narrator.Samples(len(d.samples)), d.flaw}, err
	})
	return c
}

// decode reads the file unless it is given its data.
func (p *Pack) decode(name string, data []byte, longest time.Duration) (_ *audio.Recording, err error) {
	if data == nil {
		if data, err = p.Files.Read(name); err != nil {
			return nil, err
		}
	}
	return p.reader.Decode(data, longest)
}

// Effects lists the pack's own sounds, by name.
func (p *Pack) Effects() []*Clip {
	var clips []*Clip
	for _, name := range slices.Sorted(maps.Keys(p.effects)) {
		clips = append(clips, p.effects[name])
	}
	return clips
}

// A Loop is one of a pack's own ambiences.
type Loop struct {
	Name, Path string
	// Decode does so the first time.
	Decode func() (ambience.Loop, error)
}

// Loops lists the pack's own ambiences, by name.
func (p *Pack) Loops() []Loop {
	return slices.SortedFunc(maps.Values(p.loops), func(a, b Loop) int { return strings.Compare(a.Name, b.Name) })
}

// findSounds indexes the pack's own effects and ambiences.
func (p *Pack) findSounds() {
	p.effects, p.loops = map[string]*Clip{}, map[string]Loop{}
	for id, name := range p.named("effects") {
		p.effects[id] = p.newClip(name, effect)
	}
	named := p.named("ambience")
	if len(named) > mostAmbiences {
		p.note(Fault{Code: TooManyAmbiences}.Saying("more than %d ambiences: that is the limit", mostAmbiences))
		return
	}
	for id, name := range named {
		p.loops[id] = Loop{id, name, sync.OnceValues(func() (loop ambience.Loop, err error) {
			recording, err := p.decode(name, nil, p.reader.Limits.Ambience)
			if err == nil {
				loop, err = ambience.NewLoop(recording)
			}
			if err != nil {
				err = fmt.Errorf("%s is unreadable: %w", name, err)
			}
			return loop, err
		})}
	}
}

// named returns a folder's recordings by the name that scripts and flags use.
func (p *Pack) named(folder string) map[string]string {
	found := map[string]string{}
	for _, name := range p.Files.Recordings(folder) {
		id := strings.ReplaceAll(words.Key(words.Line(stem(name))), ".", "-")
		if rival, taken := found[id]; taken {
			p.note(Fault{Code: RivalClips, File: name}.Saying("%s and %s are both called %s: keep one", rival, name, id))
		}
		found[id] = name
	}
	return found
}
