package narrator

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"strconv"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/rules"
)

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
	comma       = 60 * time.Millisecond  // after a role's name, besides the clips' own margins
	beat        = 160 * time.Millisecond // around a player's, likewise
	swell       = 300 * time.Millisecond // for the ambience to rise or dip around a time to act
	warnAhead   = 2 * time.Second
	tail        = time.Second

	longestScene = 30 * time.Minute
)

// Compile lays a scene out in time. The same arguments give the same timeline.
func (s *Script) Compile(m Moment, style Style, voice Voice) (Timeline, error) {
	facts := s.parsed().Facts(scripting.Moment(m), style.choices())
	facts.NoteUnsaidWinners(len(m.Winners) - len(nameCues(voice, m.Winners)))
	return compile(s.parsed(), m, style, voice, facts)
}

func compile(s *scripting.Script, m Moment, style Style, voice Voice, f scripting.Facts) (Timeline, error) {
	steps, found := s.Scene(m.Scene)
	if !found {
		return Timeline{}, problem.NotFound.Errorf("unknown scene %q: %s", m.Scene, words.Suggest(m.Scene, s.Scenes()))
	}
	c := compiler{script: s, moment: m, style: style, voice: voice, facts: f, cues: []Cue{}}
	c.now = SamplesIn(dayLeadIn)
	if m.Scene == string(scene.Night) {
		c.now = SamplesIn(nightLeadIn)
	}
	if err := c.play(steps, ""); err != nil {
		return Timeline{}, err
	}
	spellSentences(c.cues)
	caption(c.cues, c.unsaid)
	return Timeline{
		Length: c.now + SamplesIn(tail),
		Cues:   c.cues,
		Moment: m,
		Seed:   derive(style.Seed, m.Scene+" "+strconv.Itoa(m.Table.Round)),
	}, nil
}

// A compiler lays one scene's cues end to end.
type compiler struct {
	script *scripting.Script
	moment Moment
	style  Style
	voice  Voice
	facts  scripting.Facts

	cues    []Cue
	now     Samples       // the end of the last cue
	last    Kind          // of that cue
	joinGap time.Duration // if it is set, the next line goes on with the last one's sentence

	unsaid []unsaidName // an alternative that is given up leaves these behind

	until  scripting.Until // of the steps being played
	trying bool            // they are an alternative, which gives way to the next if anything is missing
}

// errMissing is never shown: a first-of always catches it.
var errMissing = errors.New("the narrator lacks a line or a name")

// doWithout is what becomes of a step whose line or name is missing.
func (c *compiler) doWithout(st scripting.Step) error {
	if c.trying && !st.Optional {
		return errMissing
	}
	return nil
}

// firstOf plays the first alternative that the narrator can say whole, or else the last.
func (c *compiler) firstOf(alternatives []scripting.Step) error {
	before := *c
	for i, alternative := range alternatives {
		c.trying = before.trying || i < len(alternatives)-1
		err := c.play(alternative.Steps, "")
		c.trying = before.trying
		if !errors.Is(err, errMissing) {
			return err
		}
		before.unsaid = c.unsaidFrom(len(before.cues))
		*c = before
	}
	return errMissing
}

// play lays out the steps that apply. The role is whose turn they are in, if anyone's.
func (c *compiler) play(steps []scripting.Step, role rules.RoleID) error {
	for _, st := range steps {
		if !st.Applies(c.facts) {
			continue
		}
		if err := c.marked(st, role); err != nil {
			return err
		}
		if c.now > SamplesIn(longestScene) {
			limit := words.Time(longestScene)
			return problem.TooLarge.Errorf("the scene %q runs past %s: that is the limit", c.moment.Scene, limit)
		}
	}
	return nil
}

// marked plays a step under its "joined" and "until".
func (c *compiler) marked(st scripting.Step, role rules.RoleID) error {
	outerUntil := c.until
	outerGap := c.joinGap
	cuesBefore := len(c.cues)
	c.until = cmp.Or(st.Until, c.until)
	if st.Joined {
		c.joinGap = beat
	}
	err := c.step(st, role)
	c.until = outerUntil
	if len(c.cues) == cuesBefore {
		c.joinGap = outerGap
	}
	return err
}

