package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// This file has the short cuts of a table without names: passing on to the next night, ticking cards off
// and correcting the count. Each is offered only where the game would take it, which one with names never does.

// nextNight is the way past the rest of the day, if there is one. It would pass over a first day's lessons.
func nextNight(g *game.State) []Choice {
	if g.InFirstTaughtRound() {
		return nil
	}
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
	if slices.Contains([]ID{Verdict, Ready, LastCount, Interrupted}, q.ID) {
		offerTypedTicks(q, s.Game)
	}
	if q.ID != LastCount && countIsInDoubt(s.Game) {
		q.Parts.Prompt = say("Are enough left for another night? If not, type %s", lastCount(s.Game).Command)
	}
}

// headCount corrects what the table has left to be guessed. It never ends the game, since its buttons say nothing of that.
type headCount struct{}

func (headCount) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	correction := func(id string, label phrase.Phrase, e game.Entry) Choice {
		after, legal := s.Game.Try(e)
		return enter(label, e).named(id).thenAsk(headCount{}).onlyIf(legal && after.Phase != rules.Over)
	}
	recount := func(by int) game.Entry { return game.OfMove(rules.Recount{Alive: s.Game.Heads().Alive + by}) }
	q := Question{ID: HeadCount, Text: say("How many are alive?"), Selected: NoChoice}
	q.offer(
		correction("fewer alive", say("One fewer is alive"), recount(-1)).kind(Recounts).sign("−").key("-"),
		correction("more alive", say("One more is alive"), recount(1)).kind(Recounts).sign("+").key("+"),
		noSkull(s.Game),
	)
	if len(q.Offered()) == 0 {
		return Question{}, host.ErrStale
	}
	return q, nil
}

// noSkull takes back the victim that each night is taken to have.
func noSkull(g *game.State) Choice {
	nobody := game.OfMove(rules.Murder{Seat: rules.Nobody})
	after, legal := g.Try(nobody)
	return enter(say("Nobody has the skull"), nobody).named("no skull").onlyIf(legal && after.Phase != rules.Over)
}

// tickingOff is for a table that enters only the cards. It is asked again for as long as another could be shown.
type tickingOff struct{}

func (tickingOff) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil || ticks(s.Game) == nil {
		return Question{}, host.ErrStale
	}
	q := Question{ID: TickOff, Text: say("Which card was shown?"), Choices: ticks(s.Game), Selected: NoChoice}
	q.explain(say("A role is no longer called once all its cards have been shown."))
	return q, nil
}

func offerTypedTicks(q *Question, g *game.State) {
	for _, c := range ticks(g) {
		q.Parts.Prompt = say("Tick off any card that is shown.")
		c.Label = say("%s was shown", c.Label)
		q.offer(c)
	}
}

func ticks(g *game.State) (choices []Choice) {
	for i, stack := range g.Public().Deck {
		if c := tick(g, stack.Role); !c.Disabled {
			choices = append(choices, c.forCard(stack.ID).key(digit(i+1)))
		}
	}
	return choices
}

// tick asks how a card was shown only where that makes a difference.
func tick(g *game.State, role rules.Role) Choice {
	label := verbatim(role.Name)
	shown := enter(label, game.OfTick(role.ID))
	_, canTick := g.Try(game.OfTick(role.ID))
	_, canBanish := g.Try(game.OfBanishedCard(role.ID))
	switch {
	case role.ID == rules.Killer:
		return enter(label, game.OfBanishedCard(role.ID)).onlyIf(canBanish)
	case canTick && canBanish && role.Banished != rules.JustOut:
		return open(shown.ID, label, howShown{role.ID}).typedAs(shown.Command)
	default:
		return shown.thenAsk(tickingOff{}).onlyIf(canTick)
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
		enter(say("No, murdered"), murdered).thenAsk(tickingOff{}).key("n"),
	)
	return q, nil
}
