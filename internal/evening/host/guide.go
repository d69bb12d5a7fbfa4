package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
)

// What may follow [Guide], besides a step's number.
const (
	guideFor  = "for" // and a number of players
	guideDone = "done"
)

var errNoGuide = problem.NotNow.Errorf("the guide belongs before a game's first night")

// guideScenes has what is said at each step. The question about the box is only read.
var guideScenes = map[game.GuideStep]scene.ID{
	game.GuideAim:       scene.Story,
	game.GuideCards:     scene.PickCards,
	game.GuideCentre:    scene.LayCentre,
	game.GuideDeal:      scene.DealCards,
	game.GuideNight:     scene.TeachNight,
	game.GuideRehearsal: scene.Practice,
	game.GuideNewcomer:  scene.Newcomer,
}

// GuideNewGame starts a game without names, at the guide's first step.
func GuideNewGame(players int) Command {
	start := func(e *evening) error {
		if err := e.create(nil, players); err != nil {
			return err
		}
		return e.openGuide(game.GuideBox)
	}
	return command(quick(start), Guide, guideFor, players)
}

// CloseGuide ends the teaching, before the first night or during the game.
func CloseGuide() Command { return command(quick((*evening).closeGuide), Guide, guideDone) }

func (e *evening) closeGuide() error {
	if e.game == nil {
		return errNoGame
	}
	if e.activity == EyesShut {
		return errNightPlaying
	}
	timerHasWaited := e.game.LearningSides()
	if err := e.game.SetGuideStep(game.NoGuide); err != nil {
		return err
	}
	e.stopNarration()
	e.awaitEntry()
	if timerHasWaited {
		e.startDaysTimer()
		e.updateDiscussion()
	}
	return nil
}

// OpenGuide goes to one of the steps. That about the box is passed over once it has been answered.
func OpenGuide(step game.GuideStep) Command {
	return command(quick(func(e *evening) error { return e.openGuide(step) }), Guide, step)
}

func (e *evening) openGuide(step game.GuideStep) error {
	if e.game == nil || !e.game.AtStart() {
		return errNoGuide
	}
	if step == game.GuideBox && e.stage.BoxIsAnswered() {
		step = game.GuideAim
	}
	if err := e.game.SetGuideStep(step); err != nil {
		return err
	}
	e.activity = Guiding
	e.stopNarration()
	if id, isSpoken := guideScenes[step]; isSpoken {
		e.narrate(e.moment(id))
	}
	return nil
}

// beginFirstTalk follows the screen of the sides. The timer has waited for it.
func (e *evening) beginFirstTalk() error {
	if err := e.game.CallVote(false); err != nil {
		return err
	}
	e.narrateNext(e.moment(scene.TeachTalk))
	e.startDaysTimer()
	e.updateDiscussion()
	return nil
}
