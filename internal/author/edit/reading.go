package edit

import (
	"slices"
	"time"

	"deceivers/internal/author/split"
	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
)

// LongestReading is the limit of one recording of many lines, on a computer.
const LongestReading = 20 * time.Minute

// HowToRead goes at the top of the lines to read.
var HowToRead = phrase.New(
	"Record these in one go, in order, with two seconds of quiet after each. If you slip, pause and read that line again.",
)

// LinesToRead lists a part's lines to read aloud, one take each.
func LinesToRead(p *pack.Pack, part pack.Part) (lines []split.Line, _ error) {
	script, err := p.Script()
	if err != nil {
		return nil, err
	}
	for _, t := range p.TakesByPart(script)[part] {
		if t.Number == 1 {
			lines = append(lines, split.Line{ID: t.Line, Text: t.Words})
		}
	}
	return lines, nil
}

// Take finds a take by its name.
func (f *Folder) Take(name string) (pack.Take, error) {
	for _, t := range append(f.Pack.AllTakes(), f.Pack.PlayerTakes()...) {
		if t.Name() == name {
			return t, nil
		}
	}
	return pack.Take{}, problem.NotFound.Errorf("the pack no longer has the line %s", name)
}

// Replacing lists the lines whose cuts would take the place of a person's recording.
func (f *Folder) Replacing(cuts []split.Cut) (lines []string) {
	for _, cut := range cuts {
		t, _ := f.Take(cut.ID) // a line that is gone has no recording
		byPerson := t.State == pack.Recorded || t.State == pack.Outdated
		if byPerson && cut.Doubt == "" {
			lines = append(lines, cut.ID)
		}
	}
	return lines
}

// A Cutter gives a cut's part of a long recording, which therefore need not be in memory whole.
type Cutter func(split.Cut) (audio.Clip, error)

// KeepCuts stores the cuts that are not in doubt, and returns their lines. Unless told to, it replaces nobody's recording.
func (f *Folder) KeepCuts(cuts []split.Cut, speechOf Cutter, rate int, replace bool) (kept []string, _ error) {
	taken := f.Replacing(cuts)
	for _, cut := range cuts {
		if cut.Doubt != "" || !replace && slices.Contains(taken, cut.ID) {
			continue
		}
		if err := f.keepCut(cut, speechOf, rate); err != nil {
			return kept, problem.Wrapf("%s: %w", cut.ID, err)
		}
		kept = append(kept, cut.ID)
	}
	return kept, nil
}

func (f *Folder) keepCut(cut split.Cut, speechOf Cutter, rate int) error {
	t, err := f.Take(cut.ID)
	if err != nil {
		return err
	}
	speech, err := speechOf(cut)
	if err != nil {
		return err
	}
	t.Words = cut.Text
	return f.Keep(t, speech, rate)
}
