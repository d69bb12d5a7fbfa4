package host

import (
	"strconv"

	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/words"
)

// What may follow [Guide], besides a step's number.
const (
	GuideFor  = "for" // and a number of players
	GuideDone = "done"
)

func (e *evening) guide(typed string) error {
	if word, players := words.Cut(typed); word == GuideFor {
		if err := e.newNameless(players); err != nil {
			return err
		}
		return e.openGuide(1)
	}
	if e.game == nil || !e.game.AtStart() {
		return problem.NotNow.Errorf("the guide belongs before a game's first night")
	}
	if words.Fold(typed) == GuideDone {
		e.stopNarration()
		e.awaitEntry()
		return nil
	}
	step, err := strconv.Atoi(typed)
	if err != nil || step < 1 || step > len(scene.Guide) {
		return problem.BadInput.Errorf("the guide's steps run from 1 to %d", len(scene.Guide))
	}
	return e.openGuide(step)
}

func (e *evening) openGuide(step int) error {
	if err := e.game.SetGuideStep(step); err != nil {
		return err
	}
	e.activity = Guiding
	e.narrate(e.moment(scene.Guide[step-1]))
	return nil
}
