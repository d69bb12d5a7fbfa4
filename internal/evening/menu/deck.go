package menu

import (
	"fmt"
	"strings"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// deckInUse is the table's own, or else the printed one for its last size.
func deckInUse(s host.Snapshot) rules.Deck {
	if own, _ := s.Stage.OwnDeck(); own != nil {
		return own
	}
	const usual = 6
	players := usual
	if len(s.Past) > 0 {
		players = min(max(s.Past[0].Public().Deck.Players(), rules.FewestPrinted), rules.MostPrinted)
	}
	printed, _ := s.Stage.Roles.PrintedDeck(players) // there is one for that number
	return printed
}

// askDeck has a row for each role, with its count.
func askDeck(s host.Snapshot, list string) Question {
	roles := s.Stage.Roles
	copies := map[rules.RoleID]int{}
	cards := 0
	listed, _ := roles.ParseCards(list) // the rows below made it
	for _, card := range listed {
		copies[card]++
	}
	if list == "" {
		for _, stack := range deckInUse(s) {
			copies[stack.ID] = stack.Copies
		}
	}
	spell := func(changed rules.RoleID, by int) string {
		var stacks []string
		for _, role := range roles {
			if n := copies[role.ID] + map[rules.RoleID]int{changed: by}[role.ID]; n > 0 {
				stacks = append(stacks, fmt.Sprintf("%s=%d", role.ID, n))
			}
		}
		return strings.Join(stacks, ",")
	}
	set := func(list string) string { return command(host.Set, settings.Deck, list) }
	for _, n := range copies {
		cards += n
	}
	q := Question{ID: Deck, Text: say("The deck"), Selected: NoChoice}
	for _, role := range roles {
		id := role.ID
		free := role.ID != rules.Killer // there is always just one
		q.Rows = append(
			q.Rows,
			Row{Kind: Buttons, Label: verbatim(role.Name), Value: say("%d", copies[id]), Role: id, Actions: []Choice{
				edit(
					"fewer "+string(id),
					"−",
					say("One %s fewer", role.Name),
					free && copies[id] > 0,
					func() string { return set(spell(id, -1)) },
				),
				edit(
					"more "+string(id),
					"+",
					say("One more %s", role.Name),
					free && cards < rules.MostPlayers+rules.CentreCards,
					func() string { return set(spell(id, 1)) },
				),
			}},
		)
	}
	use := Choice{Label: say("Use this deck"), Name: "use", Primary: true}
	if deck, err := roles.ParseDeck(spell("", 0)); err == nil {
		q.explain(say("%d cards: for %d players, with %d in the centre.", cards, deck.Players(), rules.CentreCards))
		use.Command = set(spell("", 0))
	} else {
		q.explain(
			phrase.Count(
				"%d card: too few, since %d players need %d.",
				"%d cards: too few, since %d players need %d.",
				cards,
				rules.FewestPlayers,
				rules.FewestPlayers+rules.CentreCards,
			),
		)
	}
	own, _ := s.Stage.OwnDeck()
	q.offer(
		use,
		Choice{
			Label:   say("The printed deck for any number"),
			Command: set(settings.PrintedDeck),
			Key:     "p",
			Current: own == nil,
		},
	)
	return q
}
