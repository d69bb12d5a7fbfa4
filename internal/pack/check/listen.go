package check

import (
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
)

var flaws = map[pack.Kind]phrase.Format{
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
	if !measure(p, slices.DeleteFunc(slices.Clone(takes), func(t pack.Take) bool { return t.Clip.BuiltIn })) {
		return []pack.Fault{
			pack.Fault{
				Kind: pack.TooMuchSound,
			}.Saying(
				"the pack has more than %s of clips, which is the limit",
				words.Time(p.Limits().Sound),
			),
		}
	}
	for _, t := range takes {
		if m, err := t.Clip.Measure(); err != nil {
			faults = append(faults, pack.Fault{Kind: pack.Unreadable, Line: t.Line, File: t.Clip.Path}.Because(err))
		} else if m.Flaw != "" {
			faults = append(
				faults,
				pack.Fault{Kind: m.Flaw, Line: t.Line, File: t.Clip.Path}.Saying(flaws[m.Flaw], t.Clip.Path),
			)
		}
	}
	return faults
}

// measure reports whether the clips are within the limit. Most files tell their length, so too much is refused before any is decoded.
func measure(p *pack.Pack, takes []pack.Take) bool {
	defer p.Remember()
	var told time.Duration
	for _, t := range takes {
		told += t.Clip.Extent()
		if told > p.Limits().Sound {
			return false
		}
	}
	var heard atomic.Int64
	var g errgroup.Group
	g.SetLimit(2) // a long clip takes 50 MB while it is levelled
	for _, t := range takes {
		g.Go(func() error {
			if time.Duration(heard.Load()) <= p.Limits().Sound {
				m, _ := t.Clip.Measure() // the clip keeps its error
				p.Report("the clips", time.Duration(heard.Add(int64(m.Length.Duration()))), told)
			}
			return nil
		})
	}
	_ = g.Wait()
	return time.Duration(heard.Load()) <= p.Limits().Sound
}

// oddLengths finds a person's clips that are unlikely to say their words, such as two lines in one, or half of one.
func oddLengths(p *pack.Pack) (faults []pack.Fault) {
	for _, t := range p.AllTakes() {
		if t.State != pack.Recorded {
			continue
		}
		m, err := t.Clip.Measure()
		if got, want := m.Length.Duration(), pack.SpeakingTime(
			t.Words,
		); err == nil &&
			(got < want/3 || got > 2*want+2*time.Second) {
			faults = append(faults, pack.Fault{Kind: pack.OddLength, Line: t.Line, File: t.Clip.Path}.Saying(
				"%s is far too %s for its words: it lasts %.1f s, and they take about %.1f s",
				t.Clip.Path,
				map[bool]string{true: "short", false: "long"}[got < want],
				got.Seconds(),
				want.Seconds(),
			))
		}
	}
	return faults
}
