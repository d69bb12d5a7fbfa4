package pack

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// The loudness of each kind of clip, in LUFS.
const speech, effect = audio.VoiceLoudness, audio.VoiceLoudness - 6

// A Clip is one audio file of a pack. It is decoded each time that it is played.
type Clip struct {
	Path    string
	Made    Record // zero for a file that was dropped in
	BuiltIn bool

	// Measure decodes the clip, unless that was done before, in this run or another.
	Measure func() (Measure, error)

	pack *Pack
	lufs float64
}

// A Measure is what decoding a clip shows.
type Measure struct {
	Length narrator.Samples
	Flaw   Kind // Clipped or NearlySilent, in a clip that does play
}

// Generated reports whether a synthetic voice made the clip.
func (c *Clip) Generated() bool { return c.Made.Voice != "" }

func (p *Pack) newClip(name string, lufs float64) *Clip {
	c := &Clip{Path: name, BuiltIn: p.BuiltIn(), pack: p, lufs: lufs}
	if p.BuiltIn() { // a test holds these to their ledger, so a night starts before any clip is read
		c.Made = p.ledger.byTake[stem(name)]
	} else if len(p.ledger.bySum) > 0 {
		sum, _ := recall(
			p.memory,
			"sum "+name,
			name,
			func() (string, error) { return p.Files.checksum(name) },
		) // playing it says what is wrong
		c.Made = p.ledger.bySum[sum]
	}
	c.Measure = sync.OnceValues(func() (Measure, error) {
		if p.BuiltIn() {
			return Measure{Length: narrator.Samples(c.Made.Samples)}, nil
		}
		p.Files.hold(name)
		type stored struct {
			Samples int // a narrator.Samples would be written as seconds
			Flaw    Kind
		}
		m, err := recall(p.memory, c.topic(), name, func() (stored, error) {
			samples, flaw, err := c.decode()
			return stored{len(samples), flaw}, err
		})
		return Measure{narrator.Samples(m.Samples), m.Flaw}, err
	})
	return c
}

// topic differs with how the clip is treated.
func (c *Clip) topic() string { return fmt.Sprintln("clip", c.Generated(), c.Path) }

// Extent is about the file's length before trimming, as far as that can be told with no decoding.
func (c *Clip) Extent() time.Duration {
	extent, _ := recall(c.pack.memory, "extent "+c.Path, c.Path, func() (time.Duration, error) {
		s, err := audio.Open(c.pack.Files.audio(c.Path), 0)
		if err != nil {
			return 0, nil // measuring it says why
		}
		s.Close()
		return s.Length(), nil
	})
	return min(extent, LongestClip)
}

// Samples returns the clip as it is played.
func (c *Clip) Samples() (audio.Clip, error) {
	samples, _, err := c.decode()
	return samples, err
}

func (c *Clip) decode() (samples audio.Clip, flaw Kind, err error) {
	recording, err := c.pack.reader.Decode.Decode(c.pack.Files.audio(c.Path), LongestClip)
	samples = recording.Samples
	switch {
	case err != nil:
		return nil, "", problem.Wrapf("%s is unreadable: %w", c.Path, err)
	case c.Generated(): // it was levelled when it was made, though encoding can add a peak
		if samples.Peak() > 0.8 {
			samples.Limit()
		}
		return samples, "", nil
	case recording.Clipped:
		flaw = Clipped
	case samples.Peak() < audio.Gain(-42):
		flaw = NearlySilent
	}
	samples, err = samples.Levelled(c.lufs)
	if err != nil {
		err = problem.Wrapf("%s: %w", c.Path, err)
	}
	return samples, flaw, err
}

// Effects lists the pack's own sounds, by name.
func (p *Pack) Effects() []*Clip {
	var clips []*Clip
	for _, name := range slices.Sorted(maps.Keys(p.effects)) {
		clips = append(clips, p.effects[name])
	}
	return clips
}

// A Loop is one of a pack's own ambiences, or a piece of its music.
type Loop struct {
	Name, Path string
	// Open surveys the file, unless that was done before, in this run or another.
	Open func() (audio.Loop, error)
}

// Loops lists the pack's own ambiences, by name.
func (p *Pack) Loops() []Loop { return byName(p.loops) }

func byName(loops map[string]Loop) []Loop {
	return slices.SortedFunc(maps.Values(loops), func(a, b Loop) int { return strings.Compare(a.Name, b.Name) })
}

func (p *Pack) newLoop(id, name string) Loop {
	return Loop{id, name, sync.OnceValues(func() (loop audio.Loop, err error) {
		defer p.Remember()
		p.Files.hold(name)
		loop = audio.Loop{Open: p.reader.Decode, File: p.Files.audio(name)}
		loop.Survey, err = recall(p.memory, "survey "+name, name, func() (audio.Survey, error) {
			return loop.Open.Survey(
				loop.File,
				p.reader.Limits.Ambience,
				func(done, of time.Duration) { p.Report(name, done, of) },
			)
		})
		if err != nil {
			err = problem.Wrapf("%s is unreadable: %w", name, err)
		}
		return loop, err
	})}
}

// findSounds indexes the pack's own effects, ambiences and music.
func (p *Pack) findSounds() {
	p.effects = map[string]*Clip{}
	p.loops = map[string]Loop{}
	for id, name := range p.named("effects") {
		p.effects[id] = p.newClip(name, effect)
	}
	p.findMusic()
	named := p.named("ambience")
	if len(named) > mostAmbiences {
		p.note(Fault{Kind: TooManyAmbiences}.Saying("more than %d ambiences: that is the limit", mostAmbiences))
		return
	}
	for id, name := range named {
		p.loops[id] = p.newLoop(id, name)
	}
}

// named returns a folder's recordings by the name that scripts and flags use.
func (p *Pack) named(folder string) map[string]string {
	found := map[string]string{}
	for _, name := range p.Files.Recordings(folder) {
		id := strings.ReplaceAll(words.Key(words.Line(stem(name))), ".", "-")
		if rival, taken := found[id]; taken {
			p.note(
				Fault{Kind: RivalClips, File: name}.Saying("%s and %s are both called %s: keep one", rival, name, id),
			)
		}
		found[id] = name
	}
	return found
}
