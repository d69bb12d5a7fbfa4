// Package check judges a pack, and gives what is wrong with it as data.
package check

import (
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A BrokenError lists what keeps a pack from being played.
type BrokenError struct {
	Pack   string
	Faults []pack.Fault
	// Mendable says that the inherited lines could stand in for all that is broken.
	Mendable bool
}

func (e *BrokenError) Error() string { return words.Safe(e.Phrase().String()) }

// Code implements [problem.Problem].
func (e *BrokenError) Code() problem.Code { return problem.BadPack }

// Phrase lists the faults, one under another.
func (e *BrokenError) Phrase() phrase.Phrase {
	lines := []phrase.Phrase{phrase.New("pack %s cannot be played yet:", e.Pack)}
	for _, f := range e.Faults {
		lines = append(lines, phrase.New("  %s", f))
	}
	return phrase.New("%s", phrase.Lines(lines))
}

// All reports everything that is wrong with a pack, at once.
func All(p *pack.Pack) []pack.Fault {
	faults := append(p.Faults(), listen(p, p.LineIDs())...)
	// Past the limit, nothing more is decoded.
	tooMuch := slices.ContainsFunc(faults, func(f pack.Fault) bool { return f.Kind == pack.TooMuchSound })
	if !tooMuch {
		faults = append(faults, oddLengths(p)...)
	}
	faults = append(faults, listenToLoops(p)...)
	own, inherited := tally(p)
	otherVoice := func(t pack.Take) bool { return t.State != pack.Missing && t.Voice() != p.InheritedVoice().String() }
	if slices.ContainsFunc(own, otherVoice) || !p.SpeaksLikeBase() {
		faults = append(faults, fallbacks(p, inherited)...)
	}
	script, err := p.Script()
	if err != nil {
		return append(faults, pack.Fault{Kind: pack.BadScript}.Because(err))
	}
	faults = slices.Concat(faults, unsaid(p, script), related(p), oversights(script))
	if tooMuch {
		return faults
	}
	if err := rehearse(p, (*narrator.Script)(script)); err != nil {
		faults = append(faults, pack.Fault{Kind: pack.BadScene}.Because(err))
	}
	return faults
}

func oversights(script *scripting.Script) (faults []pack.Fault) {
	for _, o := range script.Oversights() {
		kind := pack.UnreadOption
		if o.Role != "" {
			kind = pack.UnplayedTurn
		}
		faults = append(faults, pack.Fault{Kind: kind}.Because(o.Err()))
	}
	return faults
}

// Broken returns a [*BrokenError] if any of a pack's faults is fatal.
func Broken(p *pack.Pack, faults []pack.Fault) error {
	fatal := slices.DeleteFunc(slices.Clone(faults), func(f pack.Fault) bool { return !f.Fatal() })
	if len(fatal) > 0 {
		return &BrokenError{Pack: p.Label, Faults: fatal}
	}
	return nil
}

// Ready returns a pack that will play everything that the scenes could need;
// with no scene named, that is a whole game. With useInherited, broken lines
// give way in it to the inherited ones.
func Ready(
	p *pack.Pack,
	script *scripting.Script,
	useInherited bool,
	scenes ...string,
) (_ *pack.Pack, warnings []pack.Fault, _ error) {
	needed := script.Lines(scenes...)
	faults := slices.Concat(p.Faults(), listen(p, needed), unsaid(p, script))
	own, inherited := tally(p)
	spare := script.SheetLines() // most tables never hear these
	unheard := func(id string) bool { return slices.Contains(spare, id) && !slices.Contains(needed, id) }
	inherited = slices.DeleteFunc(inherited, unheard)
	if len(own) > len(inherited) || !p.SpeaksLikeBase() {
		faults = append(faults, fallbacks(p, inherited)...)
	}
	broken := &BrokenError{Pack: p.Label, Mendable: true}
	var mended []string
	for _, f := range faults {
		_, isNeeded := slices.BinarySearch(needed, f.Line)
		mendable := p.Inherits(f.Line)
		switch {
		case !f.Fatal(), f.Line != "" && !isNeeded:
			warnings = append(warnings, f)
		case mendable && useInherited:
			mended = append(mended, f.Line)
			warnings = append(warnings, f.Saying("using the inherited line, since %s", f))
		default:
			broken.Faults = append(broken.Faults, f)
			broken.Mendable = broken.Mendable && mendable
		}
	}
	if broken.Faults != nil {
		return nil, warnings, broken
	}
	return p.Inheriting(mended...), warnings, nil
}

func unsaid(p *pack.Pack, script *scripting.Script) (faults []pack.Fault) {
	said := append(script.Lines(), script.SheetLines()...)
	for _, t := range p.Turns { // a table's sheet may leave those out
		said = append(said, scripting.WakeLine(t.Role), scripting.SleepLine(t.Role))
	}
	slices.Sort(said)
	suggest := words.Suggester(said)
	for _, id := range p.LineIDs() {
		if _, found := slices.BinarySearch(said, id); !found && !p.Inherits(id) && !p.BuiltIn() {
			faults = append(faults, pack.Fault{Kind: pack.UnsaidLine, Line: id}.Saying(
				"the line %s is unused, since no script says it: %s", id, suggest(id)))
		}
	}
	return faults
}

// tally returns a take of each line that the pack records itself, and the lines left to the inherited pack.
// Extras are not among those, since they never fall back to another voice.
func tally(p *pack.Pack) (own []pack.Take, inherited []string) {
	recorded := map[string]bool{}
	for _, t := range p.AllTakes() {
		untranslated := t.State == pack.Generated && !t.Own && !p.SpeaksLikeBase()
		if t.State != pack.Inherited && !untranslated && !recorded[t.Line] {
			own = append(own, t)
			recorded[t.Line] = true
		}
	}
	return own, slices.DeleteFunc(p.LineIDs(), func(id string) bool { return recorded[id] || p.IsExtra(id) })
}

func fallbacks(p *pack.Pack, lines []string) []pack.Fault {
	const named = 6
	if len(lines) == 0 || p.Base == nil {
		return nil
	}
	list := phrase.Verbatim(strings.Join(lines[:min(len(lines), named)], ", "))
	if len(lines) > named {
		list = phrase.New(`%s and more (see "deceivers pack lines %s")`, list, p.Label)
	}
	said := phrase.Count(
		"%d line will fall back to the inherited pack %s, in another voice: %s",
		"%d lines will fall back to the inherited pack %s, in another voice: %s",
		len(lines), p.Base.Label, list)
	if !p.SpeaksLikeBase() {
		said = phrase.Count(
			"%d line will fall back to the inherited pack %s, in another language (%s): %s",
			"%d lines will fall back to the inherited pack %s, in another language (%s): %s",
			len(lines), p.Base.Label, p.Base.Language, list)
	}
	return []pack.Fault{pack.Fault{Kind: pack.FallsBack}.Saying("%s", said)}
}
