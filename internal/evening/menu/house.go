package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/rules"
)

// offerHouseDeck is the way on for a table that is too large for a printed deck.
func offerHouseDeck(q *Question, s host.Snapshot, players int) {
	deck, _ := s.Stage.Roles.HouseDeck(players) // no table is larger than the largest
	q.explain(say("The printed decks are for up to %d players.", rules.MostPrinted))
	q.explain(aboutHouseDeck(deck)...)
	q.Selected = len(q.Choices)
	q.offer(
		do(
			say("Use a house deck"),
			host.Choose(settings.HouseDeck, settings.Settings{HouseDeck: true}),
		).then(
			Stay,
		).primary(),
	)
}

// largeTable leads from the lobby to a game without names and with a house deck.
type largeTable struct{}

func (largeTable) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: LargeTable, Text: say("How many are playing?")}
	if !s.Stage.Settings.HouseDeck {
		q.Text = say("More than %d players", rules.MostPrinted)
		offerHouseDeck(&q, s, rules.MostPrinted+1)
		return q, nil
	}
	q.explain(say("Each player past %d adds a %s to the house deck.", rules.MostPrinted, nameOf(s.Stage, rules.Guest)))
	q.offer(
		numbers(
			s,
			func(_ host.Snapshot, players int) bool { return players > rules.MostPrinted },
			host.StartWithoutNames,
		)...)
	q.Selected = NoChoice
	return q, nil
}
