package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

func offerClaims(q *Question, s host.Snapshot) {
	t, err := tableWith(s)
	if err != nil {
		return
	}
	q.Parts.Prompt = say("Choose a player to note their claim.")
	for _, seat := range t.Living() {
		q.offer(openForSeat(t, "claim", seat, claiming{seat}))
	}
}

// claiming offers every card of the deck, since a player may say anything.
type claiming struct{ Seat rules.Seat }

func (c claiming) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s, c.Seat)
	if err != nil || !s.Game.Discussing() || !slices.Contains(t.Living(), c.Seat) {
		return Question{}, host.ErrStale
	}
	player := s.Game.View().Players[c.Seat]
	q := Question{ID: Claim, Text: say("Which card does %s claim?", player.Name), Selected: NoChoice}
	q.explain(say("Everyone sees it, and it decides nothing."))
	for i, stack := range t.Deck() {
		card := enter(verbatim(stack.Name), game.OfClaim(c.Seat, stack.ID))
		q.offer(card.forCard(stack.ID).key(digit(i + 1)).current(player.Claim == stack.ID))
	}
	if player.Claim != "" {
		q.offer(enter(say("No claim"), game.OfClaim(c.Seat, "")).key("n"))
	}
	return q, nil
}
