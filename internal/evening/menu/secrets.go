package menu

import (
	"fmt"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

func enterDeal(g *game.State) Choice {
	label := say("I am not playing: enter the deal")
	if g.Secrets().Dealt() {
		label = say("The deal is on record: enter it again")
	}
	return open("deal", label, dealing{}).key("e")
}

// dealing has the cards of the first few seats, and asks for the next.
type dealing struct{ Cards []rules.RoleID }

func (d dealing) ask(s host.Snapshot) (Question, error) {
	seat := rules.Seat(len(d.Cards))
	t, err := tableWith(s, seat)
	if err != nil {
		return Question{}, err
	}
	left, err := t.Deck().Without(d.Cards...)
	if err != nil {
		return Question{}, host.ErrStale
	}
	players := len(t.Players())
	q := Question{
		ID:       Dealt,
		Text:     say("What was %s dealt? (%d of %d)", t.Player(seat).Name, int(seat)+1, players),
		Selected: NoChoice,
	}
	q.explain(say("Look at the card yourself, and keep the screen turned away."))
	for i, stack := range t.Deck() {
		if left.Copies(stack.ID) == 0 {
			continue
		}
		next := dealing{append(slices.Clip(d.Cards), stack.ID)}
		c := open("", verbatim(stack.Name), next)
		if len(next.Cards) == players {
			c = enter(c.Label, game.OfDeal(next.Cards))
		}
		q.offer(c.named(fmt.Sprint("dealt ", seat+1, " ", stack.ID)).forCard(stack.ID).key(digit(i + 1)))
	}
	return q, nil
}

func askAnySwap(deck rules.Deck, whose rules.RoleID) Question {
	q := Question{
		ID:       AnySwap,
		Text:     say("Swap or none?"),
		Hint:     say("swap NAME NAME, or swap none"),
		Selected: 1,
		Parts:    Parts{Whose: whose},
	}
	if whose != "" {
		q.Text = say("%s: swap or none?", deck.Role(whose).Name)
	}
	q.offer(
		open("swap", say("Two cards were swapped"), firstSwapped{}).key("s"),
		enter(say("None"), game.OfSwap(rules.Nobody, rules.Nobody)).key("n"),
	)
	return q
}

type firstSwapped struct{}

func (firstSwapped) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s)
	return askWho(Swapped, say("Whose card was swapped?"), t.Living(), func(seat rules.Seat) Choice {
		return openForSeat(t, "swap", seat, secondSwapped{seat})
	}), err
}

type secondSwapped struct{ First rules.Seat }

func (w secondSwapped) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s, w.First)
	if err != nil {
		return Question{}, err
	}
	others := slices.DeleteFunc(t.Living(), func(seat rules.Seat) bool { return seat == w.First })
	return askWho(Swapped, say("And whose?"), others, func(seat rules.Seat) Choice {
		return enterForSeat(t, seat, game.OfSwap(w.First, seat))
	}), nil
}
