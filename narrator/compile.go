package narrator

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strconv"
	"time"

	"deceivers/internal/words"
	"deceivers/rules"
)

// A Wording is how much is explained.
type Wording string

// The wordings.
const (
	Auto  Wording = "auto" // Full in the first round, then Brief
	Full  Wording = "full"
	Brief Wording = "brief"
	Calls Wording = "calls" // only wakes each role, so it fits any ability
)

// Wordings lists every wording.
func Wordings() []Wording { return []Wording{Auto, Full, Brief, Calls} }

// in resolves Auto.
func (w Wording) in(round int) Wording {
	switch {
	case w != Auto && w != "":
		return w
	case round > 1:
		return Brief
	}
	return Full
}

var spokenWordings = plain(Wordings()[1:])

// A Pace stretches pauses and times to act. The voice keeps its own speed.
type Pace string

// The paces.
const (
	Slow   Pace = "slow"
	Normal Pace = "normal"
	Fast   Pace = "fast"
)

// Paces lists every pace.
func Paces() []Pace { return []Pace{Slow, Normal, Fast} }

func (p Pace) stretch(d time.Duration) time.Duration {
	switch p {
	case Slow:
		return d * 3 / 2
	case Fast:
		return d * 3 / 4
	default:
		return d
	}
}

// A Style is how a table likes its narration. The zero value is the default.
type Style struct {
	Wording    Wording
	Pace       Pace
	ActionTime time.Duration     // replaces every time to act, unless zero
	Options    map[string]string // see [Script.Choose]; those left out have their default
	Seed       uint64            // picks takes and decoys, differently each round
	VoiceOnly  bool              // the decoys and the bells are turned off, so nothing is said of them
}

func (s Style) timeToAct(st step) time.Duration {
	if st.exact {
		return st.time
	}
	return cmp.Or(s.ActionTime, max(s.Pace.stretch(st.time), min(st.time, hurriedAct)))
}

func (s Style) pause(st step) time.Duration { return max(s.Pace.stretch(st.time), st.least) }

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

// A Voice knows how long its lines and sounds are.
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
	hurriedAct  = 5 * time.Second // no pace shortens a time to act below this
	tail        = time.Second

	longestScene = 30 * time.Minute
)

// Compile lays a scene out in time. The same arguments give the same timeline.
func (s *Script) Compile(m Moment, style Style, voice Voice) (Timeline, error) {
	if s.scenes[m.Scene] == nil {
		return Timeline{}, fmt.Errorf("unknown scene %q: %s", m.Scene, words.Suggest(m.Scene, s.Scenes()))
	}
	return s.compile(m, style, voice, s.facts(m, style))
}

