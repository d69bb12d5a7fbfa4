package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
)

func askNight(s host.Snapshot) Question {
	g := s.Game
	night, possible := g.NextNight()
	q := askReady(night.Round)
	switch {
	case g.NightUnderWay():
		q = askInterrupted(g)
	case !possible || countIsInDoubt(g):
		q = askLastCount(g)
	}
	warnOfLostTurns(&q, s)
	if g.AtStart() {
		offerSetUp(&q, s)
	}
	return q
}

func warnOfLostTurns(q *Question, s host.Snapshot) {
	if !s.HasNotice(host.AboutLostTurn) {
		q.explain(s.LostTurns()...)
	}
}

func askReady(round int) Question {
	q := Question{
		ID:   Ready,
		Text: say("Ready for night %d?", round),
		Hint: verbatim(host.PlayNight(host.AsUsual).String()),
	}
	q.offer(playNight(round).primary())
	return q
}

func playNight(round int) Choice {
	return do(say("Play night %d", round), host.PlayNight(host.AsUsual)).kind(PlaysNight)
}

func askInterrupted(g *game.State) Question {
	q := Question{
		ID:   Interrupted,
		Text: say("This night was interrupted"),
		Hint: say("night (again), night fresh, or dawn"),
	}
	if g.NightActed {
		q.offer(
			do(say("Start it again, without the card check"), host.PlayNight(host.Again)).primary(),
			do(say("Start from the card check: nobody had acted"), host.PlayNight(host.Fresh)).key("f"),
		)
	} else {
		q.offer(do(say("Start it again, from the top"), host.PlayNight(host.Again)).primary())
	}
	q.offer(do(say("Go straight to dawn"), host.GoToDawn()).key("d"))
	if g.LeftTheDay() {
		q.offer(do(say("Back to the day"), host.TalkOn()).kind(Aside).key("b"))
	}
	return q
}

func offerSetUp(q *Question, s host.Snapshot) {
	g := s.Game
	ways := []Choice{teachGame().key("g")}
	if g.DeckBefore() != nil {
		ways = []Choice{teachNewcomer().key("g")}
	}
	switch {
	case isRematch(s):
		ways = append(ways, changePlayers(s), enterDeal(g))
	case g.Untouched():
		ways = append(ways,
			open("names", say("Play with names, and keep the score"), freshRoster{}).key("n"),
			do(say("Another number of players"), host.GoToLobby()).key("l"),
		)
	}
	for _, c := range ways {
		q.offer(c.kind(Aside))
	}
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
	return confirmation(SureOfDawn, say("Go to dawn?"), do(say("Yes, wake everyone"), host.GoToDawn())), nil
}

func (sureOfAgain) ask(s host.Snapshot) (Question, error) {
	if s.Activity != host.EyesShut {
		return Question{}, host.ErrStale
	}
	yes := do(say("Yes, start again"), host.PlayNight(host.Again))
	return confirmation(SureOfAgain, say("Start the night again?"), yes), nil
}
