package host

import (
	"strconv"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// GuideScenes are the guide's steps, in order.
var GuideScenes = []string{
	"story",
	"sides",
	"pick-cards",
	"lay-centre",
	"deal-cards",
	"practice",
	"teach-talk",
	"teach-vote",
	"teach-banishment",
}

func (e *evening) guide(typed string) error {
	if word, players := words.Cut(typed); word == "for" {
		if err := e.newNameless(players); err != nil {
			return err
		}
		typed = "1"
	}
	step, err := strconv.Atoi(typed)
	switch {
	case e.game == nil || !e.game.AtStart():
		return problem.BadInput.Errorf("the guide belongs before a game's first night")
	case words.Fold(typed) == "done":
		e.rest()
	case err != nil || step < 1 || step > len(GuideScenes):
		return problem.BadInput.Errorf("the guide's steps run from 1 to %d", len(GuideScenes))
	default:
		e.activity = Guiding
		e.step = step
		e.narrate(narrator.Moment{Scene: GuideScenes[step-1]})
	}
	return nil
}

func planWelcome(from Snapshot, typed string) (order, error) {
	step, err := words.Choose(phrase.New("step"), typed, []string{"listen", "sheet", "calls", "fill", "done"})
	if err != nil {
		return nil, err
	}
	changes := settings.Settings{settings.Welcomed: "yes"}
	if step == "calls" {
		changes[settings.Wording] = string(narrator.Calls)
	}
	change, err := planChange(from, changes)
	return func(e *evening) (done, error) {
		switch {
		case e.activity == EyesShut:
			return done{}, problem.BadInput.Errorf("not now: the night is playing")
		case step == "listen":
			e.activity = Hearing
			e.narrate(narrator.Moment{Scene: "sound-check"})
		case step == "sheet":
			e.hush()
			e.activity = SheetCheck
		default:
			if err := change(e); err != nil {
				return done{}, err
			}
			e.rest()
		}
		return done{}, nil
	}, err
}
