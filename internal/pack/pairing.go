package pack

import (
	"maps"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
)

// findLines gathers the lines, inherited ones first, and pairs their words with their clips.
func (p *Pack) findLines() {
	p.byKey = map[string]*line{}
	if p.Base != nil {
		for _, l := range p.Base.lines {
			heir := p.lineFor(l.id)
			heir.inherited = l.spoken
			heir.extra = l.extra
		}
	}
	for _, w := range p.Manifest.lines {
		l := p.lineFor(w.id)
		l.own = w.takes
		l.extra = l.extra || w.extra
	}
	if p.Base != nil {
		p.implyNames()
	}
	clips := p.findClips()
	for _, l := range p.lines {
		p.pair(l, clips[l])
	}
	p.settleExtras()
	p.settleUnspoken()
	p.noteWordlessTurns()
}

// lineFor adds the line if it is new.
func (p *Pack) lineFor(id string) *line {
	key := words.Key(id)
	if p.byKey[key] == nil {
		p.byKey[key] = &line{id: id}
		p.lines = append(p.lines, p.byKey[key])
	}
	return p.byKey[key]
}

// implyNames gives a new or renamed role's name as the words of the line that calls it.
func (p *Pack) implyNames() {
	for _, role := range p.Roles {
		old, _ := p.Base.Roles.Get(role.ID)
		l := p.lineFor(scripting.NameLine(role.ID))
		if l.own == nil && old.Name != role.Name {
			l.own = []string{role.Name + ","}
			l.implied = slices.Contains([]string{"", scripting.Own}, p.Turn(role.ID).Ability)
		}
	}
}

// findClips returns each line's clips by take.
func (p *Pack) findClips() map[*line]map[int]*Clip {
	clips := map[*line]map[int]*Clip{}
	suggest := words.Suggester(p.LineIDs())
	for _, name := range p.Files.Recordings("clips") {
		key, take := splitTake(stem(name))
		take = max(take, 1)
		l := p.byKey[key]
		c := p.newClip(name, speech)
		switch {
		case c.Generated() && (l == nil || l.own == nil && !c.Made.Inherited):
			p.noteSpare(c, phrase.New("its words are no longer in pack.yaml"))
		case l == nil:
			unused := Fault{Kind: UnusedFile, File: name}
			p.note(unused.Saying("%s is unused, since no line has that id: %s", name, suggest(key)))
		case take > maxTakes:
			unused := Fault{Kind: UnusedFile, Line: l.id, File: name}
			p.note(unused.Saying("%s is unused: a line has at most %d takes", name, maxTakes))
		case clips[l] == nil:
			clips[l] = map[int]*Clip{take: c}
		default:
			clips[l][take] = p.prefer(l, clips[l][take], c)
		}
	}
	return clips
}

// prefer chooses between a take's clip so far, which may be nil, and another. A person's wins.
func (p *Pack) prefer(l *line, first, second *Clip) *Clip {
	switch {
	case first == nil:
	case second.Generated():
		p.noteSpare(second, phrase.New("%s is there for the same line", first.Path))
		return first
	case first.Generated():
		p.noteSpare(first, phrase.New("%s is there for the same line", second.Path))
	default:
		p.note(Fault{Kind: RivalClips, Line: l.id, File: second.Path}.Saying(
			"%s and %s are both recordings of %s: keep one, or name one %s.2", first.Path, second.Path, l.id, l.id))
	}
	return second
}

func (p *Pack) noteSpare(c *Clip, why phrase.Phrase) {
	spare := Fault{Kind: SpareClip, File: c.Path}
	p.note(spare.Saying(`%s is unused, since %s: "deceivers pack voice" clears it away`, c.Path, why))
}

// texts are the line's words, one entry a take.
func (l *line) texts() []string {
	if l.own != nil {
		return l.own
	}
	var inherited []string
	for _, t := range l.inherited {
		inherited = append(inherited, t.Words)
	}
	return inherited
}

// pair makes a line's takes of its words and its clips.
func (p *Pack) pair(l *line, clips map[int]*Clip) {
	texts := l.texts()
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
			p.noteSpare(t.Clip, phrase.New("pack.yaml no longer has that take"))
			continue
		}
		if t.Clip == nil {
			p.judgeUnrecorded(&t, l)
		} else {
			p.judgeClip(&t)
		}
		l.takes = append(l.takes, t)
		if t.State == Outdated {
			t.Words = t.Clip.Made.Words
		}
		if t.Clip != nil {
			l.spoken = append(l.spoken, t)
		}
	}
	// A person's recording replaces every inherited take.
	if slices.ContainsFunc(l.takes, func(t Take) bool { return t.State == Recorded }) {
		replaced := func(t Take) bool { return t.Clip == nil && t.State == Inherited && t.Number > 1 }
		l.takes = slices.DeleteFunc(l.takes, replaced)
	}
	if len(l.spoken) == 0 {
		l.spoken = l.inherited
	}
}

// judgeUnrecorded sets the state of a take that has no clip in this pack.
func (p *Pack) judgeUnrecorded(t *Take, l *line) {
	copied := slices.IndexFunc(l.inherited, func(old Take) bool { return old.Words == t.Words })
	switch {
	case !t.Own:
		t.State = Inherited
	case copied >= 0 && !p.BuiltIn(): // words that were only copied keep the inherited recording
		t.State = Inherited
		t.Clip = l.inherited[copied].Clip
	case l.implied:
		t.State = Missing
	default:
		t.State = Missing
		p.noteUnspoken(Fault{Kind: MissingClip, Line: l.id}.Saying(
			`%s has new words and its recording is missing: run "deceivers pack voice %s", or add clips/%s.wav`,
			t.Name(), p.Label, t.Name()))
	}
}

// judgeClip sets the state of a take that has one.
func (p *Pack) judgeClip(t *Take) {
	c := t.Clip
	if !c.Generated() && c.Made.Take != t.Name() {
		c.Made = Record{} // a person's file that was copied or renamed starts afresh
	}
	said := c.Made.Words
	if !t.Own && said != "" {
		t.Words = said // so rewording a built-in line never breaks a pack
	}
	changed := said != "" && said != t.Words
	switch {
	case c.Generated() && changed:
		t.State = Stale
		p.noteUnspoken(Fault{Kind: StaleClip, Line: t.Line, File: c.Path}.Saying(
			`%s is stale, as its words changed after %s was made: run "deceivers pack voice %s"`,
			t.Name(), c.Path, p.Label))
	case c.Generated():
		t.State = Generated
	case changed && WordsOnly(said) != WordsOnly(t.Words):
		t.State = Outdated
		p.note(Fault{Kind: OutdatedClip, Line: t.Line, File: c.Path}.Saying(
			`%s is stale, and keeps its old caption, as its words changed after %s was recorded: record it again, `+
				`or if it says the new words already, run "deceivers pack check --accept %s"`,
			t.Name(), c.Path, p.Label))
	default:
		t.State = Recorded
	}
}
