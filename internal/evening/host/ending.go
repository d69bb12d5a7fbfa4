package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/rules"
)

// storySkip follows [Story].
const storySkip = "skip"

// A Finale is how far the screens have got with a game that is over. They follow the narrator, or a tap.
type Finale string

// The parts of it, in order.
const (
	Cheer     Finale = "cheer"
	Retelling Finale = "story"
	Paperwork Finale = "score"
)

var errNotOver = problem.NotNow.Errorf("not now: the story is told once the game has ended")

// ShowFinale turns the screens to a part of the ending.
func ShowFinale(finale Finale) Command {
	return command(afterTheEnd(func(e *evening) { e.finale = finale }), Ending, finale)
}

func afterTheEnd(do func(*evening)) planner {
	return quick(func(e *evening) error {
		if e.snapshot().Public().Phase != rules.Over {
			return errNotOver
		}
		do(e)
		return nil
	})
}

// advanceFinale follows the end of the narration. Without names there is no paperwork.
func (e *evening) advanceFinale() {
	if e.finale == Cheer || !e.game.Named() {
		e.finale = Retelling
	} else {
		e.finale = Paperwork
	}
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

// TellingStory reports whether a game's ending is being narrated.
func (s Snapshot) TellingStory() bool {
	return s.Show != nil && s.Public().Phase == rules.Over && len(s.Show.Timeline.Moment.Story) > 0 &&
		s.Show.Scene() != scene.GameWinners && s.Show.Scene() != scene.GoodNight
}

// TellStory has the game's story told again.
func TellStory() Command { return command(afterTheEnd((*evening).tellStory), Story) }

func (e *evening) tellStory() {
	e.finale = Retelling
	e.narrate(e.moment(scene.GameStory))
}

// SkipStory has no more of it told.
func SkipStory() Command { return command(afterTheEnd((*evening).skipStory), Story, storySkip) }

func (e *evening) skipStory() {
	if e.snapshot().TellingStory() {
		e.finale = Retelling // even from the cheer, what follows is what follows the story
		e.showEnded(nil)
	}
}

// SayGoodNight changes nothing in the game, so a table can always have one more.
func SayGoodNight() Command { return command(planned((*evening).sayGoodNight), GoodNight) }

func (e *evening) sayGoodNight() (result, error) {
	if e.game == nil || len(e.game.Score()) == 0 {
		return result{}, problem.NotNow.Errorf("not now: no game has been finished yet")
	}
	m := e.moment(scene.GoodNight)
	if m.EyesShut {
		return result{}, problem.NotNow.Errorf("not now: a night is under way")
	}
	e.narrate(m)
	return result{told: say("%s", phrase.Sentences(e.game.Honours()))}, nil
}
