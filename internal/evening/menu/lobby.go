package menu

import (
	"fmt"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/rules"
)

func askLobby(s host.Snapshot) Question {
	q := Question{ID: Lobby, Text: say("Good evening"), Hint: say("new Ann Bob Cat Dan, nights 6, or resume 1")}
	q.explain(say("How many are playing?"))
	for i, m := range s.Resumes() {
		label := say("Resume round %d of %s: %s", m.Round, when(m), m.Who())
		q.offer(
			Choice{Label: label, Command: command(host.Resume, i+1), Key: []string{"r", "1", "2"}[i], Primary: i == 0},
		)
	}
	deck := say("Deck: printed")
	if own, _ := s.Stage.OwnDeck(); own != nil {
		deck = say("Deck: our own, for %d players", own.Players())
	}
	q.offer(numbers(s, command(host.Nameless))...)
	if s.Resumes() == nil {
		q.Selected = len(q.Choices)
	}
	q.offer(
		Choice{Label: say("New game with names"), Command: openRoster(s), Key: "n", More: true},
		Choice{Label: say("New to the game?"), Command: command(host.Guide), Key: "g", More: true},
		Choice{Label: say("Sound check"), Command: command(host.Welcome, "listen"), Key: "t"},
		Choice{Label: say("Character sheet"), Command: command(filling), Key: "c", More: true},
		Choice{Label: deck, Command: command(host.Set, settings.Deck), Key: "d", More: true},
		Choice{Label: say("Narrator and settings"), Command: command(host.Set), Key: "s", More: true})
	if len(s.Past) > 0 {
		q.offer(Choice{Label: say("Past games"), Command: command(host.Games), Key: "p", More: true})
	}
	return q
}

// sizes lists the numbers of players that there is a deck for.
func sizes(deck func(players int) (rules.Deck, error)) (players []int) {
	for n := rules.FewestPlayers; n <= rules.MostPlayers; n++ {
		if _, err := deck(n); err == nil {
			players = append(players, n)
		}
	}
	return players
}

func numbers(s host.Snapshot, prefix string) (choices []Choice) {
	for _, n := range sizes(s.Deck) {
		choices = append(
			choices,
			Choice{Label: say("%d players", n), Command: fmt.Sprint(prefix, " ", n), Key: digit(n), Number: n},
		)
	}
	return choices
}
