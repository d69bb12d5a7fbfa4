package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

// askMove offers the moves that the rules list.
func askMove(g *game.State) Question {
	t := g.Table()
	q := Question{ID: Verdict, Text: awaited(t), Selected: NoChoice}
	hint := say("banish NAME, skip, split, or vote with counts or fingers")
	switch t.Phase() {
	case rules.Dawn:
		q.ID = Skull
		hint = say("murder NAME, or murder none")
	case rules.LastPick:
		q.ID = LastPick
		hint = say("take NAME")
	}
	offerMoves(&q, g)
	if !g.Named() { // there are so few choices that the line mode lists them
		if q.ID == LastPick {
			q.Selected = 0
		}
		return q
	}
	q.Hint = hint
	if q.ID == Verdict {
		q.offer(countFingers(t))
	}
	return q
}

// offerMoves has one choice for all the seats that have no names.
func offerMoves(q *Question, g *game.State) {
	for _, move := range g.Table().Moves() {
		c := moveChoice(g, move)
		if !slices.ContainsFunc(q.Choices, func(other Choice) bool { return other.ID == c.ID }) {
			q.offer(c)
		}
	}
}

// askDiscussion has one large choice. A table that has voted by itself can still give the result at once.
func askDiscussion(s host.Snapshot) Question {
	q := Question{ID: Discussion, Text: say("The discussion"), Selected: NoChoice}
	q.offer(callVote())
	if s.Game.Named() {
		offerMoves(&q, s.Game)
	} else {
		offerShortCuts(&q, s)
	}
	return q
}

func callVote() Choice {
	return do(say("Vote"), host.CallVote()).named("vote now").kind(CallsVote).primary().key("c")
}

func countFingers(t rules.Table) Choice {
	return open("fingers", say("Count fingers"), nextFinger(t, nil)).key("f").onlyIf(len(t.Living()) > 0)
}

// moveChoice is one of the moves of the dawn, the vote or the last pick.
func moveChoice(g *game.State, move rules.Move) Choice {
	t := g.Table()
	entry := game.OfMove(move)
	switch m := move.(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return enter(say("Nobody"), entry).key("n")
		}
		return enterForSeat(t, m.Seat, entry)
	case rules.Banish:
		if !g.Named() {
			return enter(say("Somebody is banished"), game.OfMove(rules.Banish{Seat: game.Somebody})).key("b").primary()
		}
		return enterForSeat(t, m.Seat, entry)
	case rules.Take:
		if !g.Named() {
			return enter(say("The pick is made"), game.OfMove(rules.Take{Seat: game.Somebody})).primary()
		}
		return enterForSeat(t, m.Seat, entry)
	case rules.Skip:
		return enter(say("Skip"), entry).key("s")
	default:
		return enter(say("Tie"), entry).key("t")
	}
}

// cardOf is the entry of a card that is revealed, or shown on the way home.
func cardOf(verb game.Verb, seat rules.Seat, card rules.RoleID) game.Entry {
	if verb == game.Leave {
		return game.OfMove(rules.Leave{Seat: seat, Card: card})
	}
	return game.OfMove(rules.Reveal{Seat: seat, Card: card})
}

// askCard starts on the card on record, for the moderator to confirm against the real one.
func askCard(g *game.State, verb game.Verb, seat rules.Seat) Question {
	t := g.Table()
	q := Question{ID: Card, Text: whatCard(t, seat), Selected: NoChoice}
	if name := t.Player(seat).Name; name != "" {
		q.Hint = say("%s CARD", string(verb)+" "+game.Quote(name))
	} else {
		seat = game.Somebody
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
		card := enter(verbatim(stack.Name), cardOf(verb, seat, stack.ID))
		q.offer(card.forCard(stack.ID).key(digit(i + 1)).current(recorded))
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
		spare := game.OfMove(rules.Spare{Seat: seat})
		q.offer(enter(say("No card: spared by an ability"), spare).kind(Aside).key("s"))
	}
	return q
}
