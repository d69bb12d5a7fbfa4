package studio

import (
	"errors"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/yamlfile"
)

// faults are what there is to mend in a pack.
type faults struct {
	general []Notice
	byLine  map[string][]Notice
	// blocking keep it from being played, as lines with no sound may too. Each that is about a line leads to it.
	blocking []Notice
}

// ofALine are said with no file's name, since they stand under their line.
var ofALine = map[pack.Kind]phrase.Phrase{
	pack.Clipped:      say("This was too loud, and is distorted."),
	pack.NearlySilent: say("This is nearly silent."),
	pack.OddLength:    say("This is far too long or too short for its words."),
	pack.RelatedLines: say("These words are new, so look at this turn's other lines too."),
}

func faultsOf(p *pack.Pack, draft string) *faults {
	found := &faults{byLine: map[string][]Notice{}}
	mend := func(take string) *Choice {
		return new(choice(say("Go to that line"), Look, Place{Screen: TakeScreen, Draft: draft, Take: take}))
	}
	unspoken := p.Unspoken()
	for _, f := range check.All(p) {
		for _, line := range f.Naming {
			hasNewWords := slices.ContainsFunc(unspoken, func(t pack.Take) bool { return t.Line == line })
			if !hasNewWords {
				found.add(line, Notice{Text: say("This still has a role's old name.")})
			}
		}
		text, isPlain := ofALine[f.Kind]
		if !isPlain || f.Line == "" {
			text = phrase.Of(withoutSource(f))
		}
		switch {
		case f.Kind == pack.MissingClip, f.Kind == pack.StaleClip, f.Kind == pack.Unfinished:
		case f.Kind == pack.FallsBack, f.Kind == pack.OutdatedClip, f.Kind == pack.SpareClip, f.Naming != nil:
			// Each take's state says those, or they do no harm.
		case f.Fatal() && f.Line != "":
			found.add(f.Line, Notice{Text: text, Problem: true})
			found.blocking = append(found.blocking, Notice{Text: text, Problem: true, Mend: mend(f.Line)})
		case f.Fatal():
			found.add("", Notice{Text: text, Problem: true})
			found.blocking = append(found.blocking, Notice{Text: text, Problem: true})
		default:
			found.add(f.Line, Notice{Text: text})
		}
	}
	outdated := slices.DeleteFunc(listedTakes(p), func(t listedTake) bool { return t.State != pack.Outdated })
	if len(outdated) > 0 {
		first := outdated[0]
		text := say(
			"Recordings that still say their old words: %d. The first should be “%s”",
			len(outdated),
			first.Words,
		)
		found.add("", Notice{Text: text, Problem: true, Mend: mend(first.Name())})
	}
	return found
}

func (f *faults) add(line string, notice Notice) {
	if line == "" {
		f.general = append(f.general, notice)
	} else {
		f.byLine[line] = append(f.byLine[line], notice)
	}
}

// about gives a line's faults to its first take.
func (f *faults) about(t pack.Take) []Notice {
	if t.Number > 1 {
		return nil
	}
	return f.byLine[t.Line]
}

// unfinished says what is left to do: the faults, and then any of these takes.
func (j *job) unfinished(unspoken []pack.Take) []Notice {
	if len(unspoken) == 0 {
		return j.draft.faults().blocking
	}
	return append(slices.Clip(j.draft.faults().blocking), j.aboutUnspoken(unspoken))
}

func (j *job) aboutUnspoken(takes []pack.Take) Notice {
	first := j.inOrderOfNeed(takes)[0]
	text := say("Lines that have no sound yet: %d. The first is “%s”", len(takes), first.Words)
	return Notice{Text: text, Problem: true, Mend: new(choice(say("Go to that line"), Look, j.takePlace(first)))}
}

// holdUps keep games from getting the draft by itself. They get lines with no sound only if that was asked for.
func (j *job) holdUps() []Notice {
	if j.draft.Pack.MayBeUnfinished() {
		return j.unfinished(j.unspokenNight())
	}
	return j.unfinished(j.draft.Pack.Unspoken())
}

// tellAll reports whether there was anything to tell.
func (j *job) tellAll(notices []Notice) bool {
	j.told = append(j.told, notices...)
	return len(notices) > 0
}

// withoutSource leaves the YAML out of an error. A mistake that was typed in a file is named by its line there.
func withoutSource(err error) error {
	if f, isOfPack := errors.AsType[pack.Fault](err); isOfPack && f.Mistakes != nil {
		first := f.Mistakes[0]
		return problem.BadPack.Errorf("%s, line %d: %s", first.File, first.Line, first.What())
	}
	if mistakes, found := errors.AsType[yamlfile.Faults](err); found {
		return mistakes.Code().Errorf("%s", mistakes[0].What())
	}
	return err
}
