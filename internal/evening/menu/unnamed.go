package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

// This file has the short cuts of a table without names: passing on to the next night, ticking cards off
// and correcting the count. Each is offered only where the game would take it, which one with names never does.

// offerShortCuts stands in for the seats during a discussion.
func offerShortCuts(q *Question, s host.Snapshot) {
	g := s.Game
	warnOfLostTurns(q, s)
	for _, night := range nextNight(g) {
		q.Selected = len(q.Choices)
		q.offer(night)
	}
	offerTicks(q, g)
	offerRecount(q, g)
	noSkull := game.OfMove(rules.Murder{Seat: rules.Nobody})
	if _, legal := g.Try(noSkull); legal {
		q.offer(enter(say("Nobody has the skull"), noSkull).kind(Aside).key("k"))
	}
	offerRoom(q, s)
	offerNewGame(q)
}

// nextNight is the way past the rest of the day, if there is one.
func nextNight(g *game.State) []Choice {
	night, possible := g.NextNight()
	play := playNight(night.Round).key("n")
	switch _, ends := g.LastCount(); {
	case countIsInDoubt(g):
		return []Choice{open(play.ID, play.Label, sureOfCount{}).typedAs(play.Command).key("n")}
	case possible:
		return []Choice{play}
	case ends:
		return []Choice{lastCount(g).key("e")}
	default:
		return nil
	}
}

// countIsInDoubt reports a night that only a wrong count would allow.
func countIsInDoubt(g *game.State) bool {
	_, possible := g.NextNight()
	return possible && g.Table().Estimated() && g.Table().TooFewAlive()
}

func lastCount(g *game.State) Choice {
	count, ends := g.LastCount()
	if !ends {
		return enter(say("Too few are left"), count)
	}
	return enter(say("Too few are left. %s", game.Victory(rules.KillerSide, g.Public().Deck)), count)
}

// askLastCount comes in place of a night that there may be too few for.
func askLastCount(g *game.State) Question {
	q := Question{ID: LastCount, Text: say("Too few are left for another night"), Selected: NoChoice}
	q.offer(lastCount(g).key("e").primary())
	if night, possible := g.NextNight(); possible {
		q.Text = say("Are enough left for another night?")
		q.offer(playNight(night.Round).key("n"))
	}
	return q
}

type sureOfCount struct{}

func (sureOfCount) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil || s.Activity != host.AtTable || !countIsInDoubt(s.Game) {
		return Question{}, host.ErrStale
	}
	q := askLastCount(s.Game)
	q.explain(say("The count is a guess, since not every day was entered."))
	return q, nil
}

// addTypedShortCuts is for somebody who types, and so sees no discussion and opens no question before the night.
func addTypedShortCuts(q *Question, s host.Snapshot) {
	if s.Activity != host.AtTable {
		return
	}
	if q.ID == Verdict {
		offerTicks(q, s.Game)
	}
	if q.ID != LastCount && countIsInDoubt(s.Game) {
		q.Parts.Prompt = say("Are enough left for another night? If not, type %s", lastCount(s.Game).Command)
	}
}

// offerRecount never ends the game, since its buttons say nothing of that.
func offerRecount(q *Question, g *game.State) {
	recount := func(c Choice, by int) Choice {
		count := game.OfMove(rules.Recount{Alive: g.Heads().Alive + by})
		after, legal := g.Try(count)
		return c.doing(host.Enter(count)).kind(Recounts).onlyIf(legal && after.Phase != rules.Over)
	}
	q.offer(
		recount(button("fewer alive", say("One fewer is alive")), -1).sign("−").key("-"),
		recount(button("more alive", say("One more is alive")), 1).sign("+").key("+"),
	)
}

// offerTicks is for a table that votes by itself, and enters only the cards.
// A card that has been shown keeps its place, and one that cannot be shown now has none.
func offerTicks(q *Question, g *game.State) {
	table := g.Public()
	var ticks []Choice
	anyPossible := false
	for i, stack := range table.Deck {
		c := tick(g, stack.Role).forCard(stack.ID).kind(TicksOff).current(!table.InPlay(stack.ID)).key(digit(i + 1))
		if !c.Disabled || c.Current {
			ticks = append(ticks, c)
		}
		anyPossible = anyPossible || !c.Disabled
	}
	if anyPossible {
		q.Parts.Prompt = say("Tick off any card that is shown.")
		q.offer(ticks...)
	}
}

// tick asks how a card was shown only where that makes a difference.
func tick(g *game.State, role rules.Role) Choice {
	label := say("%s was shown", role.Name)
	shown := enter(label, game.OfTick(role.ID))
	_, canTick := g.Try(game.OfTick(role.ID))
	_, canBanish := g.Try(game.OfBanishedCard(role.ID))
	switch {
	case role.ID == rules.Killer:
		return enter(label, game.OfBanishedCard(role.ID)).onlyIf(canBanish)
	case canTick && canBanish && role.Banished != rules.JustOut:
		return open(shown.ID, label, howShown{role.ID}).typedAs(shown.Command)
	default:
		return shown.onlyIf(canTick)
	}
}

type howShown struct{ Card rules.RoleID }

func (h howShown) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	murdered := game.OfTick(h.Card)
	if _, legal := s.Game.Try(murdered); !legal {
		return Question{}, host.ErrStale
	}
	name := s.Public().Deck.Role(h.Card).Name
	q := Question{ID: HowShown, Text: say("Was the %s banished?", name), Selected: NoChoice}
	q.offer(
		enter(say("Yes, banished"), game.OfBanishedCard(h.Card)).key("y"),
		enter(say("No, murdered"), murdered).key("n"),
	)
	return q, nil
}

func offerNewGame(q *Question) {
	q.offer(open("new game", say("New game"), sureToDeal{}).typedAs(game.OfRematch().String()).kind(Aside).key("r"))
}
