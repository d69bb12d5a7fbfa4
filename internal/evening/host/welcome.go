package host

import (
	"deceivers/internal/evening/settings"
	"deceivers/internal/scene"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A WelcomeStep follows [Welcome].
type WelcomeStep string

// The steps. Each of the last three ends the first run.
const (
	WelcomeListen WelcomeStep = "listen" // plays the sound check
	WelcomeSheet  WelcomeStep = "sheet"  // asks about the character sheet
	WelcomeCalls  WelcomeStep = "calls"  // only calls each role
	WelcomeFill   WelcomeStep = "fill"
	WelcomeDone   WelcomeStep = "done"
)

var welcomeSteps = []WelcomeStep{WelcomeListen, WelcomeSheet, WelcomeCalls, WelcomeFill, WelcomeDone}

func (e *evening) beginFirstRun() {
	e.firstRun = true
	e.activity = SheetCheck
	if e.snapshot().Audible() {
		e.activity = SoundCheck
	}
}

func planWelcome(from Snapshot, typed string) (action, error) {
	step, err := words.Choose(say("step"), typed, welcomeSteps)
	if err != nil {
		return nil, err
	}
	changes := settings.Settings{Welcomed: true}.Only(settings.Welcomed)
	if step == WelcomeCalls {
		changes = settings.Merge(changes, settings.Settings{Wording: narrator.Calls}.Only(settings.Wording))
	}
	finish, err := planChoice(from, changes)
	if err != nil {
		return nil, err
	}
	return func(e *evening) (result, error) { return result{}, e.welcome(step, finish) }, nil
}

func (e *evening) welcome(step WelcomeStep, finish change) error {
	switch {
	case e.activity == EyesShut:
		return errNightPlaying
	case step == WelcomeListen:
		e.activity = Hearing
		e.narrate(e.moment(scene.SoundCheck))
	case step == WelcomeSheet:
		e.stopNarration()
		e.activity = SheetCheck
	default:
		if err := finish(e); err != nil {
			return err
		}
		e.stopNarration()
		e.awaitEntry()
	}
	return nil
}
