package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// finale is what everyone sees of a game that is over. The secrecy law has ended, so it may use the record.
func finale(s host.Snapshot) Question {
	g := s.Game
	view := g.SecretView()
	unsettled, isOpen := g.Unsettled()
	q := Question{ID: Cheer, Text: view.Victory, Detail: winners(g)}
	switch {
	case s.Finale == host.Settling && isOpen:
		return Question{ID: WhoHad, Text: whoHad(unsettled), Detail: []phrase.Phrase{say("%s.", view.Victory)}}
	case s.Finale == host.Cheer && isOpen:
		q.Detail = []phrase.Phrase{say("Everybody, show your card.")}
	case s.Finale == host.Cheer:
	case s.Finale != host.Retelling && g.HasScore():
		q.ID = Ending
		q.Parts.Standings = g.Score()
	default:
		q.ID = Retelling
		q.Parts.Story = view.Recap
	}
	return q
}

// winners names all of them, or none.
func winners(g *game.State) []phrase.Phrase {
	_, isOpen := g.Unsettled()
	switch names := g.SecretView().WinnerNames(); {
	case isOpen:
		return []phrase.Phrase{say("It is not settled who was on that side.")}
	case !names.IsZero():
		return []phrase.Phrase{say("Winners: %s.", names)}
	case g.HasScore():
		return []phrase.Phrase{say("Nobody was on that side.")}
	default:
		return nil
	}
}

// askFinale leads from the verdict, through the cards that settle the winners and the story, to the score.
func askFinale(s host.Snapshot) Question {
	g := s.Game
	q := finale(s)
	unsettled, isOpen := g.Unsettled()
	story := do(say("The story"), host.TellStory()).key("s")
	onward := rematch(s)
	if g.HasScore() {
		onward = do(say("The score"), host.ShowFinale(host.Paperwork)).key("n")
	}
	switch {
	case q.ID == WhoHad:
		q.Selected = NoChoice
		q.offer(holders(unsettled)...)
		q.offer(giveUp(s).named("unknown").key("d"))
	case q.ID == Cheer && isOpen:
		q.offer(do(say("The cards are face up"), host.ShowFinale(host.Settling)).primary())
	case q.ID == Cheer:
		q.offer(story.primary(), onward)
	case q.ID == Retelling:
		q.offer(onward.primary())
	default:
		q.offer(rematch(s).primary())
		offerToSettle(&q, g)
		offerLastCards(&q, g)
		q.offer(changePlayers(s).kind(Aside), story.kind(Aside), endEvening().kind(Aside).key("e"))
	}
	if q.ID == Ending || q.ID == Retelling && !g.HasScore() {
		q.mentionBackup(s)
	}
	return q
}

// giveUp goes on to the story, unless the table has come back from the score.
func giveUp(s host.Snapshot) Choice {
	if s.IsPastStory {
		return do(say("We don't know"), host.ShowFinale(host.Paperwork))
	}
	return do(say("We don't know"), host.TellStory())
}

// askTypedEnding has the whole of the finale at once.
func askTypedEnding(s host.Snapshot) Question {
	g := s.Game
	view := g.SecretView()
	q := Question{ID: Ending, Text: view.Victory, Detail: winners(g), Parts: Parts{Story: view.Recap}}
	q.offer(rematch(s).primary())
	q.Hint = verbatim(game.OfRematch().String())
	if g.HasScore() {
		q.Parts.Standings = g.Score()
		q.Hint = say("rematch, or reveal NAME CARD for the remaining cards")
	}
	unsettled, isOpen := g.Unsettled()
	if !isOpen {
		return q
	}
	q.Parts.Prompt = whoHad(unsettled)
	q.offer(holders(unsettled)...)
	q.Hint = say("reveal NAME %s, or rematch", unsettled.Card.ID)
	if unsettled.MayBeInCentre {
		q.Hint = say("reveal NAME %s, centre %[1]s, or rematch", unsettled.Card.ID)
	}
	return q
}

func endEvening() Choice { return do(say("End the evening"), host.SayGoodNight()) }

// goodNight shows what the narrator is saying then.
func goodNight(g *game.State) Question {
	q := Question{ID: GoodNight, Text: say("Good night"), Selected: NoChoice}
	q.Parts.Standings = g.Score()
	q.Parts.Awards, q.Parts.Champion = g.Honours()
	return q
}

func askGoodNight(s host.Snapshot) Question {
	q := goodNight(s.Game)
	q.mentionBackup(s)
	q.offer(
		openResult().primary().key("c"),
		do(say("Play on after all"), host.ShowFinale(host.Paperwork)).kind(Aside).key("p"),
		backToLobby().kind(Aside).key("l"),
	)
	return q
}

// offerLastCards is for a table that likes to enter the cards that no longer matter.
func offerLastCards(q *Question, g *game.State) {
	if _, isOpen := g.Unsettled(); isOpen {
		return
	}
	t := g.Table()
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

func changePlayers(s host.Snapshot) Choice {
	return open("players", say("Change the players"), startingRoster(s)).key("p")
}
