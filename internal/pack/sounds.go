package pack

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/words"
)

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
	open := func() (audio.Loop, error) { return p.openLoop(name) }
	return Loop{Name: id, Path: name, Open: sync.OnceValues(open)}
}

func (p *Pack) openLoop(name string) (audio.Loop, error) {
	defer p.Remember()
	p.Files.hold(name)
	loop := audio.Loop{Open: p.reader.Decode, File: p.Files.audio(name)}
	report := func(done, of time.Duration) { p.Report(name, done, of) }
	survey, err := recall(p.memory, "survey "+name, name, func() (audio.Survey, error) {
		return loop.Open.Survey(loop.File, p.reader.Limits.Ambience, report)
	})
	if err != nil {
		return loop, problem.Wrapf("%s is unreadable: %w", name, err)
	}
	loop.Survey = survey
	return loop, nil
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
			rivals := Fault{Kind: RivalClips, File: name}
			p.note(rivals.Saying("%s and %s are both called %s: keep one", rival, name, id))
		}
		found[id] = name
	}
	return found
}
