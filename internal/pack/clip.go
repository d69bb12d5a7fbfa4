package pack

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	"deceivers/internal/sound/ambience"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// The limits of a pack's sound.
const (
	LongestClip     = 2 * time.Minute
	longestAmbience = 10 * time.Minute
	mostSound       = time.Hour // all clips and effects together
	mostAmbiences   = 8
)

// The loudness of each kind of clip, in LUFS.
const speech, effect = audio.VoiceLoudness, audio.VoiceLoudness - 6

// A clip is one audio file of a pack. Once length has succeeded, samples no
// longer needs the disk, so nothing can go missing in the middle of a game.
type clip struct {
	path    string
	made    record // zero for a file that was dropped in
	length  func() (narrator.Samples, error)
	samples func() (audio.Clip, error)
	flaw    string // what is wrong with a clip that does play; known once length has returned
}

func (c *clip) generated() bool { return c.made.Voice != "" }

type speechBudget struct{ used atomic.Int64 }

func (b *speechBudget) spend(samples int) error {
	if b.used.Add(int64(samples)) > int64(narrator.SamplesIn(mostSound)) {
		return fmt.Errorf("the pack has more than %s of clips, which is the limit", words.Time(mostSound))
	}
	return nil
}

func (p *Pack) newClip(name string, lufs float64) *clip {
	c := &clip{path: name}
	var kept []byte // a generated clip is small, so it is held undecoded
	if len(p.ledger) > 0 {
		if data, err := p.files.read(name); err == nil {
			if c.made = p.ledger[checksum(data)]; c.generated() && !p.builtIn {
				kept = data
			}
		}
	}
	c.samples = func() (audio.Clip, error) {
		recording, err := p.decode(name, kept, LongestClip)
		if err != nil {
			return nil, fmt.Errorf("%s is unreadable: %w", name, err)
		}
		if c.generated() { // it was levelled when it was made
			return recording.Mono(), nil
		}
		if recording.Clipped() {
			c.flaw = "is clipped, so it will sound harsh: record it again further from the microphone"
		} else if audio.Clip(recording.Samples).Peak() < audio.Gain(-42) {
			c.flaw = "is nearly silent, so it may be only hiss: check the microphone, and listen to it"
		}
		levelled, err := recording.Mono().Levelled(lufs)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return levelled, nil
	}
	if !c.generated() {
		c.samples = sync.OnceValues(c.samples)
	}
	c.length = sync.OnceValues(func() (narrator.Samples, error) {
		if p.builtIn { // a test holds these to their ledger, so the night can start before any decoding
			return narrator.Samples(c.made.Samples), nil
		}
		if err := p.budget.spend(0); err != nil {
			return 0, err
		}
		samples, err := c.samples()
		if err != nil {
			return 0, err
		}
		return narrator.Samples(len(samples)), p.budget.spend(len(samples))
	})
	return c
}

// decode reads the file unless it is given its data.
func (p *Pack) decode(name string, data []byte, longest time.Duration) (_ *audio.Recording, err error) {
	if data == nil {
		if data, err = p.files.read(name); err != nil {
			return nil, err
		}
	}
	return audio.Decode(data, longest)
}

// findSounds indexes the pack's own effects and ambiences.
func (p *Pack) findSounds() {
	p.effects, p.ambiences = map[string]*clip{}, map[string]func() (ambience.Loop, error){}
	for id, name := range p.named("effects") {
		p.effects[id] = p.newClip(name, effect)
	}
	named := p.named("ambience")
	if len(named) > mostAmbiences {
		p.fail("", "more than %d ambiences: that is the limit", mostAmbiences)
		return
	}
	for id, name := range named {
		p.ambiences[id] = sync.OnceValues(func() (loop ambience.Loop, err error) {
			recording, err := p.decode(name, nil, longestAmbience)
			if err == nil {
				loop, err = ambience.NewLoop(recording)
			}
			if err != nil {
				err = fmt.Errorf("%s is unreadable: %w", name, err)
			}
			return loop, err
		})
	}
}

// named returns a folder's recordings by the name that scripts and flags use.
func (p *Pack) named(folder string) map[string]string {
	found := map[string]string{}
	for _, name := range p.files.recordings(folder) {
		id := strings.ReplaceAll(words.Key(words.Line(stem(name))), ".", "-")
		if rival, taken := found[id]; taken {
			p.fail("", "%s and %s are both called %s: keep one", rival, name, id)
		}
		found[id] = name
	}
	return found
}

// wordsOnly drops what a speaker would not say, so that mending a comma needs no new recording.
func wordsOnly(text string) string {
	return strings.Join(strings.FieldsFunc(words.Fold(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }), " ")
}
