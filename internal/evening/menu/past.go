package menu

import (
	"fmt"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
)

// when is how a game's time is shown.
func when(m game.Match) phrase.Phrase {
	at := m.At.Local()
	return say("%s %d %s %s", stock(at.Format("Mon")), at.Day(), stock(at.Format("Jan")), at.Format("15:04"))
}

// PastGame describes a saved game in a line.
func PastGame(g game.State) phrase.Phrase {
	matches := g.Matches()
	last := matches[len(matches)-1]
	if g.Unplayed() && len(matches) > 1 {
		matches = matches[:len(matches)-1]
	}
	if len(matches) > 1 {
		return say("%s, %d games: %s", when(last), len(matches), last.Who())
	}
	return say("%s: %s", when(last), last.Who())
}

type pastGames struct{}

func (pastGames) ask(s host.Snapshot) (Question, error) {
	past := s.Past()
	q := Question{ID: PastGames, Text: say("Past games")}
	for i, g := range past.Games {
		q.offer(open(fmt.Sprint("past ", i+1), PastGame(g), pastEvening{i + 1}))
	}
	if past.Older() > 0 {
		q.offer(do(say("Older games (%d more)", past.Older()), host.Older).then(Stay).key("o"))
	}
	return q, nil
}

// pastGame finds one by its number, from 1.
func pastGame(s host.Snapshot, number int) (game.State, error) {
	games := s.Past().Games
	if number < 1 || number > len(games) {
		return game.State{}, host.ErrStale
	}
	return games[number-1], nil
}

type pastEvening struct{ Number int }

func (p pastEvening) ask(s host.Snapshot) (Question, error) {
	g, err := pastGame(s, p.Number)
	if err != nil {
		return Question{}, err
	}
	q := Question{ID: PastEvening, Text: say("A past evening"), Standings: g.Score(), Story: Story(g)}
	q.explain(PastGame(g))
	q.offer(
		do(say("Reopen it"), host.Reopen, p.Number).primary(),
		open("delete", say("Delete it"), sureToDelete(p)).key("d"),
	)
	return q, nil
}

type sureToDelete struct{ Number int }

func (d sureToDelete) ask(s host.Snapshot) (Question, error) {
	g, err := pastGame(s, d.Number)
	if err != nil {
		return Question{}, err
	}
	q := confirmation(SureToDelete, say("Delete it for good?"), do(say("Yes, delete it"), host.Delete, d.Number, "yes"))
	q.explain(PastGame(g), say("Every game in it goes, with the score. This cannot be undone."))
	return q, nil
}

// Story retells every game in a file.
func Story(g game.State) (lines []phrase.Phrase) {
	for _, m := range g.Matches() {
		switch names := m.WinnerNames(); {
		case m.Winner == nil && g.Unplayed():
		case m.Winner == nil:
			lines = append(lines, say("Unfinished, in round %d.", m.Round))
		case names.IsZero():
			lines = append(lines, say("%s.", m.Victory))
		default:
			lines = append(lines, say("%s: %s.", m.Victory, names))
		}
		lines = append(lines, m.Story...)
	}
	return lines
}
