package pack

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"deceivers/internal/words"
	"deceivers/narrator"
)

// A State says where a take's sound comes from.
type State string

// The states of a take.
const (
	Inherited State = "inherited"
	Generated State = "synthetic"
	Recorded  State = "recorded" // by a person
	Missing   State = "missing"
	Stale     State = "stale"    // generated from other words
	Outdated  State = "outdated" // recorded by a person from other words
)

// A Take is a place for one recording of a line.
type Take struct {
	Line   string
	Number int // from 1
	Words  string
	Own    bool // the words are this pack's
	State  State

	Clip *Clip // nil when it is Missing, or left to the inherited pack
}

// Name is the take's file name, without the extension.
func (t Take) Name() string {
	if t.Number == 1 {
		return t.Line
	}
	return t.Line + "." + strconv.Itoa(t.Number)
}

// Voice names the synthetic voice that made the take, if one did.
func (t Take) Voice() string {
	if t.Clip == nil {
		return ""
	}
	return t.Clip.Made.Voice
}

type line struct {
	id        string
	own       []string
	implied   bool // those words are a role's name, which only some sheets need
	inherited []Take
	takes     []Take
	broken    error  // why it must not be played
	spoken    []Take // what is played: the pack's recordings, or else the inherited ones
}

// giving reports whether the pack has words or a recording of its own for the line, and whether those words are new.
func (l *line) giving() (given, reworded bool) {
	for _, t := range l.takes {
		old := slices.ContainsFunc(
			l.inherited,
			func(old Take) bool { return wordsOnly(old.Words) == wordsOnly(t.Words) },
		)
		given = given || t.Own || t.State != Inherited
		reworded = reworded || t.Own && !old
	}
	return given, reworded
}

// Gives reports whether the pack has words or a recording of its own for a line, and whether those words are new.
func (p *Pack) Gives(id string) (given, reworded bool) { return p.byKey[words.Key(id)].giving() }

// LineIDs lists every line, in the order of the built-in pack and then of this one.
func (p *Pack) LineIDs() []string {
	ids := make([]string, len(p.lines))
	for i, l := range p.lines {
		ids[i] = l.id
	}
	return ids
}

// AllTakes lists every take that the pack has or could be given.
func (p *Pack) AllTakes() []Take {
	var takes []Take
	for _, l := range p.lines {
		takes = append(takes, l.takes...)
	}
	return takes
}

// Spoken returns the takes that are played for a line.
func (p *Pack) Spoken(id string) []Take {
	if l := p.byKey[words.Key(id)]; l != nil {
		return l.spoken
	}
	return nil
}

// Inherits reports whether the pack that this one extends has the line.
func (p *Pack) Inherits(id string) bool {
	l := p.byKey[words.Key(id)]
	return l != nil && l.inherited != nil
}

// Inheriting returns a pack like this one, in which these lines are the inherited ones.
func (p *Pack) Inheriting(ids ...string) *Pack {
	next := *p
	next.byKey = maps.Clone(p.byKey)
	for _, id := range ids {
		l := *p.byKey[words.Key(id)]
		l.spoken = l.inherited
		l.broken = nil
		next.byKey[words.Key(id)] = &l
	}
	return &next
}

func (p *Pack) findLines() {
	p.byKey = map[string]*line{}
	lineFor := func(id string) *line {
		key := words.Key(id)
		if p.byKey[key] == nil {
			p.byKey[key] = &line{id: id}
			p.lines = append(p.lines, p.byKey[key])
		}
		return p.byKey[key]
	}
	if p.Base != nil {
		for _, l := range p.Base.lines {
			lineFor(l.id).inherited = l.spoken
		}
	}
	for _, w := range p.Manifest.lines {
		lineFor(w.id).own = w.takes
	}
	for _, role := range p.Roles {
		if p.Base == nil {
			break
		}
		old, _ := p.Base.Roles.Get(role.ID)
		if l := lineFor(narrator.NameLine(role.ID)); l.own == nil && old.Name != role.Name {
			l.own = []string{role.Name + ","}
			l.implied = true
		}
	}
	clips := p.findClips()
	for _, l := range p.lines {
		p.resolve(l, clips[l])
	}
}

