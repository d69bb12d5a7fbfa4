package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/rules"
)

// askNight stands for the day too, at a table without names.
func askNight(s host.Snapshot) Question {
	g := s.Game
	night, _ := g.NextNight()
	q := askReady(night.Round)
	if g.NightBegun {
		q = askInterrupted(g)
	}
	if !s.HasNotice(host.AboutLostTurn) {
		q.explain(s.LostTurns()...)
	}
	standsForDay := !g.Named() && night.Round > 1
	if standsForDay {
		offerTicks(&q, g)
	}
	if s.Audible() {
		offerRoom(&q, s.Stage.Settings.Room)
	}
	if g.AtStart() {
		offerSetUp(&q, s)
	}
	if standsForDay {
		offerNewGame(&q)
	}
	return q
}

// offerRoom adds a switch, which is ticked while the room is noisy.
func offerRoom(q *Question, now settings.RoomNoise) {
	other := settings.Noisy
	if now == settings.Noisy {
		other = settings.Quiet
	}
	toggle := do(say("Louder, for a noisy room"), host.Set, settings.Room, other)
	q.offer(toggle.named("room").current(now == settings.Noisy).key("o"))
	q.Hint = say("%s; or first %s", q.Hint, toggle.Command)
}

func askReady(round int) Question {
	q := Question{ID: Ready, Text: say("Ready for night %d?", round), Hint: verbatim(command(host.Dusk))}
	q.offer(do(say("Play night %d", round), host.Dusk).kind(PlaysNight).primary())
	return q
}

func askInterrupted(g *game.State) Question {
	q := Question{
		ID:   Interrupted,
		Text: say("This night was interrupted"),
		Hint: say("night (again), night fresh, or dawn"),
	}
	if g.NightActed {
		q.offer(
			do(say("Start it again, without the card check"), host.Dusk, host.Again).primary(),
			do(say("Start from the card check: nobody had acted"), host.Dusk, host.Fresh).key("f"),
		)
	} else {
		q.offer(do(say("Start it again, from the top"), host.Dusk, host.Again).primary())
	}
	q.offer(do(say("Go straight to dawn"), host.Dawn).key("d"))
	return q
}

func offerSetUp(q *Question, s host.Snapshot) {
	g := s.Game
	q.explain(setUp(g.Public().Deck)...)
	q.offer(do(say("New to the game? Guide us through it"), host.Guide, 1).key("g"))
	switch {
	case g.Named():
		q.offer(changePlayers(s), enterDeal(g))
	case g.Untouched():
		q.offer(
			open("names", say("Keep track of the game, with names"), startingRoster(s)).key("n"),
			do(say("Another number of players"), host.Lobby).key("l"),
		)
	}
}

func offerTicks(q *Question, g *game.State) {
	if !g.NightBegun {
		q.explain(say("Tick off each card that was shown today, so that its role is no longer called."))
	}
	table := g.Public()
	for _, stack := range table.Deck {
		if stack.ID != rules.Killer {
			tick := do(say("%s was shown", stack.Name), game.Shown, stack.ID).forCard(stack.ID)
			q.offer(tick.current(!table.InPlay(stack.ID)).onlyIf(g.CouldShow(stack.ID)))
		}
	}
}

func offerNewGame(q *Question) {
	again := open("new game", say("New game"), sureToDeal{}).key("r")
	again.Typed = command(game.Rematch)
	q.offer(again)
}

// sureOfDawn and sureOfAgain keep a hand that feels for Pause from spoiling the night.
type (
	sureOfDawn  struct{}
	sureOfAgain struct{}
)

func (sureOfDawn) ask(s host.Snapshot) (Question, error) {
	if s.Activity != host.EyesShut {
		return Question{}, host.ErrStale
	}
	return confirmation(SureOfDawn, say("Go to dawn?"), do(say("Yes, wake everyone"), host.Dawn)), nil
}

func (sureOfAgain) ask(s host.Snapshot) (Question, error) {
	if s.Activity != host.EyesShut {
		return Question{}, host.ErrStale
	}
	yes := do(say("Yes, start again"), host.Dusk, host.Again)
	return confirmation(SureOfAgain, say("Start the night again?"), yes), nil
}
