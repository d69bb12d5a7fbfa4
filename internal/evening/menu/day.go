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
	for _, move := range t.Moves() {
		c := moveChoice(t, move)
		if !slices.ContainsFunc(q.Choices, func(other Choice) bool { return other.ID == c.ID }) {
			q.offer(c)
		}
	}
	if !slices.ContainsFunc(q.Choices, func(c Choice) bool { return c.Seat > 0 }) {
		if q.ID == LastPick {
			q.Selected = 0
		}
		return q // there are so few choices that the line mode lists them
	}
	q.Hint = hint
	if q.ID == Verdict {
		q.offer(open("fingers", say("Count fingers"), pointing{}).key("f"))
	}
	return q
}

// askDiscussion decides nothing. Its seats lead to their claims.
func askDiscussion(s host.Snapshot) Question {
	q := Question{ID: Discussion, Text: say("The discussion"), Selected: NoChoice}
	q.offer(do(say("Vote"), host.CallVote()).named("vote now").kind(CallsVote).primary().key("c"))
	offerClaims(&q, s)
	if s.Game.InFirstTaughtRound() { // the count explains the vote, so there is no way round it
		return q
	}
	q.offer(do(say("We have voted"), host.HaveVoted()).key("w"))
	for _, night := range nextNight(s.Game) {
		warnOfLostTurns(&q, s)
		q.Selected = len(q.Choices)
		q.offer(night)
	}
	return q
}

// askVerdict is the one screen on which a player can be banished.
func askVerdict(g *game.State) Question {
	q := askByDay(g)
	q.offer(
		do(say("Count to three"), host.CallVote()).kind(Aside).key("c"),
		do(say("Talk on"), host.TalkOn()).kind(Aside).key("d"),
	)
	return q
}

// moveChoice is one of the moves of the dawn, the vote or the last pick. Seats with no names share one choice.
func moveChoice(t rules.Table, move rules.Move) Choice {
	entry := game.OfMove(move)
	switch m := move.(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return enter(say("Nobody"), entry).key("n")
		}
		return enterForSeat(t, m.Seat, entry)
	case rules.Banish:
		if t.Player(m.Seat).Name == "" {
			return enter(say("Somebody is banished"), game.OfMove(rules.Banish{Seat: game.Somebody})).key("b").primary()
		}
		return enterForSeat(t, m.Seat, entry)
	case rules.Take:
		if t.Player(m.Seat).Name == "" {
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
	return q
}
