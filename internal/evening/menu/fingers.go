package menu

import (
	"fmt"
	"maps"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// pointing is a vote being counted, pile by pile and in any order.
// It asks who points at the Pile, or without one, which pile is next.
type pointing struct {
	Pile    *rules.Seat // Nobody is upward
	Fingers rules.Fingers
}

func (p pointing) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s)
	if err != nil || !p.fits(t) {
		return Question{}, host.ErrStale
	}
	q := p.askPile(t)
	if p.Pile != nil {
		q = p.askVoters(t)
	}
	q.Parts.Marks = marks(t, p.Fingers)
	return q, nil
}

// fits reports whether every seat in the vote is a living player's.
func (p pointing) fits(t rules.Table) bool {
	piles := append(t.Living(), rules.Nobody)
	for voter, pile := range p.Fingers {
		if !slices.Contains(t.Living(), voter) || !slices.Contains(piles, pile) {
			return false
		}
	}
	return p.Pile == nil || slices.Contains(piles, *p.Pile)
}

// uncounted lists the living whose fingers are not in any pile.
func (p pointing) uncounted(t rules.Table) []rules.Seat {
	return slices.DeleteFunc(t.Living(), func(seat rules.Seat) bool {
		_, counted := p.Fingers[seat]
		return counted
	})
}

// askPile gives the result, once every finger is in.
func (p pointing) askPile(t rules.Table) Question {
	at := func(pile rules.Seat) pointing { return pointing{Pile: &pile, Fingers: p.Fingers} }
	q := Question{ID: WhichPile, Text: say("Where are fingers pointing?"), Selected: NoChoice}
	if left := len(p.uncounted(t)); left > 0 {
		q.explain(say("Keep your arms up. Choose one pile; fingers left: %d.", left))
	} else {
		q = Question{ID: Counted, Text: game.Decision(t, p.Fingers)}
		q.explain(game.Tally(t, p.Fingers.Counts(), nil), say("Choose a pile to change it."))
		q.offer(enter(say("That is the vote"), game.OfMove(p.Fingers)).named("vote").primary())
	}
	for _, seat := range t.Living() {
		q.offer(openForSeat(t, "pile", seat, at(seat)))
	}
	q.offer(open("pile skip", say("Upward: skip (%d)", p.Fingers.Counts()[rules.Nobody]), at(rules.Nobody)).key("s"))
	return q
}

func (p pointing) askVoters(t rules.Table) Question {
	q := Question{ID: Fingers, Text: say("Who points upward?")}
	if *p.Pile != rules.Nobody {
		q.Text = say("Who points at %s?", t.Player(*p.Pile).Name)
	}
	q.offer(open("next pile", say("Next pile"), pointing{Fingers: p.Fingers}).primary())
	for _, voter := range t.Living() {
		pile, counted := p.Fingers[voter]
		isHere := counted && pile == *p.Pile
		next := p.with(voter)
		if isHere {
			delete(next.Fingers, voter)
		}
		q.offer(next.choice(t, fmt.Sprint("finger ", voter+1)).forSeat(t, voter).current(isHere))
	}
	rest := p.with(p.uncounted(t)...).choice(t, "the rest")
	rest.Label = say("All the rest")
	q.offer(rest.key("a").onlyIf(len(p.uncounted(t)) > 0))
	return q
}

// with adds some fingers to the pile.
func (p pointing) with(voters ...rules.Seat) pointing {
	next := pointing{Pile: p.Pile, Fingers: rules.Fingers{}}
	maps.Copy(next.Fingers, p.Fingers)
	for _, voter := range voters {
		next.Fingers[voter] = *p.Pile
	}
	return next
}

// choice leads to this count: in the same pile, or with the last finger, to the result.
func (p pointing) choice(t rules.Table, id string) Choice {
	if len(p.uncounted(t)) == 0 {
		return open(id, phrase.Phrase{}, pointing{Fingers: p.Fingers})
	}
	return edit(id, phrase.Phrase{}, p)
}

func marks(t rules.Table, fingers rules.Fingers) []Mark {
	marks := make([]Mark, len(t.Players()))
	for voter, target := range fingers {
		if target == rules.Nobody {
			marks[voter].Points = say("↑ skip")
			continue
		}
		marks[voter].Points = say("→ %s", t.Player(target).Name)
		marks[target].Votes++
	}
	return marks
}
