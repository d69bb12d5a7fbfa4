package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

// askMove offers the moves that the rules list.
func askMove(t rules.Table) Question {
	q := Question{Text: awaited(t), Selected: NoChoice}
	for _, move := range t.Moves() {
		if c, offered := moveChoice(t, move); offered {
			q.offer(c)
		}
	}
	switch t.Phase() {
	case rules.Dawn:
		q.ID = Skull
		q.Hint = say("murder NAME, or murder none")
	case rules.LastPick:
		q.ID = LastPick
		q.Hint = say("take NAME")
	default:
		q.ID = Verdict
		q.Hint = say("banish NAME, skip, split, or vote with counts or fingers")
		q.offer(countFingers(t))
	}
	return q
}

// askDiscussion has one large choice. A table that has voted by itself can still give the result at once.
func askDiscussion(t rules.Table) Question {
	q := Question{ID: Discussion, Text: say("The discussion"), Selected: NoChoice}
	q.offer(callVote())
	for _, move := range t.Moves() {
		if c, offered := moveChoice(t, move); offered {
			q.offer(c)
		}
	}
	return q
}

func callVote() Choice {
	return do(say("Vote"), host.Count).named("vote now").kind(CallsVote).primary().key("c")
}

func countFingers(t rules.Table) Choice {
	return open("fingers", say("Count fingers"), nextFinger(t, nil)).key("f").onlyIf(len(t.Living()) > 0)
}

func moveChoice(t rules.Table, move rules.Move) (_ Choice, offered bool) {
	switch m := move.(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return do(say("Nobody"), game.Murder, "none").key("n"), true
		}
		return doWithSeat(t, game.Murder, m.Seat), true
	case rules.Banish:
		return doWithSeat(t, game.Banish, m.Seat), true
	case rules.Take:
		return doWithSeat(t, game.Take, m.Seat), true
	case rules.Skip:
		return do(say("Skip"), game.Skip).key("s"), true
	case rules.Split:
		return do(say("Tie"), game.Split).key("t"), true
	}
	return Choice{}, false
}

// askCard starts on the card on record, for the moderator to confirm against the real one.
func askCard(g *game.State, verb game.Verb, seat rules.Seat) Question {
	t := g.Table()
	name := t.Player(seat).Name
	q := Question{
		ID:       Card,
		Text:     say("What is %s's card?", name),
		Hint:     say("%s CARD", command(verb, game.Quote(name))),
		Selected: NoChoice,
	}
	var record rules.Secrets
	if verb == game.Reveal { // a leaver's question can be opened about anyone, at any time
		record = g.Trusted()
	}
	for i, stack := range t.Deck() {
		if !slices.Contains(t.Cards(), stack.ID) {
			continue
		}
		recorded := record.Card(seat) == stack.ID
		if recorded {
			q.Selected = len(q.Choices)
		}
		q.offer(do(verbatim(stack.Name), verb, seat+1, stack.ID).forCard(stack.ID).key(digit(i + 1)).current(recorded))
	}
	if record.Dealt() {
		q.explain(say("Wait for the real card, then confirm it or choose another."))
	}
	if len(q.Choices) < len(t.Deck()) {
		q.explain(say("If it is a card already shown, undo the wrong entry, or deal again."))
	}
	if verb == game.Reveal && t.Phase() == rules.Victim {
		q.ID = VictimsCard
	}
	if verb == game.Reveal && t.Phase() == rules.Banishment {
		q.offer(do(say("No card: spared by an ability"), game.Spare, seat+1).kind(Aside).key("s"))
	}
	return q
}
