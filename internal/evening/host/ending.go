package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/narrator"
	"deceivers/rules"
)

// storySkip follows [Story].
const storySkip = "skip"

// A Finale is how far the screens have got with a game that is over. They follow the narrator, or a tap.
type Finale string

// The parts of it, in order. The cheer comes again, with the winners, once they have been settled.
const (
	Cheer     Finale = "cheer"
	Settling  Finale = "cards"
	Retelling Finale = "story"
	Paperwork Finale = "score"
	Farewell  Finale = "awards" // of the evening, which may have a rematch dealt
)

// An ending is what the table has had of one.
type ending struct {
	finale      Finale
	isPastStory bool // it has been told, or passed over
}

func (e *ending) turnTo(finale Finale) {
	e.finale = finale
	e.isPastStory = e.isPastStory || finale == Retelling || finale == Paperwork
}

// endingOf is where a game takes its ending up, when it is opened or an undo comes back to it.
func endingOf(g game.State) ending {
	_, isOpen := g.Unsettled()
	switch {
	case !g.PastTheEnd():
		return ending{finale: Cheer}
	case isOpen:
		return ending{finale: Settling}
	default:
		return ending{finale: Paperwork, isPastStory: true}
	}
}

// followEntry turns the screens after a public entry.
func (e *evening) followEntry(out game.Outcome, answer narrator.Moment) {
	_, isOpen := e.game.Unsettled()
	isCard := out.Verb == game.Reveal || out.Verb == game.Centre
	switch {
	case out.Before.Phase != rules.Over && out.Verb == game.Undo:
		e.ending = endingOf(e.game.State)
	case out.Before.Phase != rules.Over, e.game.Public().Phase != rules.Over:
		e.ending = ending{finale: Cheer}
	case !isCard && out.Verb != game.Undo && out.Verb != game.Redo: // it changes nothing about who has won
	case isOpen:
		e.ending.turnTo(Settling)
	case scene.ID(answer.Scene) == scene.Settled && !e.ending.isPastStory:
		e.ending.turnTo(Cheer)
	default:
		e.ending.turnTo(Paperwork)
	}
}

// followNarration turns them when the narrator has come to the end of a verdict or a story.
func (e *evening) followNarration(now Snapshot) {
	wasEnding := now.Show != nil && now.Show.Timeline.Moment.Story != nil && now.Show.Scene() != scene.GameWinners
	if !wasEnding || e.outputs.next != nil {
		return
	}
	_, isOpen := e.game.Unsettled()
	switch {
	case e.ending.finale == Cheer && isOpen:
		e.ending.turnTo(Settling)
	case e.ending.finale == Cheer:
		e.ending.turnTo(Retelling)
	case e.ending.finale == Retelling:
		e.ending.turnTo(Paperwork)
	}
}

var errNotOver = problem.NotNow.Errorf("not now: the story is told once the game has ended")

// ShowFinale turns the screens to a part of the ending. The score cuts the story short.
func ShowFinale(finale Finale) Command {
	turn := func(e *evening) error {
		now := e.snapshot()
		if now.Public().Phase != rules.Over && now.Finale != Farewell {
			return errNotOver
		}
		if finale == Paperwork && now.tellsOfEvents() {
			e.stopNarration()
		}
		e.ending.turnTo(finale)
		return nil
	}
	return command(quick(turn), Ending, finale)
}

// tellsOfEvents reports whether what is being narrated has a story or awards in it.
func (s Snapshot) tellsOfEvents() bool {
	return s.Show != nil && slices.ContainsFunc(s.Show.Timeline.Cues, func(c narrator.Cue) bool { return c.OfEvent })
}

// TellStory shows the game's story, and has it told from its start.
func TellStory() Command { return command(quick((*evening).tellStory), Story) }

func (e *evening) tellStory() error {
	if e.snapshot().Public().Phase != rules.Over {
		return errNotOver
	}
	e.ending.turnTo(Retelling)
	e.narrate(e.moment(scene.GameStory))
	return nil
}

// SetTitle names the evening. An empty title is none.
func SetTitle(title string) Command {
	set := quick(func(e *evening) error {
		if e.game == nil {
			return errNoGame
		}
		return e.game.SetTitle(title)
	})
	if title == "" {
		return command(set, Title)
	}
	return command(set, Title, game.InQuotes(title))
}

// SayGoodNight changes nothing in the game, so a table can always have one more.
func SayGoodNight() Command { return command(planned((*evening).sayGoodNight), GoodNight) }

func (e *evening) sayGoodNight() (result, error) {
	if e.game == nil || !e.game.HasScore() {
		return result{}, problem.NotNow.Errorf("not now: no game has been finished yet")
	}
	m := e.moment(scene.GoodNight)
	if m.EyesShut {
		return result{}, problem.NotNow.Errorf("not now: a night is under way")
	}
	e.ending.turnTo(Farewell)
	e.narrate(m)
	honours, champion := e.game.Honours()
	if !champion.IsZero() {
		honours = append(honours, champion)
	}
	return result{told: say("%s", phrase.Sentences(honours))}, nil
}
