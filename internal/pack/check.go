package pack

import (
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Problem is something wrong with a pack.
type Problem struct {
	Text  string
	Fatal bool   // the pack cannot be played as it is
	line  string // the line that it spoils, if just one
}

func (p *Pack) warn(format string, args ...any) { p.note(Problem{Text: fmt.Sprintf(format, args...)}) }

func (p *Pack) fail(line, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	p.note(Problem{Text: text, Fatal: true, line: line})
	if l := p.byKey[words.Key(line)]; l != nil {
		l.broken = errors.New(text)
	}
}

func (p *Pack) note(problem Problem) {
	problem.Text = words.Safe(problem.Text)
	if !slices.Contains(p.problems, problem) {
		p.problems = append(p.problems, problem)
	}
}

// A BrokenError lists what keeps a pack from being played.
type BrokenError struct {
	Pack     string
	Problems []string
	// Mendable says that the inherited lines could stand in for all that is broken.
	Mendable bool
}

func (e *BrokenError) Error() string {
	return fmt.Sprintf("pack %s cannot be played yet:\n  %s", e.Pack, strings.Join(e.Problems, "\n  "))
}

// Ready makes sure that everything the scenes could need will play; with no
// scene named, that is a whole game. With useInherited, broken lines give way
// to the inherited ones. Call it once, before the pack is shared.
func (p *Pack) Ready(script *narrator.Script, useInherited bool, scenes ...string) (warnings []string, err error) {
	needed := script.Lines(scenes...)
	p.listen(needed)
	p.findUnsaid(script)
	if own, inherited := p.tally(); len(own) > len(inherited) || !p.speaksLikeBase() {
		p.warnOfFallbacks(inherited)
	}
	broken := &BrokenError{Pack: p.label, Mendable: true}
	for _, problem := range p.problems {
		l := p.byKey[words.Key(problem.line)]
		mendable := l != nil && l.inherited != nil
		switch {
		case !problem.Fatal, l != nil && !slices.Contains(needed, l.id):
			warnings = append(warnings, problem.Text)
		case mendable && useInherited:
			l.spoken, l.broken = l.inherited, nil
			warnings = append(warnings, "using the inherited line, since "+problem.Text)
		default:
			broken.Problems = append(broken.Problems, problem.Text)
			broken.Mendable = broken.Mendable && mendable
		}
	}
	if broken.Problems != nil {
		return warnings, broken
	}
	return warnings, nil
}

// listen decodes the lines' clips and every effect.
func (p *Pack) listen(lines []string) {
	var takes []Take
	for _, id := range lines {
		takes = append(takes, p.spoken(id)...)
	}
	for _, name := range slices.Sorted(maps.Keys(p.effects)) {
		takes = append(takes, Take{clip: p.effects[name]})
	}
	if !p.builtIn {
		var g errgroup.Group
		g.SetLimit(runtime.GOMAXPROCS(0))
		for _, t := range takes {
			g.Go(func() error { _, err := t.clip.length(); return err })
		}
		_ = g.Wait() // each clip keeps its own error
	}
	for _, t := range takes {
		if _, err := t.clip.length(); err != nil {
			p.fail(t.Line, "%v", err)
		} else if t.clip.flaw != "" {
			p.warn("%s %s", t.clip.path, t.clip.flaw)
		}
	}
}

func (p *Pack) findUnsaid(script *narrator.Script) {
	said := script.Lines()
	for _, l := range p.lines {
		if _, found := slices.BinarySearch(said, l.id); !found && l.inherited == nil && !p.builtIn {
			p.warn("the line %s is unused, since no script says it: %s", l.id, words.Suggest(l.id, said))
		}
	}
}

// tally returns the lines with a recording of the pack's own, and those left to the inherited pack.
func (p *Pack) tally() (own []Take, inherited []string) {
	for _, l := range p.lines {
		if i := slices.IndexFunc(l.takes, func(t Take) bool { return t.State != Inherited }); i >= 0 {
			own = append(own, l.takes[i])
		} else {
			inherited = append(inherited, l.id)
		}
	}
	return own, inherited
}

func (p *Pack) speaksLikeBase() bool {
	primary := func(tag string) string { return strings.Split(tag, "-")[0] }
	return p.base == nil || primary(p.Language) == primary(p.base.Language)
}

func (p *Pack) warnOfFallbacks(lines []string) {
	const named = 6
	if len(lines) == 0 || p.base == nil {
		return
	}
	other := "another voice"
	if !p.speaksLikeBase() {
		other = "another language (" + p.base.Language + ")"
	}
	list := strings.Join(lines[:min(len(lines), named)], ", ")
	if len(lines) > named {
		list += fmt.Sprintf(` and more (see "deceivers pack lines %s")`, p.label)
	}
	p.warn("%s will fall back to the inherited pack %s, in %s: %s", words.Count(len(lines), "line"), p.base.label, other, list)
}

// Check reports everything that is wrong with a pack, at once.
func Check(name string) ([]Problem, error) {
	p, err := open(name)
	if err != nil {
		return nil, err
	}
	if p.faults != nil {
		p.fail("", "%v", p.faults)
	}
	p.listen(p.LineIDs())
	for _, name := range slices.Sorted(maps.Keys(p.ambiences)) {
		if loop, err := p.ambiences[name](); err != nil {
			p.fail("", "%v", err)
		} else if !loop.Masks() {
			p.warn("the ambience %s is at times too dull to hide a rustle: add a steady bright layer, such as rain", name)
		}
	}
	own, inherited := p.tally()
	otherVoice := func(t Take) bool { return t.State != Missing && t.Voice() != p.InheritedVoice().String() }
	if slices.ContainsFunc(own, otherVoice) || !p.speaksLikeBase() {
		p.warnOfFallbacks(inherited)
	}
	script, err := p.Script()
	if err == nil {
		p.findUnsaid(script)
		err = p.rehearse(script)
	}
	if err != nil {
		p.fail("", "%v", err)
	}
	return p.problems, nil
}

// rehearse compiles every scene for every deck size, with the house roles in and out.
func (p *Pack) rehearse(script *narrator.Script) error {
	for players := rules.FewestPrinted; players <= rules.MostPrinted; players++ {
		printed, err := p.Roles.PrintedDeck(players)
		if err != nil {
			return err
		}
		house := slices.Clone(printed)
		for _, role := range p.Roles[len(rules.PrintedRoles()):] {
			house = append(house, rules.Stack{Role: role, Copies: 1})
		}
		for _, deck := range []rules.Deck{printed, house} {
			for _, wording := range narrator.Wordings()[1:] {
				if err := p.rehearseDeck(script, deck, wording); err != nil {
					return fmt.Errorf("with %d players and the %s wording: %w", deck.Players(), wording, err)
				}
			}
		}
	}
	return nil
}

func (p *Pack) rehearseDeck(script *narrator.Script, deck rules.Deck, wording narrator.Wording) error {
	for _, scene := range script.Scenes() {
		for round := 1; round <= 2; round++ {
			moment := narrator.Moment{Scene: scene, Table: rules.Public{Deck: deck, Round: round, Phase: rules.Night}}
			tl, err := script.Compile(moment, narrator.Style{Wording: wording}, forgiving{p})
			if err != nil {
				return err
			}
			if scene == string(rules.Night) && !slices.ContainsFunc(tl.Cues, func(c narrator.Cue) bool { return c.Kind == narrator.Say }) {
				return errors.New("a night has nothing to say: check the script's conditions")
			}
		}
	}
	return nil
}

// forgiving passes over broken clips, which have been reported already.
type forgiving struct{ pack *Pack }

func (f forgiving) Takes(id string) ([]narrator.Take, error) {
	if takes, err := f.pack.Takes(id); err == nil && takes != nil {
		return takes, nil
	}
	return []narrator.Take{{}}, nil
}

func (f forgiving) SoundLength(name string) (narrator.Samples, error) {
	length, _ := f.pack.SoundLength(name)
	return length, nil
}
