package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// This file has the day of a game without names. Each of its questions can be passed over for the next night.

func awaitedWithoutNames(phase rules.Phase) phrase.Phrase {
	switch phase {
	case rules.Banishment:
		return say("What is the banished player's card?")
	case rules.LastPick:
		return say("Somebody else is taken along")
	default:
		return say("What is the victim's card?")
	}
}

// offerIfLegal leaves out a choice whose command the game would refuse.
func offerIfLegal(q *Question, g *game.State, choices ...Choice) {
	for _, c := range choices {
		if _, legal := g.Try(c.Command); legal {
			q.offer(c)
		}
	}
}

func results() []Choice {
	return []Choice{
		do(say("Somebody is banished"), game.Banish).key("b"),
		do(say("Skip"), game.Skip).key("s"),
		do(say("Tie"), game.Split).key("t"),
	}
}

func nextNight(g *game.State) Choice {
	night, _ := g.NextNight()
	return playNight(night.Round).key("n")
}

// askCountedDay is the discussion, the vote's result, or once a card has been ticked off, the coming night.
func askCountedDay(s host.Snapshot) Question {
	g := s.Game
	if g.Ticking() {
		return askNight(s)
	}
	if g.Voting() {
		q := Question{ID: Verdict, Text: say("How did the vote go?"), Selected: NoChoice}
		offerIfLegal(&q, g, results()...)
		q.Choices[0].Primary = true
		q.offer(nextNight(g))
		return q
	}
	q := Question{ID: Discussion, Text: say("The discussion"), Selected: 1}
	warnOfLostTurns(&q, s)
	q.offer(callVote(), nextNight(g))
	offerTicks(&q, g)
	offerRecount(&q, g)
	offerIfLegal(&q, g, do(say("Nobody has the skull"), game.Murder, "none").kind(Aside).key("k"))
	offerRoom(&q, s)
	offerNewGame(&q)
	return q
}

// askCountedEntry is what such a game waits for by day.
func askCountedEntry(s host.Snapshot) Question {
	g := s.Game
	phase := g.Public().Phase
	if phase == rules.Day {
		q := askNight(s)
		if !g.Ticking() {
			offerIfLegal(&q, g, results()...)
		}
		return q
	}
	q := Question{ID: Card, Text: awaitedWithoutNames(phase), Selected: NoChoice}
	if phase == rules.LastPick {
		q.ID = LastPick
		q.Selected = 0
		q.offer(do(say("The pick is made"), game.Take).primary())
	} else {
		offerCards(&q, g)
	}
	if phase == rules.Victim {
		q.ID = VictimsCard
	}
	offerIfLegal(&q, g, do(say("No card: spared by an ability"), game.Spare).kind(Aside).key("s"))
	q.offer(nextNight(g).kind(Aside))
	return q
}

func offerCards(q *Question, g *game.State) {
	for i, stack := range g.Public().Deck {
		if slices.Contains(g.Cards(), stack.ID) {
			q.offer(do(verbatim(stack.Name), game.Reveal, stack.ID).forCard(stack.ID).key(digit(i + 1)))
		}
	}
}

func offerRecount(q *Question, g *game.State) {
	recount := func(id string, label phrase.Phrase, by int) Choice {
		c := do(label, game.Alive, g.Heads().Alive+by).named(id).kind(Recounts)
		_, legal := g.Try(c.Command)
		return c.onlyIf(legal)
	}
	q.offer(
		recount("fewer alive", say("One fewer is alive"), -1).sign("−").key("-"),
		recount("more alive", say("One more is alive"), 1).sign("+").key("+"),
	)
}

// offerTicks is for a table that votes by itself, and enters only the cards.
func offerTicks(q *Question, g *game.State) {
	q.Prompt = say("Tick off any card that is shown.")
	table := g.Public()
	for i, stack := range table.Deck {
		q.offer(tick(g, stack.Role).forCard(stack.ID).kind(TicksOff).current(!table.InPlay(stack.ID)).key(digit(i + 1)))
	}
}

// tick asks how a card was shown only where that decides the game.
func tick(g *game.State, role rules.Role) Choice {
	label := say("%s was shown", role.Name)
	shown := do(label, game.Shown, role.ID)
	banished := do(label, game.Banish, role.ID)
	_, canTick := g.Try(shown.Command)
	_, canBanish := g.Try(banished.Command)
	endsGame := role.Banished == rules.GuestsWin || role.Banished == rules.SideWins
	switch {
	case role.ID == rules.Killer:
		return banished.onlyIf(canBanish)
	case canTick && canBanish && endsGame:
		ask := open(shown.ID, label, howShown{role.ID})
		ask.Typed = shown.Command
		return ask
	default:
		return shown.onlyIf(canTick)
	}
}

type howShown struct{ Card rules.RoleID }

func (h howShown) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil || s.Game.Named() {
		return Question{}, host.ErrStale
	}
	name := s.Public().Deck.Role(h.Card).Name
	q := Question{ID: HowShown, Text: say("Was the %s banished?", name), Selected: NoChoice}
	offerIfLegal(&q, s.Game,
		do(say("Yes, banished"), game.Banish, h.Card).key("y"),
		do(say("No, murdered"), game.Shown, h.Card).key("n"),
	)
	return q, nil
}

// offerLastCount comes before the night, where the cards that were ticked off leave too few to play it.
func offerLastCount(q *Question, g *game.State) {
	count := command(game.Alive, g.Heads().Alive)
	if after, legal := g.Try(count); legal && after.Phase == rules.Over {
		label := say("Too few are left. %s", game.Victory(after.Winner, after.Deck))
		q.Choices[0].Primary = false
		q.Choices[0].Key = "n"
		q.Choices = slices.Insert(q.Choices, 0, do(label, game.Alive, g.Heads().Alive).primary())
	}
}

func offerNewGame(q *Question) {
	again := open("new game", say("New game"), sureToDeal{}).kind(Aside).key("r")
	again.Typed = command(game.Rematch)
	q.offer(again)
}
