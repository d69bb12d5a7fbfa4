package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

// Extras starts a command that is never finished: it only opens the More menu.
const Extras game.Verb = "more"

// Now returns the question that the evening waits on.
func Now(s host.Snapshot) Question { return now(s).keyed() }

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
	switch g, phase := s.Game, s.Public().Phase; {
	case g.Secrets().SwapDue(g.Table()) && (s.Activity == host.EyesShut || phase == rules.Dawn):
		return askAnySwap()
	case s.Activity == host.EyesShut:
		return Question{}
	case phase == rules.Night:
		return askNight(s)
	case phase == rules.Over:
		return askEnding(g)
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
	case verb == host.Send:
		return askOutlet(s), nil
	case verb == host.Guide:
		return Question{ID: Players, Text: say("How many are playing?"), Choices: numbers(s, command(host.Guide, "for"))}, nil
	case verb == host.NewGame:
		return askNames(s, rest)
	case s.Game == nil:
		return Question{}, host.ErrStale
	case verb == Extras:
		return askMore(s.Game), nil
	default:
		given, err := game.Words(rest)
		if err != nil {
			return Question{}, err
		}
		return askEntry(s.Game, verb, partial, given)
	}
}
