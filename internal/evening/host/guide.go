package host

import (
	"deceivers/internal/problem"
	"deceivers/internal/scene"
)

// What may follow [Guide], besides a step's number.
const (
	guideFor  = "for" // and a number of players
	guideDone = "done"
)

var errNoGuide = problem.NotNow.Errorf("the guide belongs before a game's first night")

// GuideNewGame starts a game without names, at the guide's first step.
func GuideNewGame(players int) Command {
	start := func(e *evening) error {
		if err := e.create(nil, players); err != nil {
			return err
		}
		return e.openGuide(1)
	}
	return command(quick(start), Guide, guideFor, players)
}

// CloseGuide goes on to the first night.
func CloseGuide() Command { return command(quick((*evening).closeGuide), Guide, guideDone) }

func (e *evening) closeGuide() error {
	if e.game == nil || !e.game.AtStart() {
		return errNoGuide
	}
	e.stopNarration()
	e.awaitEntry()
	return nil
}

// OpenGuide goes to one of the steps of [scene.Guide], counted from 1.
func OpenGuide(step int) Command {
	return command(quick(func(e *evening) error { return e.openGuide(step) }), Guide, step)
}

func (e *evening) openGuide(step int) error {
	if e.game == nil || !e.game.AtStart() {
		return errNoGuide
	}
	if err := e.game.SetGuideStep(step); err != nil {
		return err
	}
	e.activity = Guiding
	e.narrate(e.moment(scene.Guide[step-1]))
	return nil
}
