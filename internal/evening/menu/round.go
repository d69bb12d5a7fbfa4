package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// Awaited says what the whole table waits for.
func Awaited(g *game.State) phrase.Phrase {
	switch {
	case g == nil:
		return say("The guests are arriving")
	case g.Public().Phase == rules.Night:
		return say("Night %d is about to fall", g.Public().Round)
	}
	return awaited(g.Table())
}

func awaited(t rules.Table) phrase.Phrase {
	switch t.Phase() {
	case rules.Dawn:
		return say("Who has the skull?")
	case rules.Day:
		return say("Who is banished?")
	case rules.Banishment, rules.Victim:
		return say("What is %s's card?", t.Player(t.Awaited()).Name)
	case rules.LastPick:
		return say("Whom does %s take along?", t.Player(t.Awaited()).Name)
	default:
		return game.Victory(t.Winner(), t.Deck())
	}
}

func askNight(s host.Snapshot) Question {
	g := s.Game
	round := s.Public().Round
	q := Question{ID: Ready, Text: say("Ready for night %d?", round), Hint: verbatim(command(host.Dusk))}
	for _, lost := range s.LostTurns() {
		if !s.Noticed(lost) {
			q.explain(lost)
		}
	}
	if g.NightBegun {
		q.ID = Interrupted
		q.Text = say("This night was interrupted")
		q.Hint = say("night (again), night fresh, or dawn")
		q.offer(Choice{Label: say("Start it again, from the top"), Command: command(host.Dusk, "again"), Primary: true})
		if g.NightActed {
			q.Choices[0].Label = say("Start it again, without the card check")
			q.offer(
				Choice{
					Label:   say("Start from the card check: nobody had acted"),
					Command: command(host.Dusk, "fresh"),
					Key:     "f",
				},
			)
		}
		q.offer(Choice{Label: say("Go straight to dawn"), Command: command(host.Dawn), Key: "d"})
	} else {
		q.offer(Choice{Label: say("Play night %d", round), Command: command(host.Dusk), Primary: true})
	}
	if g.AtStart() {
		q.explain(setUp(g.Public().Deck)...)
		q.offer(Choice{Label: say("New to the game? Guide us through it"), Command: command(host.Guide, 1), Key: "g"})
		if g.Named() {
			q.offer(changePlayers(s), dealChoice(g))
		} else if g.Untouched() {
			q.offer(
				Choice{Label: say("Keep track of the game, with names"), Command: openRoster(s), Key: "n", More: true},
				Choice{Label: say("Another number of players"), Command: command(host.Lobby), Key: "l"})
		}
	}
	if !g.Named() && round > 1 {
		offerTicks(&q, g)
	}
	return q
}

// offerTicks stands in for the day at a table without names.
func offerTicks(q *Question, g *game.State) {
	if !g.NightBegun {
		q.explain(say("Tick off each card that was shown today, so that its role is no longer called."))
	}
	for _, stack := range g.Public().Deck {
		tick := Choice{Label: say("%s was shown", stack.Name), Role: stack.ID, Current: !g.Public().InPlay(stack.ID)}
		if g.CouldShow(stack.ID) {
			tick.Command = command(game.Shown, stack.ID)
		}
		if stack.ID != rules.Killer {
			q.offer(tick)
		}
	}
	q.offer(Choice{Label: say("New game"), Command: command(game.Rematch), Key: "r"})
}

// askMove offers the moves that the rules list.
func askMove(t rules.Table) Question {
	q := map[rules.Phase]Question{
		rules.Dawn:     {ID: Skull, Hint: say("murder NAME, or murder none")},
		rules.Day:      {ID: Verdict, Hint: say("banish NAME, skip, split, or vote with counts or fingers")},
		rules.LastPick: {ID: LastPick, Hint: say("take NAME")},
	}[t.Phase()]
	q.Text = awaited(t)
	q.Selected = NoChoice
	seat := func(verb game.Verb, s rules.Seat) Choice { return seatChoice(t, s, command(verb)+" ", false) }
	for _, move := range t.Moves() {
		switch m := move.(type) {
		case rules.Murder:
			if m.Seat == rules.Nobody {
				q.offer(Choice{Label: say("Nobody"), Command: command(game.Murder, "none"), Key: "n"})
			} else {
				q.offer(seat(game.Murder, m.Seat))
			}
		case rules.Banish:
			q.offer(seat(game.Banish, m.Seat))
		case rules.Take:
			q.offer(seat(game.Take, m.Seat))
		case rules.Skip:
			q.offer(Choice{Label: say("Skip"), Command: command(game.Skip), Key: "s"})
		case rules.Split:
			q.offer(Choice{Label: say("Tie"), Command: command(game.Split), Key: "t"})
		}
	}
	if t.Phase() == rules.Day && len(t.Living()) > 0 {
		q.offer(Choice{Label: say("Count fingers"), Command: command(pointing, nextFinger), Key: "f", More: true})
	}
	return q
}

// askCard starts on the card on record, for the moderator to confirm against the real one.
func askCard(g *game.State, verb game.Verb, s rules.Seat) Question {
	t := g.Table()
	name := t.Player(s).Name
	q := Question{
		ID:       Card,
		Text:     say("What is %s's card?", name),
		Hint:     say("%s CARD", command(verb, game.Quote(name))),
		Selected: NoChoice,
	}
	if verb == game.Reveal && t.Phase() == rules.Victim {
		q.ID = VictimsCard
	}
	record := g.Trusted()
	if verb == game.Leave { // that question can be opened about anyone, at any time
		record = rules.Secrets{}
	}
	for i, stack := range t.Deck() {
		if !slices.Contains(t.Cards(), stack.ID) {
			continue
		}
		recorded := record.Card(s) == stack.ID
		if recorded {
			q.Selected = len(q.Choices)
		}
		q.offer(
			Choice{
				Label:   verbatim(stack.Name),
				Command: command(verb, s+1, stack.ID),
				Key:     digit(i + 1),
				Role:    stack.ID,
				Current: recorded,
			},
		)
	}
	if record.Dealt() {
		q.explain(say("Wait for the real card, then confirm it or choose another."))
	}
	if len(q.Choices) < len(t.Deck()) {
		q.explain(say("If it is a card already shown, undo the wrong entry, or deal again."))
	}
	if verb == game.Reveal && t.Phase() == rules.Banishment {
		q.offer(Choice{Label: say("No card: spared by an ability"), Command: command(game.Spare, s+1), Key: "s"})
	}
	return q
}
