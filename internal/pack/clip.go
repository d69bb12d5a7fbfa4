package pack

import (
	"fmt"
	"sync"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/narrator"
)

// The loudness of each kind of clip, in LUFS.
const speech, effect = audio.VoiceLoudness, audio.VoiceLoudness - 6

// A Clip is one audio file of a pack. It is decoded each time that it is played, unless a [Cache] has it.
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
	c := &Clip{Path: name, Made: p.recordOf(name), BuiltIn: p.BuiltIn(), pack: p, lufs: lufs}
	c.Measure = sync.OnceValues(c.measure)
	return c
}

// recordOf finds a file in the ledger.
func (p *Pack) recordOf(name string) Record {
	if p.BuiltIn() { // a test holds these to their ledger, so a night starts before any clip is read
		return p.ledger.byTake[stem(name)]
	}
	if len(p.ledger.bySum) == 0 {
		return Record{}
	}
	checksum := func() (string, error) { return p.Files.checksum(name) }
	sum, _ := recall(p.memory, "sum "+name, name, checksum) // playing it says what is wrong
	return p.ledger.bySum[sum]
}

func (c *Clip) measure() (Measure, error) {
	if c.BuiltIn {
		return Measure{Length: narrator.Samples(c.Made.Samples)}, nil
	}
	c.pack.Files.hold(c.Path)
	type stored struct {
		Samples int // a narrator.Samples would be written as seconds
		Flaw    Kind
	}
	m, err := recall(c.pack.memory, c.topic(), c.Path, func() (stored, error) {
		samples, flaw, err := c.decode(c.pack.reader.Decode)
		return stored{Samples: len(samples), Flaw: flaw}, err
	})
	return Measure{Length: narrator.Samples(m.Samples), Flaw: m.Flaw}, err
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

// Samples returns the clip as it is played, at [audio.Rate].
func (c *Clip) Samples() (audio.Clip, error) { return c.SamplesFor(audio.Full) }

// SamplesFor is Samples at a format's rate.
func (c *Clip) SamplesFor(f audio.Format) (audio.Clip, error) { return c.sound().samples(f) }

func (c *Clip) sound() sound {
	return sound{pack: c.pack, file: c.Path, treatment: c.topic(), decode: c.decodeFor}
}

func (c *Clip) decodeFor(f audio.Format, open audio.Decoder) (audio.Clip, error) {
	if c.Generated() {
		return c.decodeGenerated(f, open)
	}
	samples, _, err := c.decode(open)
	return f.Converted(samples), err
}

func (c *Clip) read(f audio.Format, open audio.Decoder) (audio.Recording, error) {
	recording, err := open.DecodeFor(f, c.pack.Files.audio(c.Path), LongestClip)
	if err != nil {
		return audio.Recording{}, problem.Wrapf("%s is unreadable: %w", c.Path, err)
	}
	return recording, nil
}

// decodeGenerated reads a clip that was levelled when it was made, though encoding can add a peak.
func (c *Clip) decodeGenerated(f audio.Format, open audio.Decoder) (audio.Clip, error) {
	recording, err := c.read(f, open)
	return limitPeaks(recording.Samples), err
}

func limitPeaks(samples audio.Clip) audio.Clip {
	if samples.Peak() > 0.8 {
		samples.Limit()
	}
	return samples
}

func (c *Clip) decode(open audio.Decoder) (samples audio.Clip, flaw Kind, err error) {
	if c.Generated() {
		samples, err = c.decodeGenerated(audio.Full, open)
		return samples, "", err
	}
	recording, err := c.read(audio.Full, open)
	samples = recording.Samples
	switch {
	case err != nil:
		return nil, "", err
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
