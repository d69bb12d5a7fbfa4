package host

import (
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/words"
	"deceivers/rules"
)

// Skip follows [Story].
const Skip = "skip"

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
		return problem.NotNow.Errorf("not now: the story is told once the game has ended")
	case how == "":
		e.narrate(e.moment(scene.GameStory))
	case e.snapshot().TellingStory():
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
