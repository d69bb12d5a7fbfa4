package menu

import (
	"fmt"
	"slices"
	"strconv"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

func askEntry(g *game.State, verb game.Verb, partial string, given []game.Word) (Question, error) {
	t := g.Table()
	first := rules.Nobody
	if len(given) > 0 {
		var err error
		first, err = t.Find(given[0].Text)
		if err != nil {
			return Question{}, err
		}
	}
	who := func(id ID, text phrase.Phrase, seats []rules.Seat, more bool) (Question, error) {
		q := Question{ID: id, Text: text, Selected: NoChoice}
		for _, s := range seats {
			if s != first {
				q.offer(seatChoice(t, s, partial+" ", more))
			}
		}
		return q, nil
	}
	var everyone []rules.Seat
	for s := range t.Players() {
		everyone = append(everyone, rules.Seat(s))
	}
	switch named := first != rules.Nobody; {
	case verb == game.Deal && len(given)/2 < len(everyone):
		return askDeal(t, partial, given), nil
	case verb == game.Swap && named:
		return who(Swapped, say("And whose?"), t.Living(), false)
	case verb == game.Swap:
		return who(Swapped, say("Whose card was swapped?"), t.Living(), true)
	case (verb == game.Leave || verb == game.Reveal) && named:
		return askCard(g, verb, first), nil
	case verb == game.Leave:
		return who(Leaver, say("Who is going home?"), leavers(t), true)
	case verb == game.Rename && named:
		name := t.Player(first).Name
		return Question{
			ID:    NewName,
			Text:  say("What should %s be called?", name),
			Input: ending(partial, say("Name"), name),
		}, nil
	case verb == game.Spare:
		return who(Spared, say("Who was voted for, and spared?"), t.Living(), false)
	case verb == game.Note && named:
		q := Question{ID: NoteText, Text: say("A private note on %s", t.Player(first).Name), Selected: NoChoice}
		q.Input = ending(partial, say("Note"), g.SecretView().Players[first].Note)
		if q.Input.Value != "" {
			q.offer(Choice{Label: say("Take the note off"), Command: partial})
		}
		return q, nil
	case verb == game.Note:
		return who(Noted, say("Whose seat gets a note?"), everyone, true)
	case verb == game.Rename:
		return who(Misnamed, say("Whose name is wrong?"), everyone, true)
	}
	return Question{}, host.ErrStale
}

func seatChoice(t rules.Table, s rules.Seat, prefix string, more bool) Choice {
	n := int(s) + 1
	return Choice{
		Label:   verbatim(t.Player(s).Name),
		Command: prefix + strconv.Itoa(n),
		Key:     digit(n),
		Seat:    n,
		More:    more,
	}
}

func dealChoice(g *game.State) Choice {
	c := Choice{Label: say("I am not playing: enter the deal"), Command: command(game.Deal), Key: "e", More: true}
	if g.Secrets().Dealt() {
		c.Label = say("The deal is on record: enter it again")
	}
	return c
}

func askDeal(t rules.Table, partial string, given []game.Word) Question {
	var dealt []rules.RoleID
	for i := 1; i < len(given); i += 2 {
		dealt = append(dealt, rules.RoleID(given[i].Text))
	}
	seat := len(dealt)
	players := len(t.Players())
	left, _ := t.Deck().Without(dealt...) // a wrong deal leaves no choices
	q := Question{
		ID:       Dealt,
		Selected: NoChoice,
		Text:     say("What was %s dealt? (%d of %d)", t.Player(rules.Seat(seat)).Name, seat+1, players),
	}
	q.explain(say("Look at the card yourself, and keep the screen turned away."))
	for i, stack := range t.Deck() {
		if left.Copies(stack.ID) > 0 {
			command := fmt.Sprintf("%s %d=%s", partial, seat+1, stack.ID)
			q.offer(
				Choice{
					Label:   verbatim(stack.Name),
					Command: command,
					Key:     digit(i + 1),
					Role:    stack.ID,
					More:    seat+1 < players,
				},
			)
		}
	}
	return q
}

func askAnySwap(deck rules.Deck, whose rules.RoleID) Question {
	q := Question{
		Whose:    whose,
		ID:       AnySwap,
		Text:     say("Swap or none?"),
		Hint:     say("swap NAME NAME, or swap none"),
		Selected: 1,
		Choices: []Choice{
			{Label: say("Two cards were swapped"), Command: command(game.Swap), Key: "s", More: true},
			{Label: say("None"), Command: command(game.Swap, "none"), Key: "n"},
		},
	}
	if whose != "" {
		q.Text = say("%s: swap or none?", deck.Role(whose).Name)
	}
	return q
}

// leavers lists those whom the rules would let go home.
func leavers(t rules.Table) []rules.Seat {
	return slices.DeleteFunc(t.FaceDown(), func(s rules.Seat) bool {
		_, err := t.Apply(rules.Leave{Seat: s, Card: t.Cards()[0]})
		return err != nil || t.Phase() == rules.Over
	})
}
