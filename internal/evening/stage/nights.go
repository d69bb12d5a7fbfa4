package stage

import (
	"errors"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Night is one of the recordings that stand in for the program.
type Night struct {
	Title    phrase.Phrase
	Timeline narrator.Timeline
}

// Past these, nobody would find the right track in time.
const (
	mostNights  = 64
	mostTelling = 8
)

var errTooManyNights = problem.TooLarge.Errorf(
	"this deck needs more than %d different nights: export the ones that you want, with --night and --revealed",
	mostNights,
)

// EveryNight lays out each different night that a deck can need: by its number,
// and by the roles whose cards have all been shown.
func (s *Stage) EveryNight(deck rules.Deck, seed uint64) ([]Night, error) {
	p := nightPlanner{stage: s, deck: deck, seed: seed}
	first, err := p.plan(1, nil)
	if err != nil {
		return nil, err
	}
	telling := p.telling()
	if len(telling) > mostTelling {
		return nil, errTooManyNights
	}
	nights := []Night{{Title: phrase.New("Night 1"), Timeline: first}}
	for _, gone := range subsets(telling) {
		later, err := p.laterNights(gone)
		if err != nil {
			return nil, err
		}
		nights = append(nights, later...)
	}
	if len(nights) > mostNights {
		return nil, errTooManyNights
	}
	return nights, nil
}

// laterNights lays out each run of alike nights from the second on, with these cards shown.
func (p nightPlanner) laterNights(gone rules.Deck) (nights []Night, _ error) {
	for from := 2; from <= p.last(); {
		tl, err := p.plan(from, gone)
		if _, impossible := errors.AsType[*rules.Refusal](err); impossible {
			break
		}
		if err != nil {
			return nil, err
		}
		to := from
		for to < p.last() && p.same(to+1, gone, tl) {
			to++
		}
		nights = append(nights, Night{Title: p.title(from, to, gone), Timeline: tl})
		from = to + 1
	}
	return nights, nil
}

type nightPlanner struct {
	stage *Stage
	deck  rules.Deck
	seed  uint64
}

// last is a night that no real game passes, since most rounds put someone out.
func (p nightPlanner) last() int { return 2 * p.deck.Players() }

func (p nightPlanner) plan(round int, gone rules.Deck) (narrator.Timeline, error) {
	var shown []rules.RoleID
	for _, stack := range gone {
		shown = append(shown, slices.Repeat([]rules.RoleID{stack.ID}, stack.Copies)...)
	}
	table, err := rules.BeforeNight(p.deck, round, shown)
	if err != nil {
		return narrator.Timeline{}, err
	}
	return p.stage.Compile(At(scene.Night, table), p.seed)
}

// same reports whether a night has the same steps as another, whatever its takes. One that cannot be is no other night.
func (p nightPlanner) same(round int, gone rules.Deck, other narrator.Timeline) bool {
	tl, err := p.plan(round, gone)
	return err != nil || slices.EqualFunc(instructions(tl), instructions(other), func(a, b narrator.Cue) bool {
		return a.Kind == b.Kind && a.ID == b.ID && a.Role == b.Role && (a.Kind == narrator.Say || a.Length == b.Length)
	})
}

func instructions(tl narrator.Timeline) []narrator.Cue {
	return slices.DeleteFunc(slices.Clone(tl.Cues), func(c narrator.Cue) bool { return c.Remark })
}

// telling lists the roles whose being shown changes some night.
func (p nightPlanner) telling() rules.Deck {
	return slices.DeleteFunc(slices.Clone(p.deck), func(stack rules.Stack) bool {
		for round := 2; round <= p.last(); round++ {
			if whole, err := p.plan(round, nil); err == nil && !p.same(round, rules.Deck{stack}, whole) {
				return false
			}
		}
		return true
	})
}

// subsets puts the smaller ones first.
func subsets(deck rules.Deck) []rules.Deck {
	all := []rules.Deck{nil}
	for _, stack := range deck {
		for _, subset := range all {
			all = append(all, append(slices.Clone(subset), stack))
		}
	}
	slices.SortStableFunc(all, func(a, b rules.Deck) int { return len(a) - len(b) })
	return all
}

func (p nightPlanner) title(from, to int, gone rules.Deck) phrase.Phrase {
	when := phrase.New("Nights %d to %d", from, to)
	switch {
	case from == 2 && to == p.last():
		when = phrase.New("Later nights")
	case to == p.last():
		when = phrase.New("From night %d", from)
	case from == to:
		when = phrase.New("Night %d", from)
	}
	var names []phrase.Phrase
	for _, stack := range gone {
		if name := phrase.Verbatim(stack.Name); stack.Copies == 1 {
			names = append(names, name)
		} else {
			names = append(names, phrase.New("every %s", name))
		}
	}
	if names == nil {
		return phrase.New("%s, no waking role shown", when)
	}
	return phrase.New("%s, %s shown", when, phrase.And(names))
}