func (s *Script) compile(m Moment, style Style, voice Voice, f facts) (Timeline, error) {
	c := compiler{Script: s, moment: m, style: style, voice: voice, facts: f, cues: []Cue{}}
	c.now = SamplesIn(dayLeadIn)
	if m.Scene == string(rules.Night) {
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

func (s *Script) facts(m Moment, style Style) facts {
	f := s.tableFacts(m, style)
	s.addTonight(f)
	f[lastNightSwap] = yesNo(s.couldSwapLastNight(m, style))
	f["heard noises"] = yesNo(!style.VoiceOnly)
	f[houseWin] = yesNo(wonByHouseCard(m))
	return f
}

// couldSwapLastNight goes by the turns that the previous night played.
func (s *Script) couldSwapLastNight(m Moment, style Style) bool {
	if m.Table.Round < 2 {
		return false
	}
	then := rules.Public{Deck: m.Table.Deck, Round: m.Table.Round - 1, Shown: m.ShownLastNight, Phase: rules.Night}
	f := s.tableFacts(Moment{Table: then}, style)
	return slices.ContainsFunc(s.turnsIn(s.scenes[nightScene].steps, f), func(t Turn) bool {
		unexplained := style.Wording == Calls || t.Ability == Own && s.usual[t.Role] == ""
		return unexplained || s.Effect(t).Swaps()
	})
}

// wonByHouseCard reports whether banishing a house role has just ended the game, by that role's own effect.
func wonByHouseCard(m Moment) bool {
	_, printed := rules.PrintedRoles().Get(m.Card)
	effect := m.Table.Deck.Role(m.Card).Banished
	return m.Scene == "banished-card" && !printed && (effect == rules.GuestsWin || effect == rules.SideWins)
}

func (s *Script) tableFacts(m Moment, style Style) facts {
	f := facts{
		factNight:   strconv.Itoa(m.Table.Round),
		factPlayers: strconv.Itoa(m.Table.Deck.Players()),
		factWording: string(style.Wording.in(m.Table.Round)),
		factAgain:   yesNo(m.Again),
		factPhase:   string(m.Table.Phase),
		factCard:    string(m.Card),
		factWinner:  string(m.Table.Winner),
	}
	for _, stack := range m.Table.Deck {
		f[roleFact(factInDeck, stack.ID)] = "yes"
		f[roleFact(factSide, stack.ID)] = string(stack.Side)
		f[roleFact(factInPlay, stack.ID)] = yesNo(m.Table.InPlay(stack.ID))
	}
	for _, o := range s.options {
		f[o.Name] = o.Values[0]
		if typed, chosen := style.Options[o.Name]; chosen {
			if _, value, err := s.Choose(o.Name, typed); err == nil {
				f[o.Name] = value
			}
		}
	}
	return f
}

type compiler struct {
	*Script
	moment Moment
	style  Style
	voice  Voice
	facts  facts
	cues   []Cue
	now    Samples // the end of the last cue
	last   Kind
	led    bool // the last cue began a sentence
}

func (c *compiler) play(steps []step, role rules.RoleID) error {
	for _, st := range steps {
		if !st.applies(c.facts) {
			continue
		}
		var err error
		switch st.verb {
		case verbSay, verbWake, verbSleep:
			err = c.say(st.name, role)
			c.led = st.leads
		case verbAct:
			err = c.act(st, role)
		case verbPause:
			c.add(Cue{Kind: Pause, Role: role, Length: SamplesIn(c.style.pause(st))})
		case verbSound:
			cue := Cue{Kind: Sound, ID: st.name, Role: role}
			cue.Length, err = c.voice.SoundLength(st.name)
			c.add(cue)
		case verbRole:
			if id := rules.RoleID(st.name); c.facts[roleFact(factInPlay, id)] == "yes" {
				err = c.play(st.steps, id)
			}
		default:
			err = c.play(c.inside(st), role)
		}
		if err != nil {
			return err
		}
		if c.now > SamplesIn(longestScene) {
			return fmt.Errorf("the scene %q runs past %s: that is the limit", c.moment.Scene, words.Time(longestScene))
		}
	}
	return nil
}

func (c *compiler) say(line string, role rules.RoleID) error {
	takes, err := c.voice.Takes(line)
	if len(takes) == 0 && role == "" && laterLines.MatchString(line) {
		return nil
	}
	if err != nil {
		return err
	}
	if len(takes) == 0 {
		return fmt.Errorf("the line %s has no recording", line)
	}
	// Stepping through the takes means that no two rounds in a row share one.
	n := uint64(len(takes))
	i := int((derive(c.style.Seed, line)%n + uint64(c.moment.Table.Round)%n) % n)
	c.add(Cue{Kind: Say, ID: line, Take: i + 1, Role: role, Text: takes[i].Text, Length: takes[i].Length})
	return nil
}

func (c *compiler) act(st step, role rules.RoleID) error {
	d := c.style.timeToAct(st)
	c.add(Cue{Kind: Act, Role: role, Length: SamplesIn(d)})
	if st.warn == "" {
		return nil
	}
	length, err := c.voice.SoundLength(st.warn)
	if ahead := max(length, SamplesIn(min(warnAhead, d/2))); ahead < SamplesIn(d) {
		c.cues = append(c.cues, Cue{Kind: Sound, ID: st.warn, Role: role, Start: c.now - ahead, Length: length})
	}
	return err
}

func (c *compiler) add(cue Cue) {
	switch {
	case c.last == "":
	case c.led:
		name := &c.cues[len(c.cues)-1]
		name.Sentence = name.Text + " " + cue.Text
		cue.Sentence = name.Sentence
		c.now = c.now + SamplesIn(comma)
	case c.last == Act || cue.Kind == Act:
		c.now += SamplesIn(swell)
	case c.last == Say && cue.Kind != Pause:
		c.now += SamplesIn(c.style.Pace.stretch(breath))
	}
	cue.Start = c.now
	c.cues = append(c.cues, cue)
	c.now = cue.End()
	c.last = cue.Kind
}

func derive(seed uint64, purpose string) uint64 {
	sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, purpose))
	return binary.LittleEndian.Uint64(sum[:])
}
