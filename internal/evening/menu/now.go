package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// Now returns the question that the evening waits on.
func Now(s host.Snapshot) Question {
	q := now(s).keyed()
	if !s.Told.IsZero() {
		q.Lead = append(q.Lead, s.Told)
	}
	q.Lead = append(q.Lead, News(s)...)
	return q
}

// News is what the whole table should hear before its next question.
func News(s host.Snapshot) []phrase.Phrase {
	if s.Activity != host.AtTable {
		return nil
	}
	news := s.Game.News()
	if s.Public().Phase == rules.Victim {
		news = append(news, say("Now the night's victim shows their card."))
	}
	return news
}

func now(s host.Snapshot) Question {
	switch s.Activity {
	case host.SoundCheck:
		return askSoundCheck(s)
	case host.Hearing:
		return askHeard(s)
	case host.SheetCheck:
		return askSheetCheck(s)
	case host.InLobby:
		return askLobby(s)
	case host.Guiding:
		return askGuide(s)
	default:
		return askAtTable(s)
	}
}

func askAtTable(s host.Snapshot) Question {
	g := s.Game
	phase := g.Public().Phase
	whose, swapDue := s.SwapDue()
	_, nightIsNext := g.NextNight()
	switch {
	case swapDue && (s.Activity == host.EyesShut || phase == rules.Dawn):
		return askAnySwap(g.Public().Deck, whose)
	case s.Activity == host.EyesShut:
		return Question{Text: say("Night %d", g.Public().Round)}
	case nightIsNext:
		return askNight(s)
	case phase == rules.Over:
		return askEnding(s)
	case phase == rules.Banishment || phase == rules.Victim:
		return askCard(g, game.Reveal, g.Table().Awaited())
	default:
		return askMove(g.Table())
	}
}

// Awaited says what the whole table waits for.
func Awaited(g *game.State) phrase.Phrase {
	if g == nil {
		return say("The guests are arriving")
	}
	if night, isNext := g.NextNight(); isNext {
		return say("Night %d is about to fall", night.Round)
	}
	return awaited(g.Table())
}

func awaited(t rules.Table) phrase.Phrase {
	switch t.Phase() {
	case rules.Dawn:
		return say("Who has the skull?")
	case rules.Day:
		return say("Who is banished?")
	case rules.Banishment, rules.Victim:
		return say("What is %s's card?", t.Player(t.Awaited()).Name)
	case rules.LastPick:
		return say("Whom does %s take along?", t.Player(t.Awaited()).Name)
	default:
		return game.Victory(t.Winner(), t.Deck())
	}
}
