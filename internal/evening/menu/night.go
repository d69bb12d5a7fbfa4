package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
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
	offerTicks(&q, g)
	if q.ID == Ready && g.Table().Estimated() {
		offerRecount(&q, g)
	}
	offerRoom(&q, s)
	if g.AtStart() {
		offerSetUp(&q, s)
	}
	if !g.Named() && night.Round > 1 {
		offerNewGame(&q)
	}
	return q
}

func warnOfLostTurns(q *Question, s host.Snapshot) {
	if !s.HasNotice(host.AboutLostTurn) {
		q.explain(s.LostTurns()...)
	}
}

// offerRoom adds a switch, which is ticked while the room is noisy.
func offerRoom(q *Question, s host.Snapshot) {
	if !s.Audible() {
		return
	}
	isNoisy := s.Stage.Settings.Room == settings.Noisy
	other := settings.Noisy
	if isNoisy {
		other = settings.Quiet
	}
	toggle := do(say("Louder, for a noisy room"), host.Choose(settings.Room, settings.Settings{Room: other}))
	q.offer(toggle.named("room").kind(Aside).current(isNoisy).key("o"))
	if !q.Hint.IsZero() {
		q.Hint = say("%s; or first %s", q.Hint, toggle.Command)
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
	ways := []Choice{do(say("New to the game? Guide us through it"), host.OpenGuide(1)).key("g")}
	switch {
	case g.Named():
		ways = append(ways, changePlayers(s), enterDeal(g))
	case g.Untouched():
		ways = append(ways,
			open("names", say("Keep track of the game, with names"), freshRoster{}).key("n"),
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
