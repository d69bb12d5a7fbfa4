package pack

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"deceivers/internal/words"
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

	clip *clip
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
	if t.clip == nil {
		return ""
	}
	return t.clip.made.Voice
}

type line struct {
	id        string
	own       []string
	inherited []Take
	takes     []Take
	broken    error  // why it must not be played
	spoken    []Take // what is played: the pack's recordings, or else the inherited ones
}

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

func (p *Pack) spoken(id string) []Take {
	if l := p.byKey[words.Key(id)]; l != nil {
		return l.spoken
	}
	return nil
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
	if p.base != nil {
		for _, l := range p.base.lines {
			lineFor(l.id).inherited = l.spoken
		}
	}
	for _, w := range p.Manifest.lines {
		lineFor(w.id).own = w.takes
	}
	clips := p.findClips()
	for _, l := range p.lines {
		p.resolve(l, clips[l])
	}
}

// findClips returns each line's clips by take.
func (p *Pack) findClips() map[*line]map[int]*clip {
	clips := map[*line]map[int]*clip{}
	for _, name := range p.files.recordings("clips") {
		key, take := splitTake(stem(name))
		l := p.byKey[key]
		c := p.newClip(name, speech)
		take = max(take, 1)
		switch {
		case c.generated() && (l == nil || l.own == nil && !c.made.Inherited):
			p.setAside(c, "its words are no longer in pack.yaml")
			continue
		case l == nil:
			p.warn("%s is unused, since no line has that id: %s", name, words.Suggest(key, p.LineIDs()))
			continue
		case take > maxTakes:
			p.warn("%s is unused: a line has at most %d takes", name, maxTakes)
			continue
		case clips[l] == nil:
			clips[l] = map[int]*clip{}
		}
		switch rival := clips[l][take]; {
		case rival == nil:
		case c.generated():
			p.setAside(c, rival.path+" is there for the same line")
			continue
		case rival.generated():
			p.setAside(rival, name+" is there for the same line")
		default:
			p.fail(l.id, "%s and %s are both recordings of %s: keep one, or name one %s.2", rival.path, name, l.id, l.id)
		}
		clips[l][take] = c
	}
	return clips
}

func (p *Pack) setAside(c *clip, why string) {
	p.spare = append(p.spare, c)
	p.warn(`%s is unused, since %s: "deceivers pack voice" clears it away`, c.path, why)
}

// resolve pairs a line's words with its clips.
func (p *Pack) resolve(l *line, clips map[int]*clip) {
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
		t := Take{Line: l.id, Number: n, Words: texts[0], Own: l.own != nil, clip: clips[n]}
		if n <= len(texts) {
			t.Words = texts[n-1]
		} else if t.Own && t.clip.generated() {
			p.setAside(t.clip, "pack.yaml no longer has that take")
			continue
		}
		p.judge(&t, l)
		l.takes = append(l.takes, t)
		if t.State == Outdated {
			t.Words = t.clip.made.Words
		}
		if t.clip != nil {
			l.spoken = append(l.spoken, t)
		}
	}
	if len(l.spoken) == 0 {
		l.spoken = l.inherited
	}
}

func (p *Pack) judge(t *Take, l *line) {
	voiceIt := fmt.Sprintf(`run "deceivers pack voice %s"`, p.label)
	if c := t.clip; c != nil && !c.generated() && c.made.Take != t.Name() {
		c.made = record{} // a person's file that was copied or renamed starts afresh
	}
	switch c := t.clip; {
	case c == nil && !t.Own:
		t.State = Inherited
	case c == nil:
		// Words that were only copied from the inherited pack keep its recording.
		if i := slices.IndexFunc(l.inherited, func(old Take) bool { return old.Words == t.Words }); i >= 0 && !p.builtIn {
			t.State, t.clip = Inherited, l.inherited[i].clip
			return
		}
		t.State = Missing
		p.fail(l.id, "%s has new words and its recording is missing: %s, or add clips/%s.wav", t.Name(), voiceIt, t.Name())
	case t.Own && c.made.Words != "" && c.made.Words != t.Words && c.generated():
		t.State = Stale
		p.fail(l.id, "%s is stale, as its words changed after %s was made: %s", t.Name(), c.path, voiceIt)
	case t.Own && c.made.Words != "" && wordsOnly(c.made.Words) != wordsOnly(t.Words):
		t.State = Outdated
		p.warn(`%s is stale, and keeps its old caption, as its words changed after %s was recorded: record it again, `+
			`or if it says the new words already, run "deceivers pack check --accept %s"`, t.Name(), c.path, p.label)
	default:
		if !t.Own && c.made.Words != "" {
			t.Words = c.made.Words // so rewording a built-in line never breaks a pack
		}
		if t.State = Recorded; c.generated() {
			t.State = Generated
		}
	}
}
