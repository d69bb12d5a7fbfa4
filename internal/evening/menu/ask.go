package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// Extras starts a command that is never finished: it only opens the More menu.
const Extras game.Verb = "more"

// Now returns the question that the evening waits on.
func Now(s host.Snapshot) Question {
	q := now(s).keyed()
	q.Lead = News(s)
	if !s.Told.IsZero() {
		q.Lead = append([]phrase.Phrase{s.Told}, q.Lead...)
	}
	return q
}

// News is what the whole table should hear before its next question.
func News(s host.Snapshot) (news []phrase.Phrase) {
	if s.Activity != host.AtTable {
		return nil
	}
	news = s.Game.News()
	if s.Public().Phase == rules.Victim {
		news = append(news, say("Now the night's victim shows their card."))
	}
	return news
}

func now(s host.Snapshot) Question {
	switch s.Activity {
	case host.SoundCheck, host.Hearing, host.SheetCheck:
		return askWelcome(s)
	case host.InLobby:
		return askLobby(s)
	case host.Guiding:
		return askGuide(s)
	case host.EyesShut, host.AtTable:
	}
	whose, swapDue := s.SwapDue()
	switch g, phase := s.Game, s.Public().Phase; {
	case swapDue && (s.Activity == host.EyesShut || phase == rules.Dawn):
		return askAnySwap(s.Public().Deck, whose)
	case s.Activity == host.EyesShut:
		return Question{Text: say("Night %d", s.Public().Round)}
	case phase == rules.Night:
		return askNight(s)
	case phase == rules.Over:
		return askEnding(s)
	case phase == rules.Banishment || phase == rules.Victim:
		return askCard(g, game.Reveal, g.Table().Awaited())
	default:
		return askMove(g.Table())
	}
}

// Ask returns the next question about a command that a choice left unfinished.
func Ask(s host.Snapshot, partial string) (Question, error) {
	q, err := ask(s, partial)
	return q.keyed(), err
}

func ask(s host.Snapshot, partial string) (Question, error) {
	switch verb, rest := game.Cut(partial); {
	case verb == host.Set:
		return askSet(s, rest), nil
	case verb == filling:
		return askAboutSheet(s, rest)
	case verb == host.Send:
		return askOutlet(s), nil
	case verb == host.Guide:
		return Question{
			ID:      Players,
			Text:    say("How many are playing?"),
			Choices: numbers(s, command(host.Guide, "for")),
		}, nil
	case verb == seating:
		return askRoster(s, rest)
	case verb == host.Games || verb == host.Delete:
		return askPast(s, verb, rest)
	case s.Game == nil:
		return Question{}, host.ErrStale
	case verb == Extras:
		return askMore(s), nil
	case verb == host.Votes:
		return Question{ID: LookUp, Text: say("Earlier votes"), Story: EarlierVotes(s)}, nil
	case verb == host.Score:
		return Question{ID: LookUp, Text: say("The evening's score"), Standings: s.Game.Score()}, nil
	default:
		given, err := game.Words(rest)
		if err != nil {
			return Question{}, err
		}
		if verb == pointing {
			return askFingers(s.Game.Table(), given)
		}
		return askEntry(s.Game, verb, partial, given)
	}
}