// findClips returns each line's clips by take.
func (p *Pack) findClips() map[*line]map[int]*Clip {
	clips := map[*line]map[int]*Clip{}
	suggest := words.Suggester(p.LineIDs())
	for _, name := range p.Files.Recordings("clips") {
		key, take := splitTake(stem(name))
		l := p.byKey[key]
		c := p.newClip(name, speech)
		take = max(take, 1)
		switch {
		case c.Generated() && (l == nil || l.own == nil && !c.Made.Inherited):
			p.setAside(c, "its words are no longer in pack.yaml")
			continue
		case l == nil:
			p.note(
				Fault{
					Kind: UnusedFile,
					File: name,
				}.Saying(
					"%s is unused, since no line has that id: %s",
					name,
					suggest(key),
				),
			)
			continue
		case take > maxTakes:
			p.note(
				Fault{
					Kind: UnusedFile,
					Line: l.id,
					File: name,
				}.Saying(
					"%s is unused: a line has at most %d takes",
					name,
					maxTakes,
				),
			)
			continue
		case clips[l] == nil:
			clips[l] = map[int]*Clip{}
		}
		switch rival := clips[l][take]; {
		case rival == nil:
		case c.Generated():
			p.setAside(c, rival.Path+" is there for the same line")
			continue
		case rival.Generated():
			p.setAside(rival, name+" is there for the same line")
		default:
			p.note(Fault{Kind: RivalClips, Line: l.id, File: name}.Saying(
				"%s and %s are both recordings of %s: keep one, or name one %s.2", rival.Path, name, l.id, l.id))
		}
		clips[l][take] = c
	}
	return clips
}

func (p *Pack) setAside(c *Clip, why string) {
	p.note(
		Fault{
			Kind: SpareClip,
			File: c.Path,
		}.Saying(
			`%s is unused, since %s: "deceivers pack voice" clears it away`,
			c.Path,
			why,
		),
	)
}

// resolve pairs a line's words with its clips.
func (p *Pack) resolve(l *line, clips map[int]*Clip) {
	var inherited []string
	for _, t := range l.inherited {
		inherited = append(inherited, t.Words)
	}
	texts := l.own
	if texts == nil {
		texts = inherited
	}
	if len(texts) == 0 {
		return
	}
	numbers := slices.Collect(maps.Keys(clips))
	for n := range texts {
		numbers = append(numbers, n+1)
	}
	slices.Sort(numbers)
	for _, n := range slices.Compact(numbers) {
		t := Take{Line: l.id, Number: n, Words: texts[0], Own: l.own != nil, Clip: clips[n]}
		if n <= len(texts) {
			t.Words = texts[n-1]
		} else if t.Own && t.Clip.Generated() {
			p.setAside(t.Clip, "pack.yaml no longer has that take")
			continue
		}
		p.judge(&t, l)
		l.takes = append(l.takes, t)
		if t.State == Outdated {
			t.Words = t.Clip.Made.Words
		}
		if t.Clip != nil {
			l.spoken = append(l.spoken, t)
		}
	}
	if slices.ContainsFunc(
		l.takes,
		func(t Take) bool { return t.State == Recorded },
	) { // which replaces every inherited take
		l.takes = slices.DeleteFunc(
			l.takes,
			func(t Take) bool { return t.Clip == nil && t.State == Inherited && t.Number > 1 },
		)
	}
	if len(l.spoken) == 0 {
		l.spoken = l.inherited
	}
}

func (p *Pack) judge(t *Take, l *line) {
	voiceIt := fmt.Sprintf(`run "deceivers pack voice %s"`, p.Label)
	if c := t.Clip; c != nil && !c.Generated() && c.Made.Take != t.Name() {
		c.Made = Record{} // a person's file that was copied or renamed starts afresh
	}
	switch c := t.Clip; {
	case c == nil && !t.Own:
		t.State = Inherited
	case c == nil:
		// Words that were only copied from the inherited pack keep its recording.
		if i := slices.IndexFunc(
			l.inherited,
			func(old Take) bool { return old.Words == t.Words },
		); i >= 0 &&
			!p.BuiltIn() {
			t.State = Inherited
			t.Clip = l.inherited[i].Clip
			return
		}
		t.State = Missing
		if l.implied {
			return
		}
		p.note(Fault{Kind: MissingClip, Line: l.id}.Saying(
			"%s has new words and its recording is missing: %s, or add clips/%s.wav", t.Name(), voiceIt, t.Name()))
	case t.Own && c.Made.Words != "" && c.Made.Words != t.Words && c.Generated():
		t.State = Stale
		p.note(Fault{Kind: StaleClip, Line: l.id, File: c.Path}.Saying(
			"%s is stale, as its words changed after %s was made: %s", t.Name(), c.Path, voiceIt))
	case t.Own && c.Made.Words != "" && wordsOnly(c.Made.Words) != wordsOnly(t.Words):
		t.State = Outdated
		p.note(Fault{Kind: OutdatedClip, Line: l.id, File: c.Path}.Saying(
			`%s is stale, and keeps its old caption, as its words changed after %s was recorded: record it again, `+
				`or if it says the new words already, run "deceivers pack check --accept %s"`, t.Name(), c.Path, p.Label))
	default:
		if !t.Own && c.Made.Words != "" {
			t.Words = c.Made.Words // so rewording a built-in line never breaks a pack
		}
		t.State = Recorded
		if c.Generated() {
			t.State = Generated
		}
	}
}

// wordsOnly drops what a speaker would not say, so that mending a comma needs no new recording.
func wordsOnly(text string) string {
	return strings.Join(
		strings.FieldsFunc(words.Fold(text), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }),
		" ",
	)
}
