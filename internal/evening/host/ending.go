package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/words"
	"deceivers/rules"
)

// Skip follows [Story].
const Skip = "skip"

// A Finale is how far the screens have got with a game that is over. They follow the narrator, or a tap.
type Finale string

// The parts of it, in order.
const (
	Cheer     Finale = "cheer"
	Retelling Finale = "story"
	Paperwork Finale = "score"
)

var errNotOver = problem.NotNow.Errorf("not now: the story is told once the game has ended")

func (e *evening) showFinale(typed string) error {
	finale, err := words.Choose(say("part of the ending"), typed, []Finale{Cheer, Retelling, Paperwork})
	if err != nil {
		return err
	}
	if e.snapshot().Public().Phase != rules.Over {
		return errNotOver
	}
	e.finale = finale
	return nil
}

// advanceFinale follows the end of the narration. Without names there is no paperwork.
func (e *evening) advanceFinale() {
	if e.finale == Cheer || !e.game.Named() {
		e.finale = Retelling
	} else {
		e.finale = Paperwork
	}
}

func (e *evening) setTitle(typed string) error {
	if e.game == nil {
		return errNoGame
	}
	if quoted, _ := game.Words(typed); len(quoted) == 1 && quoted[0].Quoted {
		typed = quoted[0].Text
	}
	return e.game.SetTitle(typed)
}

// TellingStory reports whether a game's ending is being narrated.
func (s Snapshot) TellingStory() bool {
	return s.Show != nil && s.Public().Phase == rules.Over && len(s.Show.Timeline.Moment.Story) > 0 &&
		s.Show.Scene() != scene.GameWinners && s.Show.Scene() != scene.GoodNight
}

func (e *evening) story(typed string) error {
	how := words.Fold(typed)
	switch {
	case how != "" && how != Skip:
		return problem.BadInput.Errorf("write story or story skip")
	case e.snapshot().Public().Phase != rules.Over:
		return errNotOver
	case how == "":
		e.finale = Retelling
		e.narrate(e.moment(scene.GameStory))
	case e.snapshot().TellingStory():
		e.finale = Retelling // even from the cheer, what follows is what follows the story
		e.showEnded(nil)
	}
	return nil
}

// planGoodNight changes nothing in the game, so a table can always have one more.
func planGoodNight(Snapshot, string) (action, error) {
	return func(e *evening) (result, error) {
		if e.game == nil || len(e.game.Score()) == 0 {
			return result{}, problem.NotNow.Errorf("not now: no game has been finished yet")
		}
		m := e.moment(scene.GoodNight)
		if m.EyesShut {
			return result{}, problem.NotNow.Errorf("not now: a night is under way")
		}
		e.narrate(m)
		return result{told: say("%s", phrase.Sentences(e.game.Honours()))}, nil
	}, nil
}
