package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
)

type pastGames struct{}

func (pastGames) ask(s host.Snapshot) (Question, error) {
	past := s.Past()
	q := Question{ID: PastGames, Text: say("Past games")}
	q.tellOfBin(s)
	q.explain(aboutUnreadable(past.Unreadable)...)
	for _, thing := range s.Binned {
		q.offer(bringBack(say("Bring it back"), thing).key("b"))
	}
	for _, evening := range past.Evenings {
		q.offer(open("past "+evening.ID, evening.Phrase(), pastEvening{evening.ID}))
	}
	if past.Older() > 0 {
		q.offer(do(say("Older games (%d more)", past.Older()), host.ListOlder()).then(Stay).key("o"))
	}
	return q, nil
}

// pastEvening closes if its evening has gone.
type pastEvening struct{ ID string }

func (p pastEvening) ask(s host.Snapshot) (Question, error) {
	g, err := s.Evening(p.ID)
	if err != nil {
		return Question{}, host.ErrStale
	}
	q := Question{ID: PastEvening, Text: say("A past evening"), Parts: Parts{Standings: g.Score(), Story: Story(g)}}
	q.explain(g.Summary().Phrase())
	q.offer(
		do(say("Reopen it"), host.ReopenEvening(g.Summary())).primary(),
		do(say("Delete it"), host.DeleteEvening(g.Summary())).thenAsk(pastGames{}).key("d"),
	)
	if ResultOf(g) != nil {
		q.offer(open("result", say("Share the result"), result(p)).key("c"))
	}
	if g.HasScore() {
		q.offer(openLogging(p.ID))
	}
	return q, nil
}

// Story retells every game in a file.
func Story(g game.State) (lines []phrase.Phrase) {
	for m := range g.EachMatch {
		if m.Winner != nil {
			lines = append(lines, outcome(m))
		} else if !g.Unplayed() {
			lines = append(lines, say("Unfinished, in round %d.", m.Round))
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
