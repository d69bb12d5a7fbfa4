package menu

import (
	"maps"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/rules"
)

// deckEditor has the copies of each role in a deck that is being made.
type deckEditor struct{ Copies map[rules.RoleID]int }

// startingDeck is the table's own, or else the printed one for its last size.
func startingDeck(s host.Snapshot) deckEditor {
	deck, _ := s.Stage.OwnDeck()
	if deck == nil {
		players := 6
		if past := s.Latest().Games; len(past) > 0 {
			players = min(max(past[0].Public().Deck.Players(), rules.FewestPrinted), rules.MostPrinted)
		}
		deck, _ = game.UsualDeck(s.Stage.Roles, players, false) // there is one for that number
	}
	copies := map[rules.RoleID]int{}
	for _, stack := range deck {
		copies[stack.ID] = stack.Copies
	}
	return deckEditor{copies}
}

func (d deckEditor) with(role rules.RoleID, more int) deckEditor {
	copies := map[rules.RoleID]int{}
	maps.Copy(copies, d.Copies)
	copies[role] += more
	if copies[role] == 0 {
		delete(copies, role)
	}
	return deckEditor{copies}
}

func (d deckEditor) deck(roles rules.Roles) (deck rules.Deck) {
	for _, role := range roles {
		if n := d.Copies[role.ID]; n > 0 {
			deck = append(deck, rules.Stack{Role: role, Copies: n})
		}
	}
	return deck
}

func useDeck(deck rules.Deck) Choice {
	use := do(say("Use this deck"), host.Choose(settings.Deck, settings.Settings{Deck: host.DeckText(deck)}))
	return use.named("use").primary().onlyIf(deck.Validate() == nil)
}

func (d deckEditor) ask(s host.Snapshot) (Question, error) {
	deck := d.deck(s.Stage.Roles)
	q := Question{ID: Deck, Text: say("The deck"), Selected: NoChoice}
	for _, role := range s.Stage.Roles {
		q.Rows = append(q.Rows, d.row(role, deck.Cards()))
	}
	if deck.Validate() == nil {
		q.explain(
			say("%d cards: for %d players, with %d in the centre.", deck.Cards(), deck.Players(), rules.CentreCards),
		)
	} else {
		q.explain(phrase.Count(
			"%d card: too few, since %d players need %d.",
			"%d cards: too few, since %d players need %d.",
			deck.Cards(), rules.FewestPlayers, rules.FewestPlayers+rules.CentreCards,
		))
	}
	own, _ := s.Stage.OwnDeck()
	printed := do(say("The printed deck for any number"), host.Choose(settings.Deck, settings.Defaults()))
	q.offer(useDeck(deck), printed.key("p").current(own == nil))
	if !maps.Equal(d.Copies, startingDeck(s).Copies) {
		q.Parts.OnBack = keepDeck(d)
	}
	return q, nil
}

func (d deckEditor) row(role rules.Role, cards int) Row {
	free := role.ID != rules.Killer // there is always just one
	fewer := edit("fewer "+string(role.ID), say("One %s fewer", role.Name), d.with(role.ID, -1))
	more := edit("more "+string(role.ID), say("One more %s", role.Name), d.with(role.ID, 1))
	return Row{
		Kind:  screen.Buttons,
		Label: verbatim(role.Name),
		Value: say("%d", d.Copies[role.ID]),
		Role:  role.ID,
		Actions: []Choice{
			fewer.sign("−").onlyIf(free && d.Copies[role.ID] > 0),
			more.sign("+").onlyIf(free && cards < rules.MostPlayers+rules.CentreCards),
		},
	}
}

// keepDeck is asked on the way back from a deck that has been changed.
type keepDeck deckEditor

func (k keepDeck) ask(s host.Snapshot) (Question, error) {
	return askToKeep(useDeck(deckEditor(k).deck(s.Stage.Roles))), nil
}

// askToKeep comes between an editor and the question before it.
func askToKeep(ways ...Choice) Question {
	q := Question{ID: KeepChanges, Text: say("Keep these changes?"), Choices: ways, Selected: NoChoice}
	q.offer(
		goBack(say("Go on editing")).key("e"),
		button("discard", say("Throw them away")).then(Abandon).key("x"),
	)
	return q
}
