package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
)

// moreMenu has what only some games need, and that the screen under it does not offer.
type moreMenu struct{}

func openMore() Choice { return open("more", say("More"), moreMenu{}).key("m") }

func (moreMenu) ask(s host.Snapshot) (Question, error) {
	g := s.Game
	if g == nil {
		return askMoreInLobby(s), nil
	}
	beneath := Now(s)
	q := Question{ID: More, Text: say("More")}
	if _, last := g.Last(); !last.IsZero() {
		q.explain(say("Last entry: %s", last))
	}
	offerIf := func(possible bool, c Choice) {
		if possible {
			q.offer(c)
		}
	}
	offerIf(g.Timer.Left() > 0 && g.Timer.Paused == 0, do(say("Pause the timer"), host.PauseTimer()).key("p"))
	offerIf(g.Timer.On(), do(say("Stop the timer"), host.StopTimer()).key("x"))
	offerIf(
		g.Votes() != nil && !s.VotesHidden(),
		open("votes", say("Earlier votes and claims"), earlierVotes{}).key("o"),
	)
	offerIf(g.HasScore() && beneath.ID != Ending, open("score", say("The evening's score"), eveningScore{}).key("c"))
	q.offer(askable(s,
		open("tick", say("Tick off a card that was shown"), tickingOff{}).key("t"),
		open("heads", say("Correct the count of heads"), headCount{}).key("h"),
		open("rename", say("Correct a name"), whoIsMisnamed{}).key("n"),
		open("leave", say("A player goes home"), whoLeaves{}).key("g"),
		open("spare", say("A player is spared by an ability"), whoIsSpared{}).key("a"),
		open("note", say("A private note on a seat"), whoseNote{}).key("w"),
	)...)
	if saysNames(s) {
		q.offer(askable(s, openAllNames(g.Table().Names()))...)
	}
	offerIf(beneath.ID == Ready && g.AtStart(), teachGame())
	offerIf(beneath.ID == Ready && g.AtStart(), teachNewcomer())
	offerIf(g.GuideStep != game.NoGuide && g.UnderWay(), stopTeaching())
	offerIf(g.HasScore() && !g.UnderWay() && beneath.ID != GoodNight, endEvening())
	offerIf(ResultOf(*g) != nil, openResult())

	var again Step = sureToDeal{}
	if _, home := g.Staying(); home != nil {
		again = startingRoster(s)
	}
	q.offer(
		openTitle(g),
		open("settings", say("Settings"), settingsMenu{}).key("s"),
		open("deal again", say("Deal again (a rematch, or after a misdeal)"), again),
		backToLobby().key("l"),
	)
	q.Choices = slices.DeleteFunc(q.Choices, func(c Choice) bool {
		return slices.ContainsFunc(beneath.Choices, func(other Choice) bool { return other.ID == c.ID })
	})
	return q, nil
}

func backToLobby() Choice { return do(say("Back to the lobby"), host.GoToLobby()) }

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
	return Question{ID: LookUp, Text: say("Earlier votes and claims"), Parts: Parts{Story: EarlierVotes(s)}}, nil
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
	q := Question{ID: LookUp, Text: say("The evening's score"), Selected: NoChoice}
	q.Parts.Standings = s.Game.Score()
	offerToSettle(&q, s.Game)
	return q, nil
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
