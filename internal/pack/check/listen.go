package check

import (
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"deceivers/internal/pack"
	"deceivers/internal/words"
	"deceivers/narrator"
)

var flaws = map[pack.Code]string{
	pack.Clipped:      "%s is clipped, so it will sound harsh: record it again further from the microphone",
	pack.NearlySilent: "%s is nearly silent, so it may be only hiss: check the microphone, and listen to it",
}

// listen decodes the lines' clips and every effect, until they pass the limit.
func listen(p *pack.Pack, lines []string) (faults []pack.Fault) {
	var takes []pack.Take
	for _, id := range lines {
		takes = append(takes, p.Spoken(id)...)
	}
	for _, effect := range p.Effects() {
		takes = append(takes, pack.Take{Clip: effect})
	}
	var heard atomic.Int64
	limit := int64(narrator.SamplesIn(p.Limits().Sound))
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for _, t := range takes {
		if t.Clip.BuiltIn {
			continue // its length is in a ledger, and it is not held decoded
		}
		g.Go(func() error {
			if heard.Load() <= limit {
				m, _ := t.Clip.Measure() // the clip keeps its error
				heard.Add(int64(m.Length))
			}
			return nil
		})
	}
	if _ = g.Wait(); heard.Load() > limit {
		return []pack.Fault{pack.Fault{Code: pack.TooMuchSound}.Saying("the pack has more than %s of clips, which is the limit", words.Time(p.Limits().Sound))}
	}
	for _, t := range takes {
		if m, err := t.Clip.Measure(); err != nil {
			faults = append(faults, pack.Fault{Code: pack.Unreadable, Line: t.Line, File: t.Clip.Path}.Because(err))
		} else if m.Flaw != "" {
			faults = append(faults, pack.Fault{Code: m.Flaw, Line: t.Line, File: t.Clip.Path}.Saying(flaws[m.Flaw], t.Clip.Path))
		}
	}
	return faults
}
