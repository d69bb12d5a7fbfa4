package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/rules"
)

func askEnding(s host.Snapshot) Question {
	g := s.Game
	view := g.SecretView()
	q := Question{ID: Ending, Text: view.Victory, Story: view.Recap, Standings: g.Score()}
	card, seats := g.Wanted()
	if winners := view.WinnerNames(); !winners.IsZero() {
		q.explain(say("Winners: %s.", winners))
	} else if seats == nil {
		q.explain(say("Nobody was on that side."))
	}
	offerRematch(&q, s)
	if seats != nil {
		askWhoHad(&q, g, card, seats)
	} else {
		offerLastCards(&q, g.Table())
	}
	offerStory(&q, s)
	q.offer(endEvening().key("e"), do(say("Back to the lobby"), host.Lobby).key("l"))
	return q
}

func offerStory(q *Question, s host.Snapshot) {
	switch {
	case !s.Tells(scene.GameStory):
	case s.TellingStory():
		q.offer(do(say("Skip the story"), host.Story, host.Skip).key("s"))
	default:
		q.offer(do(say("Hear the story"), host.Story).key("s"))
	}
}

func endEvening() Choice { return do(say("End the evening"), host.GoodNight).thenAsk(goodNight{}) }

// goodNight shows what the narrator is saying then.
type goodNight struct{}

func (goodNight) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	q := Question{ID: LookUp, Text: say("Good night"), Detail: s.Game.Honours(), Standings: s.Game.Score()}
	q.Selected = NoChoice
	if s.Tells(scene.GoodNight) {
		q.offer(do(say("Hear it again"), host.GoodNight).then(Stay))
	}
	q.offer(do(say("Back to the lobby"), host.Lobby).key("l"))
	return q, nil
}

// askWhoHad asks for the card that would tell most about who has won.
func askWhoHad(q *Question, g *game.State, card rules.Role, seats []rules.Seat) {
	q.Prompt = say("Who had the %s?", card.Name)
	q.Hint = say("reveal NAME %s, or rematch", card.ID)
	for _, seat := range seats {
		q.offer(doWithSeat(g.Table(), game.Reveal, seat, card.ID))
	}
	if g.CouldBeInTheCentre(card.ID) {
		q.Hint = say("reveal NAME %s, centre %[1]s, or rematch", card.ID)
		q.offer(do(say("Nobody: it was in the centre"), game.Centre, card.ID).forCard(card.ID).key("n"))
	}
}

// offerLastCards is for a table that likes to enter the cards that no longer matter.
func offerLastCards(q *Question, t rules.Table) {
	q.Hint = say("rematch, or reveal NAME CARD for the remaining cards")
	for _, seat := range t.FaceDown() {
		c := openForSeat(t, "reveal", seat, lastCard{seat})
		c.Label = say("%s's card", c.Label)
		q.offer(c)
	}
}

type lastCard struct{ Seat rules.Seat }

func (l lastCard) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s, l.Seat)
	if err != nil || t.Phase() != rules.Over {
		return Question{}, host.ErrStale
	}
	return askCard(s.Game, game.Reveal, l.Seat), nil
}

// offerRematch leaves out whoever went home, and offers them back.
func offerRematch(q *Question, s host.Snapshot) {
	here, home := s.Game.Staying()
	if home == nil {
		q.offer(do(say("Rematch"), game.Rematch).key("r").primary(), changePlayers(s))
		return
	}
	without := do(say("Rematch without %s", phrase.And(home)), game.Rematch, game.QuoteNames(here))
	if _, err := s.Game.NextDeck(len(here), s.Stage.Roles); err != nil { // somebody else has to sit down
		without = open("rematch without", without.Label, startingRoster(s))
	}
	q.offer(
		without.key("r").primary(),
		do(say("Rematch with %s too", phrase.And(home)), game.Rematch).key("w"),
		changePlayers(s),
	)
}

func changePlayers(s host.Snapshot) Choice {
	return open("players", say("Change the players or their seats"), startingRoster(s)).key("p")
}
