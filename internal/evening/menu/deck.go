package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// askDeck builds a custom deck, a card a choice.
func askDeck(s *stage.Stage, list string) Question {
	set := func(list string) string { return command(host.Set, settings.Deck, list) }
	if list == "" {
		own, _ := s.OwnDeck()
		return Question{ID: Deck, Text: say("Which deck?"), Choices: []Choice{
			{Label: say("The printed deck for our number"), Command: set(settings.PrintedDeck), Current: own == nil},
			{Label: say("Choose the cards"), Command: set(string(rules.Killer)), More: true},
		}}
	}
	roles := s.Pack.Roles
	cards, _ := roles.ParseCards(list) // the choices below made it
	var names []string
	for _, card := range cards {
		role, _ := roles.Get(card)
		names = append(names, role.Name)
	}
	q := Question{ID: Deck, Text: say("Add a card")}
	if deck, err := roles.ParseDeck(list); err == nil {
		q.explain(say("%s", Cards(deck)))
		q.offer(Choice{Label: say("Use this deck, for %d players", deck.Players()), Command: set(list), Primary: true})
	} else {
		q.explain(say("%s", phrase.Commas(names)), say("A deck needs one card a player, and 3 for the centre."))
	}
	for i, role := range roles {
		if role.ID != rules.Killer && len(cards) < rules.MostPlayers+rules.CentreCards {
			q.offer(Choice{Label: verbatim(role.Name), Command: set(list + "," + string(role.ID)), Key: digit(i), Role: role.ID, More: true})
		}
	}
	return q
}
