package menu

import (
	"fmt"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

func whoHad(u game.Unsettled) phrase.Phrase { return say("Who had the %s?", u.Card.Name) }

// holders are the answers to that. An earlier game's are plain buttons, since the seats may have changed.
func holders(u game.Unsettled) (choices []Choice) {
	for _, seat := range u.Seats {
		c := enter(verbatim(u.Table.Player(seat).Name), u.HeldBy(seat))
		if !u.IsEarlier {
			c = c.forSeat(u.Table, seat)
		}
		choices = append(choices, c)
	}
	if u.MayBeInCentre {
		choices = append(choices, enter(say("Nobody: it was in the centre"), u.HeldBy(rules.Nobody)).key("n"))
	}
	return choices
}

// offerToSettle leads from a score to each game that leaves it in doubt.
func offerToSettle(q *Question, g *game.State) {
	for _, u := range g.AllUnsettled() {
		label := say("Settle game %d", u.Game)
		if u.IsEarlier {
			q.offer(open(fmt.Sprint("settle ", u.Game), label, settling{u.Game}))
		} else {
			q.offer(do(label, host.ShowFinale(host.Settling)))
		}
		if q.ID == Ending { // which has room for one
			return
		}
	}
}

// settling asks about an earlier game, and shows the score again once its winners are known.
type settling struct{ Game int }

func (g settling) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	for _, u := range s.Game.AllUnsettled() {
		if u.Game != g.Game || !u.IsEarlier {
			continue
		}
		q := Question{ID: WhoHadEarlier, Text: whoHad(u), Selected: NoChoice}
		q.explain(say("Game %d: %s.", u.Game, game.Victory(u.Table.Winner(), u.Table.Deck())))
		for _, c := range holders(u) {
			q.offer(c.thenAsk(g))
		}
		return q, nil
	}
	return eveningScore{}.ask(s)
}
