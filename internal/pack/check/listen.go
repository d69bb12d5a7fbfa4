package check

import (
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"deceivers/internal/pack"
	"deceivers/internal/phrase"
	"deceivers/internal/sound/ambience"
	"deceivers/internal/words"
)

var flaws = map[pack.Kind]phrase.Format{
	pack.Clipped:      "%s is clipped, so it will sound harsh: record it again further from the microphone",
	pack.NearlySilent: "%s is nearly silent, so it may be only hiss: check the microphone, and listen to it",
}

// listen decodes the lines' clips, and every effect and name, until they pass the limit.
func listen(p *pack.Pack, lines []string) (faults []pack.Fault) {
	var takes []pack.Take
	for _, id := range lines {
		takes = append(takes, p.Spoken(id)...)
	}
	for _, clip := range slices.Concat(p.Effects(), p.OwnNames()) {
		takes = append(takes, pack.Take{Clip: clip})
	}
	own := slices.DeleteFunc(slices.Clone(takes), func(t pack.Take) bool { return t.Clip.BuiltIn })
	if !measure(p, own) {
		limit := words.Time(p.Limits().Sound)
		return append(faults, pack.Fault{Kind: pack.TooMuchSound}.Saying(
			"the pack has more than %s of clips, which is the limit", limit))
	}
	for _, t := range takes {
		m, err := t.Clip.Measure()
		if err != nil {
			faults = append(faults, faultIn(t, pack.Unreadable).Because(err))
		} else if m.Flaw != "" {
			faults = append(faults, faultIn(t, m.Flaw).Saying(flaws[m.Flaw], t.Clip.Path))
		}
	}
	return faults
}

func faultIn(t pack.Take, kind pack.Kind) pack.Fault {
	return pack.Fault{Kind: kind, Line: t.Line, File: t.Clip.Path}
}

// listenToLoops surveys the pack's own ambiences and music.
func listenToLoops(p *pack.Pack) (faults []pack.Fault) {
	for _, own := range p.Loops() {
		loop, err := own.Open()
		if err != nil {
			faults = append(faults, pack.Fault{Kind: pack.Unreadable, File: own.Path}.Because(err))
		} else if !ambience.Masks(loop.Survey) {
			faults = append(faults, pack.Fault{Kind: pack.DullAmbience, File: own.Path}.Saying(
				"the ambience %s is at times too dull to hide a rustle: add a steady bright layer, such as rain",
				own.Name))
		}
	}
	for _, own := range p.OwnMusic() {
		if _, err := own.Open(); err != nil {
			faults = append(faults, pack.Fault{Kind: pack.Unreadable, File: own.Path}.Because(err))
		}
	}
	return faults
}

// measure reports whether the clips are within the limit. Most files tell their
// length, so too much is refused before any is decoded.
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
				soFar := heard.Add(int64(m.Length.Duration()))
				p.Report("the clips", time.Duration(soFar), told)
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
		if err != nil {
			continue // listen has reported it
		}
		got := m.Length.Duration()
		want := pack.SpeakingTime(t.Words)
		var format phrase.Format
		switch {
		case got < want/3:
			format = "%s is far too short for its words: it lasts %.1f s, and they take about %.1f s"
		case got > 2*want+2*time.Second:
			format = "%s is far too long for its words: it lasts %.1f s, and they take about %.1f s"
		default:
			continue
		}
		faults = append(faults, faultIn(t, pack.OddLength).Saying(format, t.Clip.Path, got.Seconds(), want.Seconds()))
	}
	return faults
}
