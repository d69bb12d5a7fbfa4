package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// moreMenu has what is seldom needed in a game.
type moreMenu struct{}

func (moreMenu) ask(s host.Snapshot) (Question, error) {
	g := s.Game
	if g == nil {
		return Question{}, host.ErrStale
	}
	q := Question{ID: More, Text: say("More")}
	if _, last := g.Last(); !last.IsZero() {
		q.explain(say("Last entry: %s", last))
	}
	offerIf := func(possible bool, c Choice) {
		if possible {
			q.offer(c)
		}
	}
	q.offer(open("rename", say("Correct a name"), whoIsMisnamed{}))
	offerIf(saysNames(s), openAllNames(g.Table().Names()))
	offerIf(leavers(g) != nil, open("leave", say("A player goes home"), whoLeaves{}))
	offerIf(g.Table().Phase() == rules.Day, open("spare", say("A player is spared by an ability"), whoIsSpared{}))
	q.offer(open("note", say("A private note on a seat"), whoseNote{}))
	q.Choices = askable(s, q.Choices...)

	offerIf(g.Votes() != nil && !s.VotesHidden(), open("votes", say("Earlier votes"), earlierVotes{}))
	offerIf(len(g.Score()) > 0, open("score", say("The evening's score"), eveningScore{}))
	offerIf(len(g.Score()) > 0 && !g.UnderWay(), endEvening())
	offerIf(ResultOf(*g) != nil, openResult())
	offerIf(g.Timer.On(), do(say("Stop the timer"), host.StopTimer()))

	var again Step = sureToDeal{}
	if _, home := g.Staying(); home != nil {
		again = startingRoster(s)
	}
	q.offer(
		openTitle(g),
		open("settings", say("Settings"), settingsMenu{}),
		open("deal again", say("Deal again (a rematch, or after a misdeal)"), again),
		do(say("Back to the lobby"), host.GoToLobby()),
	)
	return q, nil
}

// sureToDeal comes before a rematch that may drop something. Without Names, it is of the same players.
type sureToDeal struct{ Names []string }

func (d sureToDeal) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	q := confirmation(
		SureToDeal,
		say("Deal again?"),
		enter(say("Yes, deal again"), game.OfRematch(d.Names...)),
	)
	if s.Game.UnderWay() {
		q.explain(say("This game is left unfinished, and is not scored."))
	}
	if s.Game.HasSecrets() {
		q.explain(say("The deal and the notes on record are dropped."))
	}
	q.explain(say("Undo takes it back."))
	return q, nil
}

type earlierVotes struct{}

func (earlierVotes) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	return Question{ID: LookUp, Text: say("Earlier votes"), Parts: Parts{Story: EarlierVotes(s)}}, nil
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

type eveningScore struct{}

func (eveningScore) ask(s host.Snapshot) (Question, error) {
	if s.Game == nil {
		return Question{}, host.ErrStale
	}
	return Question{ID: LookUp, Text: say("The evening's score"), Parts: Parts{Standings: s.Game.Score()}}, nil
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
