package studio

import (
	"deceivers/internal/pack"
	"deceivers/internal/pack/check"
)

// faults are what there is to mend in a pack.
type faults struct {
	general []Notice
	byLine  map[string][]Notice
}

func faultsOf(p *pack.Pack) *faults {
	found := &faults{byLine: map[string][]Notice{}}
	for _, f := range check.All(p) {
		for _, line := range f.Naming {
			found.add(line, Notice{Text: say("This still has a role's old name.")})
		}
		switch f.Kind {
		case pack.FallsBack, pack.MissingClip, pack.StaleClip, pack.OutdatedClip:
			// Each take's state says those.
		case pack.RelatedLines:
			if f.Line != "" {
				found.add(f.Line, Notice{Text: say("These words are new, so look at this turn's other lines too.")})
			}
		default:
			found.add(f.Line, Notice{Text: f.Phrase(), Problem: f.Fatal()})
		}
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
