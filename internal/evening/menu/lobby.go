package menu

import (
	"fmt"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

func askLobby(s host.Snapshot) Question {
	q := Question{ID: Lobby, Text: say("Good evening"), Hint: "new Ann Bob Cat Dan, nights 6, or resume 1"}
	q.explain(say("How many are playing?"))
	for i, m := range s.Resumes {
		label := say("Resume round %d of %s: %s", m.Round, m.At.Local().Format("Mon 2 Jan 15:04"), m.Who())
		q.offer(Choice{Label: label, Command: command(host.Resume, i+1), Key: []string{"r", "1", "2"}[i], Primary: i == 0})
	}
	deck := say("Deck: printed")
	if own, _ := s.Stage.OwnDeck(); own != nil {
		deck = say("Deck: our own, for %d players", own.Players())
	}
	q.offer(numbers(s, command(host.Nameless))...)
	if s.Resumes == nil {
		q.Selected = len(q.Choices)
	}
	q.offer(
		Choice{Label: say("New game with names"), Command: command(host.NewGame), Key: "n", More: true},
		Choice{Label: say("New to the game?"), Command: command(host.Guide), Key: "g", More: true},
		Choice{Label: say("Sound check"), Command: command(host.Welcome, "listen"), Key: "t"},
		Choice{Label: say("Character sheet"), Command: command(host.Welcome, "sheet"), Key: "c"},
		Choice{Label: deck, Command: command(host.Set, settings.Deck), Key: "d", More: true},
		Choice{Label: say("Narrator and settings"), Command: command(host.Set), Key: "s", More: true})
	return q
}

// sizes lists the numbers of players that there is a deck for.
func sizes(s host.Snapshot) (players []int) {
	for n := rules.FewestPlayers; n <= rules.MostPlayers; n++ {
		if _, err := s.Deck(n); err == nil {
			players = append(players, n)
		}
	}
	return players
}

func numbers(s host.Snapshot, prefix string) (choices []Choice) {
	for _, n := range sizes(s) {
		choices = append(choices, Choice{Label: say("%d players", n), Command: fmt.Sprint(prefix, " ", n), Key: digit(n), Number: n})
	}
	return choices
}

func askNames(s host.Snapshot, typed string) (Question, error) {
	names, err := game.Names(typed)
	if err == nil {
		names, err = rules.TidyNames(names)
	}
	if err != nil {
		return Question{}, err
	}
	sizes := sizes(s)
	next, fits := slices.BinarySearch(sizes, len(names))
	most := sizes[len(sizes)-1]
	if len(names) > most {
		return Question{}, fmt.Errorf("that makes %d players, and this deck is for at most %d", len(names), most)
	}
	q, begin := Question{ID: Names, Text: say("Who is playing?")}, command(host.NewGame, typed)
	if len(names) == 0 {
		q.explain(say("Go round the table: one name at a time, or several with commas."))
	} else {
		q.explain(say("%s.", phrase.And(names)))
	}
	if len(names) < most {
		q.Input = &Input{Label: say("Player %d", len(names)+1), prefix: begin, More: true}
	}
	if own, _ := s.Stage.OwnDeck(); fits && own != nil && own.Players() != len(names) {
		q.explain(say("Your own deck is for %d, so these would get the printed one.", own.Players()))
	}
	if fits {
		q.offer(Choice{Label: say("Begin with %d players", len(names)), Command: begin, Primary: true})
	} else if len(names) > 0 {
		q.explain(say("At least %d more.", sizes[next]-len(names)))
	}
	return q, nil
}
