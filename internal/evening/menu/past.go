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
	evening := when(last)
	if g.Title != "" {
		evening = say("%s (%s)", g.Title, evening)
	}
	if len(matches) > 1 {
		return say("%s, %d games: %s", evening, len(matches), last.Who())
	}
	return say("%s: %s", evening, last.Who())
}

type pastGames struct{}

func (pastGames) ask(s host.Snapshot) (Question, error) {
	past := s.Past()
	q := Question{ID: PastGames, Text: say("Past games")}
	q.explain(aboutUnreadable(past.Unreadable)...)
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
	if ResultOf(g) != nil {
		q.offer(openResult(p.Number).key("c"))
	}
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
		if m.Winner != nil {
			lines = append(lines, outcome(m))
		} else if !g.Unplayed() {
			lines = append(lines, say("Unfinished, in round %d.", m.Reached))
		}
		lines = append(lines, m.Story...)
	}
	return lines
}

func outcome(finished game.Match) phrase.Phrase {
	if names := finished.WinnerNames(); !names.IsZero() {
		return say("%s: %s.", finished.Victory, names)
	}
	return say("%s.", finished.Victory)
}

func aboutUnreadable(errs []error) []phrase.Phrase {
	if errs == nil {
		return nil
	}
	return []phrase.Phrase{say("Files that cannot be read: %d. The first: %v", len(errs), errs[0])}
}

// regulars is everybody's record over all the saved evenings.
type regulars struct{}

func openRegulars() Choice { return open("regulars", say("The regulars"), regulars{}) }

func (regulars) ask(s host.Snapshot) (Question, error) {
	all := s.Regulars()
	q := Question{ID: LookUp, Text: say("The regulars"), Regulars: all.People}
	if len(all.People) == 0 {
		q.explain(say("No game with names has been finished yet."))
	} else {
		q.explain(say("Games won, over every saved evening. A game is unknown if its cards were not all entered."))
	}
	q.explain(aboutUnreadable(all.Unreadable)...)
	return q, nil
}

// RegularLines spells those records out.
func RegularLines(people []game.Regular) (lines []phrase.Phrase) {
	for _, person := range people {
		lines = append(lines, person.Lines()...)
	}
	if lines == nil {
		return []phrase.Phrase{say("No game with names has been finished yet.")}
	}
	return lines
}
