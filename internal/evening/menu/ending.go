package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/rules"
)

// finale is what everyone sees of a game that is over. The secrecy law has ended, so it may use the record.
func finale(s host.Snapshot) Question {
	g := s.Game
	view := g.SecretView()
	_, undecided := g.Wanted()
	q := Question{ID: Cheer, Text: view.Victory}
	switch {
	case s.Finale == host.Paperwork && g.Named():
		q.ID = Ending
		q.Parts.Standings = g.Score()
		q.explain(winners(g)...)
		return q
	case s.Finale != host.Cheer:
		q.ID = Retelling
		q.Parts.Story = view.Recap
	}
	if undecided == nil { // half a list of winners is for the paperwork
		q.explain(winners(g)...)
	}
	return q
}

func winners(g *game.State) []phrase.Phrase {
	_, undecided := g.Wanted()
	switch names := g.SecretView().WinnerNames(); {
	case !names.IsZero():
		return []phrase.Phrase{say("Winners: %s.", names)}
	case undecided == nil && g.Named():
		return []phrase.Phrase{say("Nobody was on that side.")}
	default:
		return nil
	}
}

// askFinale leads from the cheer to the story, and then to the paperwork. A rematch can pass over any of them.
func askFinale(s host.Snapshot) Question {
	q := finale(s)
	switch {
	case q.ID == Ending:
		q = askEnding(s)
		q.Parts.Story = nil
		q.mentionBackup(s)
		q.offer(do(say("Read the story"), host.ShowFinale(host.Retelling)).kind(Aside).key("b"))
	case q.ID == Cheer:
		q.offer(do(say("The story"), host.ShowFinale(host.Retelling)).primary(), rematch(s))
		if s.TellingStory() {
			offerStory(&q, s)
		}
	case s.Game.Named():
		q.offer(do(say("The score"), host.ShowFinale(host.Paperwork)).primary(), rematch(s))
		offerStory(&q, s)
	default:
		q.mentionBackup(s)
		q.offer(rematch(s).primary())
		offerStory(&q, s)
		q.offer(openResult().kind(Aside).key("c"), do(say("Back to the lobby"), host.GoToLobby()).kind(Aside).key("l"))
	}
	return q
}

func askEnding(s host.Snapshot) Question {
	g := s.Game
	view := g.SecretView()
	q := Question{ID: Ending, Text: view.Victory, Detail: winners(g), Parts: Parts{Story: view.Recap}}
	q.offer(rematch(s).primary())
	if !g.Named() {
		q.Hint = verbatim(game.OfRematch().String())
		return q
	}
	q.Parts.Standings = g.Score()
	offerOtherRematches(&q, s)
	if card, seats := g.Wanted(); seats != nil {
		askWhoHad(&q, g, card, seats)
	} else {
		offerLastCards(&q, g.Table())
	}
	offerStory(&q, s)
	q.offer(
		openResult().kind(Aside).key("c"),
		endEvening().kind(Aside).key("e"),
		do(say("Back to the lobby"), host.GoToLobby()).kind(Aside).key("l"),
	)
	return q
}

func offerStory(q *Question, s host.Snapshot) {
	switch {
	case !s.Tells(scene.GameStory):
	case s.TellingStory():
		q.offer(do(say("Skip the story"), host.SkipStory()).kind(Aside).key("s"))
	default:
		q.offer(do(say("Hear the story"), host.TellStory()).kind(Aside).key("s"))
	}
}

func endEvening() Choice { return do(say("End the evening"), host.SayGoodNight()).thenAsk(goodNight{}) }

// goodNight shows what the narrator is saying then.
type goodNight struct{}

func (goodNight) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	q := Question{
		ID:     LookUp,
		Text:   say("Good night"),
		Detail: s.Game.Honours(),
		Parts:  Parts{Standings: s.Game.Score()},
	}
	q.Selected = NoChoice
	q.mentionBackup(s)
	if s.Tells(scene.GoodNight) {
		q.offer(do(say("Hear it again"), host.SayGoodNight()).then(Stay))
	}
	q.offer(openResult().key("c"), do(say("Back to the lobby"), host.GoToLobby()).key("l"))
	return q, nil
}

// askWhoHad asks for the card that would tell most about who has won.
func askWhoHad(q *Question, g *game.State, card rules.Role, seats []rules.Seat) {
	q.Parts.Prompt = say("Who had the %s?", card.Name)
	q.Hint = say("reveal NAME %s, or rematch", card.ID)
	for _, seat := range seats {
		q.offer(enterForSeat(g.Table(), seat, cardOf(game.Reveal, seat, card.ID)))
	}
	if g.CouldBeInTheCentre(card.ID) {
		q.Hint = say("reveal NAME %s, centre %[1]s, or rematch", card.ID)
		q.offer(enter(say("Nobody: it was in the centre"), game.OfCentre(card.ID)).key("n"))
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

// rematch leaves out whoever went home.
func rematch(s host.Snapshot) Choice {
	here, home := s.Game.Staying()
	if home == nil {
		return enter(say("Rematch"), game.OfRematch()).key("r")
	}
	without := enter(say("Rematch without %s", phrase.And(home)), game.OfRematch(here...))
	if _, err := s.NextDeck(len(here)); err != nil { // somebody else has to sit down
		without = open("rematch without", without.Label, startingRoster(s))
	}
	return without.key("r")
}

func offerOtherRematches(q *Question, s host.Snapshot) {
	if _, home := s.Game.Staying(); home != nil {
		q.offer(enter(say("Rematch with %s too", phrase.And(home)), game.OfRematch()).kind(Aside).key("w"))
	}
	q.offer(changePlayers(s).kind(Aside))
}

func changePlayers(s host.Snapshot) Choice {
	return open("players", say("Change the players or their seats"), startingRoster(s)).key("p")
}
