package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
)

func askEnding(s host.Snapshot) Question {
	g := s.Game
	t := s.Game.Table()
	view := g.SecretView()
	q := Question{
		ID:        Ending,
		Text:      view.Victory,
		Hint:      say("rematch, or reveal NAME CARD for the remaining cards"),
		Story:     view.Recap,
		Standings: g.Score(),
	}
	card, seats := g.Wanted()
	switch names := view.WinnerNames(); {
	case !names.IsZero():
		q.explain(say("Winners: %s.", names))
	case seats == nil:
		q.explain(say("Nobody was on that side."))
	}
	offerRematch(&q, s)
	if seats != nil {
		q.Prompt = say("Who had the %s?", card.Name)
		q.Hint = say("reveal NAME %s, or rematch", card.ID)
	}
	for _, seat := range t.FaceDown() {
		c := seatChoice(t, seat, command(game.Reveal)+" ", seats == nil)
		if seats == nil {
			c.Label = say("%s's card", c.Label)
		} else {
			c.Command += " " + string(card.ID)
		}
		if seats == nil || slices.Contains(seats, seat) {
			q.offer(c)
		}
	}
	if seats != nil && g.CouldBeInTheCentre(card.ID) {
		q.Hint = say("reveal NAME %s, centre %[1]s, or rematch", card.ID)
		q.offer(
			Choice{
				Label:   say("Nobody: it was in the centre"),
				Command: command(game.Centre, card.ID),
				Key:     "n",
				Role:    card.ID,
			},
		)
	}
	q.offer(Choice{Label: say("Back to the lobby"), Command: command(host.Lobby), Key: "l"})
	return q
}

// offerRematch leaves out whoever went home, and offers them back.
func offerRematch(q *Question, s host.Snapshot) {
	rematch := Choice{Label: say("Rematch"), Command: command(game.Rematch), Key: "r", Primary: true}
	if here, home := s.Game.Staying(); home == nil {
		q.offer(rematch)
	} else {
		without := Choice{
			Label:   say("Rematch without %s", phrase.And(home)),
			Command: command(game.Rematch, game.QuoteNames(here)),
			Key:     "r",
			Primary: true,
		}
		if _, err := s.Game.NextDeck(len(here), s.Stage.Roles); err != nil { // somebody else has to sit down
			without.Command = openRoster(s)
			without.More = true
		}
		q.offer(
			without,
			Choice{Label: say("Rematch with %s too", phrase.And(home)), Command: rematch.Command, Key: "w"},
		)
	}
	q.offer(changePlayers(s))
}

func changePlayers(s host.Snapshot) Choice {
	return Choice{Label: say("Change the players or their seats"), Command: openRoster(s), Key: "p", More: true}
}

// Standings says the evening's score, one line a person.
func Standings(g *game.State) (lines []phrase.Phrase) {
	for _, standing := range g.Score() {
		lines = append(lines, standing.Phrase())
	}
	if lines == nil {
		return []phrase.Phrase{say("No game has been finished yet.")}
	}
	return lines
}

// EarlierVotes retells this game's votes, unless the table has hidden them.
func EarlierVotes(s host.Snapshot) []phrase.Phrase {
	if s.VotesHidden() {
		return []phrase.Phrase{say("Earlier votes are hidden until the end. That is a setting.")}
	}
	if days := s.Game.Votes(); days != nil {
		return days
	}
	return []phrase.Phrase{say("There has been no vote yet.")}
}