func (c *compiler) step(st scripting.Step, role rules.RoleID) error {
	switch st.Verb {
	case scripting.VerbName:
		return c.name(st)
	case scripting.VerbRemark:
		c.remark(st)
		return nil
	case scripting.VerbFirstOf:
		return c.firstOf(st.Steps)
	case scripting.VerbForEach:
		return c.forEach(st)
	case scripting.VerbSay, scripting.VerbWake, scripting.VerbSleep:
		return c.say(st, role)
	case scripting.VerbAct:
		return c.act(st, role)
	case scripting.VerbPause:
		c.add(Cue{Kind: Pause, Role: role, Length: SamplesIn(c.style.pause(st))})
		return nil
	case scripting.VerbSound:
		return c.sound(st, role)
	case scripting.VerbRole:
		if !c.facts.InPlay(st.Role()) {
			return nil
		}
		return c.play(st.Steps, st.Role())
	default:
		return c.play(c.script.Inside(st), role)
	}
}

func (c *compiler) say(st scripting.Step, role rules.RoleID) error {
	line := st.Name
	takes, err := c.voice.Takes(line)
	switch {
	case len(takes) == 0 && role == "" && c.script.MayLack(line): // a turn cannot do without its words
		return c.doWithout(st)
	case err != nil:
		return err
	case len(takes) == 0:
		return problem.BadPack.Errorf("the line %s has no recording", line)
	}
	i := c.pickTake(line, len(takes))
	c.add(Cue{Kind: Say, ID: line, Take: i + 1, Role: role, Text: takes[i].Text, Length: takes[i].Length})
	if st.Leads {
		c.joinGap = comma
	}
	return nil
}

// pickTake steps through a line's takes, so that no two rounds in a row share one.
func (c *compiler) pickTake(line string, takes int) int {
	n := uint64(takes)
	first := derive(c.style.Seed, line) % n
	onward := uint64(c.moment.Table.Round) % n
	return int((first + onward) % n)
}

func (c *compiler) sound(st scripting.Step, role rules.RoleID) error {
	length, err := c.voice.SoundLength(st.Name)
	if err != nil {
		return err
	}
	c.add(Cue{Kind: Sound, ID: st.Name, Role: role, Length: length})
	return nil
}

func (c *compiler) act(st scripting.Step, role rules.RoleID) error {
	d := c.style.timeToAct(st)
	c.add(Cue{Kind: Act, Role: role, Length: SamplesIn(d)})
	if st.Warn == "" {
		return nil
	}
	length, err := c.voice.SoundLength(st.Warn)
	if err != nil {
		return err
	}
	// The warning ends inside the time to act, or is left out.
	ahead := max(length, SamplesIn(min(warnAhead, d/2)))
	if ahead < SamplesIn(d) {
		c.cues = append(c.cues, Cue{Kind: Sound, ID: st.Warn, Role: role, Start: c.now - ahead, Length: length})
	}
	return nil
}

func (c *compiler) add(cue Cue) {
	cue.Until = c.until
	cue.Joined = c.joinGap > 0 && c.last == Say && cue.Kind == Say
	cue.Start = c.now + SamplesIn(c.gapBefore(cue))
	c.cues = append(c.cues, cue)
	c.now = cue.End()
	c.last = cue.Kind
	c.joinGap = 0
}

// spellSentences comes last, so that an alternative that was given up has left no mark.
func spellSentences(cues []Cue) {
	for _, s := range (Timeline{Cues: cues}).sentences() {
		if len(s) == 1 {
			continue
		}
		whole := sentenceOf(s)
		for i := range s {
			s[i].Sentence = whole
		}
	}
}

func (c *compiler) gapBefore(next Cue) time.Duration {
	switch {
	case c.last == "":
		return 0
	case next.Joined:
		return c.joinGap
	case c.last == Act || next.Kind == Act:
		return swell
	case c.last == Say && next.Kind != Pause:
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
