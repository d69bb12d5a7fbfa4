package edit

import (
	"slices"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/pack/split"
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
	for _, t := range f.Pack.AllTakes() {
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

// KeepCuts stores the cuts that are not in doubt, and returns their lines. Unless told to, it replaces nobody's recording.
func (f *Folder) KeepCuts(cuts []split.Cut, recording audio.Clip, rate int, replace bool) (kept []string, _ error) {
	taken := f.Replacing(cuts)
	for _, cut := range cuts {
		if cut.Doubt != "" || !replace && slices.Contains(taken, cut.ID) {
			continue
		}
		t, err := f.Take(cut.ID)
		t.Words = cut.Text
		if err == nil {
			err = f.Keep(t, cut.Of(recording), rate)
		}
		if err != nil {
			return kept, problem.Wrapf("%s: %w", cut.ID, err)
		}
		kept = append(kept, cut.ID)
	}
	return kept, nil
}
