package narrator

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"strconv"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A Moment is a scene and what the table knows when it is played.
type Moment struct {
	Scene string
	Table rules.Public
	Again bool         // this night was begun before
	Card  rules.RoleID // the card just shown

	// ShownLastNight are the cards that were face up already when the previous night fell.
	// Nil means none, or that it is not known: every role may then have had its turn.
	ShownLastNight []rules.RoleID
}

// A Take is one recording of a line.
type Take struct {
	Text   string
	Length Samples
}

// A Voice knows how long its lines and sounds are. Outside a turn, a line that
// a script marks as optional is left out if the Voice has no take of it.
type Voice interface {
	Takes(line string) ([]Take, error)
	SoundLength(sound string) (Samples, error)
}

const (
	nightLeadIn = 1800 * time.Millisecond // wakes a wireless speaker, and sets the scene
	dayLeadIn   = 900 * time.Millisecond
	breath      = 350 * time.Millisecond // between lines
	comma       = 60 * time.Millisecond  // after a name, besides the clips' own margins
	swell       = 300 * time.Millisecond // for the ambience to rise or dip around a time to act
	warnAhead   = 2 * time.Second
	tail        = time.Second

	longestScene = 30 * time.Minute
)

// Compile lays a scene out in time. The same arguments give the same timeline.
func (s *Script) Compile(m Moment, style Style, voice Voice) (Timeline, error) {
	if s.scenes[m.Scene] == nil {
		return Timeline{}, problem.NotFound.Errorf("unknown scene %q: %s", m.Scene, words.Suggest(m.Scene, s.Scenes()))
	}
	return s.compile(m, style, voice, s.facts(m, style))
}

func (s *Script) compile(m Moment, style Style, voice Voice, f facts) (Timeline, error) {
	c := compiler{script: s, moment: m, style: style, voice: voice, facts: f, cues: []Cue{}}
	c.now = SamplesIn(dayLeadIn)
	if m.Scene == nightScene {
		c.now = SamplesIn(nightLeadIn)
	}
	if err := c.play(s.scenes[m.Scene].steps, ""); err != nil {
		return Timeline{}, err
	}
	return Timeline{
		Length: c.now + SamplesIn(tail),
		Cues:   c.cues,
		Moment: m,
		Seed:   derive(style.Seed, m.Scene+" "+strconv.Itoa(m.Table.Round)),
	}, nil
}

// A compiler lays one scene's cues end to end.
type compiler struct {
	script *Script
	moment Moment
	style  Style
	voice  Voice
	facts  facts

	cues        []Cue
	now         Samples // the end of the last cue
	last        Kind    // of that cue
	midSentence bool    // that cue began a sentence, which the next one ends
}

// play lays out the steps that apply. The role is whose turn they are in, if anyone's.
func (c *compiler) play(steps []step, role rules.RoleID) error {
	for _, st := range steps {
		if !st.applies(c.facts) {
			continue
		}
		if err := c.step(st, role); err != nil {
			return err
		}
		if c.now > SamplesIn(longestScene) {
			limit := words.Time(longestScene)
			return problem.TooLarge.Errorf("the scene %q runs past %s: that is the limit", c.moment.Scene, limit)
		}
	}
	return nil
}

func (c *compiler) step(st step, role rules.RoleID) error {
	switch st.verb {
	case verbSay, verbWake, verbSleep:
		return c.say(st, role)
	case verbAct:
		return c.act(st, role)
	case verbPause:
		c.add(Cue{Kind: Pause, Role: role, Length: SamplesIn(c.style.pause(st))})
		return nil
	case verbSound:
		return c.sound(st, role)
	case verbRole:
		if !c.facts.inPlay(st.role()) {
			return nil
		}
		return c.play(st.steps, st.role())
	default:
		return c.play(c.script.inside(st), role)
	}
}

func (c *compiler) say(st step, role rules.RoleID) error {
	line := st.name
	takes, err := c.voice.Takes(line)
	switch {
	case len(takes) == 0 && role == "" && c.script.optional[line]: // a turn cannot do without its words
		return nil
	case err != nil:
		return err
	case len(takes) == 0:
		return problem.BadPack.Errorf("the line %s has no recording", line)
	}
	i := c.pickTake(line, len(takes))
	c.add(Cue{Kind: Say, ID: line, Take: i + 1, Role: role, Text: takes[i].Text, Length: takes[i].Length})
	c.midSentence = st.leads
	return nil
}

// pickTake steps through a line's takes, so that no two rounds in a row share one.
func (c *compiler) pickTake(line string, takes int) int {
	n := uint64(takes)
	first := derive(c.style.Seed, line) % n
	onward := uint64(c.moment.Table.Round) % n
	return int((first + onward) % n)
}

func (c *compiler) sound(st step, role rules.RoleID) error {
	length, err := c.voice.SoundLength(st.name)
	if err != nil {
		return err
	}
	c.add(Cue{Kind: Sound, ID: st.name, Role: role, Length: length})
	return nil
}

func (c *compiler) act(st step, role rules.RoleID) error {
	d := c.style.timeToAct(st)
	c.add(Cue{Kind: Act, Role: role, Length: SamplesIn(d)})
	if st.warn == "" {
		return nil
	}
	length, err := c.voice.SoundLength(st.warn)
	if err != nil {
		return err
	}
	// The warning ends inside the time to act, or is left out.
	ahead := max(length, SamplesIn(min(warnAhead, d/2)))
	if ahead < SamplesIn(d) {
		c.cues = append(c.cues, Cue{Kind: Sound, ID: st.warn, Role: role, Start: c.now - ahead, Length: length})
	}
	return nil
}

func (c *compiler) add(cue Cue) {
	if c.midSentence {
		name := &c.cues[len(c.cues)-1]
		name.Sentence = name.Text + " " + cue.Text
		cue.Sentence = name.Sentence
	}
	cue.Start = c.now + SamplesIn(c.gapBefore(cue.Kind))
	c.cues = append(c.cues, cue)
	c.now = cue.End()
	c.last = cue.Kind
}

func (c *compiler) gapBefore(next Kind) time.Duration {
	switch {
	case c.last == "":
		return 0
	case c.midSentence:
		return comma
	case c.last == Act || next == Act:
		return swell
	case c.last == Say && next != Pause:
		return c.style.Pace.stretch(breath)
	default:
		return 0
	}
}

// derive gives each purpose a seed of its own.
func derive(seed uint64, purpose string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, purpose))
	return binary.LittleEndian.Uint64(sum[:])
}
