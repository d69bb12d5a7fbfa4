package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

var errNoGame = problem.NotNow.Errorf("no game has begun: start one with new and the players' names")

// Enter puts an entry in the open game.
func Enter(entry game.Entry) Command {
	return Command{text: entry.String(), plan: planned(func(e *evening) (result, error) { return e.enter(entry) })}
}

// enter puts an entry in the game, then narrates what it did.
func (e *evening) enter(entry game.Entry) (result, error) {
	if e.game == nil {
		return result{}, errNoGame
	}
	return e.follow(e.game.Apply(entry, e.context()))
}

// enterLine is enter for an entry that was typed.
func (e *evening) enterLine(typed string) (result, error) {
	if e.game == nil {
		return result{}, errNoGame
	}
	return e.follow(e.game.Enter(typed, e.context()))
}

// insteadOfNight ends a game that has too few left for another, and otherwise gives the game's own refusal.
func (e *evening) insteadOfNight() error {
	if e.game == nil {
		return errNoGame
	}
	count, ends := e.game.LastCount()
	if !ends {
		return e.endNight()
	}
	_, err := e.enter(count)
	return err
}

func (e *evening) context() game.Context {
	return game.Context{
		Roles:     e.stage.Roles,
		MostSwaps: len(e.snapshot().swappers()),
		HouseDeck: e.stage.Settings.HouseDeck,
		And:       e.stage.Menus().And,
	}
}

// follow takes what the game made of an entry.
func (e *evening) follow(out game.Outcome, err error) (result, error) {
	if err != nil {
		return result{}, err
	}
	e.plays = e.env.plays()
	e.noticeSecret(out.Warning)
	if out.Verb == game.Swap || out.Verb == game.Murder {
		e.noticeSecret(e.game.Doubt(e.snapshot().night()))
	}
	if out.Secret {
		return result{text: string(out.Verb), told: out.Told, audience: Moderator}, nil
	}
	e.answer(out)
	r := result{text: out.Text, told: out.Told}
	r.corrected = correction{Correction: out.Renamed, isUndone: out.Verb == game.Undo}
	if out.Verb == game.Vote {
		r.text += " (" + string(voteResult(out.Move)) + ")"
	}
	return r, nil
}

// voteResult is how the line mode answers a vote.
func voteResult(m rules.Move) scene.ID {
	switch m.(type) {
	case rules.Banish:
		return scene.Banished
	case rules.Skip:
		return scene.Skipped
	default:
		return scene.Split
	}
}

// answer does what a public entry calls for. The narration carries on through one that changes nothing in the game.
func (e *evening) answer(out game.Outcome) {
	m, answered := e.game.Latest().Moment()
	m.Heard = e.heard().beforeLatest
	e.followEntry(out, m)
	if scene.ID(m.Scene) == scene.Settled && e.ending.isPastStory {
		m.Scene = string(scene.GameWinners)
	}
	isPaperwork := out.Before.Phase == rules.Over && slices.Contains(paperwork, out.Verb)
	wasOutAlready := out.Verb == game.Leave && out.Move == nil
	switch {
	case isPaperwork, wasOutAlready, out.Verb == game.Claim:
		if answered {
			e.narrateNext(m)
		}
	case !answered && slices.Contains(corrections, out.Verb): // whatever is playing goes on
		e.updateDiscussion()
	case e.activity == EyesShut && slippedAway(m):
		return // so does the night
	case out.Verb == game.Wake:
		morning, _ := e.morning()
		e.announce(out, morning)
	default:
		e.announce(out, m)
	}
}

// morning is what follows the night that has just ended, if anything does.
func (e *evening) morning() (narrator.Moment, bool) {
	m, follows := e.game.Latest().Morning()
	m.Heard = e.heard().beforeLatest
	return m, follows
}

// corrections have no scene, unless they end the game.
var corrections = []game.Verb{game.Rename, game.Shown, game.Alive, game.Settle}

// paperwork is what can be entered about a game that is over.
var paperwork = []game.Verb{game.Reveal, game.Centre, game.Leave}

// slippedAway reports a player who has gone home in the night, without ending the game.
func slippedAway(m narrator.Moment) bool {
	return scene.ID(m.Scene) == scene.Left && m.EyesShut && m.Table.Phase == rules.Night
}

// announce plays an entry's scene, if it has one, and begins or ends the discussion.
func (e *evening) announce(out game.Outcome, m narrator.Moment) {
	e.awaitEntry()
	carried := scripting.UntilNight
	if out.Verb == game.Leave && out.Before.Phase == m.Table.Phase { // what was asked for is still wanted
		carried = scripting.UntilAnswered
	}
	if m.Scene == "" || !e.narrateEntry(m, carried) {
		e.updateDiscussion() // first, or its music would start up for an instant
		e.outputs.stop()
	}
	if out.NewDay && !e.game.LearningSides() {
		e.startDaysTimer()
	}
	e.updateDiscussion()
}
