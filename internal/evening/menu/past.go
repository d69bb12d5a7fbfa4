package menu

import (
	"strconv"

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

func askPast(s host.Snapshot, verb game.Verb, number string) (Question, error) {
	if number == "" {
		q := Question{ID: PastGames, Text: say("Past games")}
		for i, g := range s.Past {
			q.offer(Choice{Label: PastGame(g), Command: command(host.Games, i+1), More: true})
		}
		return q, nil
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > len(s.Past) {
		return Question{}, host.ErrStale
	}
	g := s.Past[n-1]
	if verb == host.Delete {
		q := Question{ID: SureToDelete, Text: say("Delete it for good?"), Selected: NoChoice}
		q.explain(PastGame(g), say("Every game in it goes, with the score. This cannot be undone."))
		q.offer(Choice{Label: say("Yes, delete it"), Command: command(host.Delete, n, "yes"), Key: "y"})
		return q, nil
	}
	q := Question{
		ID:        PastEvening,
		Text:      say("A past evening"),
		Detail:    []phrase.Phrase{PastGame(g)},
		Standings: g.Score(),
		Story:     Story(g),
	}
	q.offer(
		Choice{Label: say("Reopen it"), Command: command(host.Reopen, n), Primary: true},
		Choice{Label: say("Delete it"), Command: command(host.Delete, n), Key: "d", More: true})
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
