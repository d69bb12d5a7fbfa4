package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/scene"
)

// A WelcomeStep follows [Welcome].
type WelcomeStep string

// The steps. Each of the last four ends the first run.
const (
	WelcomeListen WelcomeStep = "listen" // plays the sound check
	WelcomeNoisy  WelcomeStep = "noisy"  // sets the room, and plays it
	WelcomeQuiet  WelcomeStep = "quiet"  // likewise
	WelcomeSheet  WelcomeStep = "sheet"  // asks about the character sheet
	WelcomeAgrees WelcomeStep = "agrees" // confirms it
	WelcomeCalls  WelcomeStep = "calls"  // only calls each role
	WelcomeFill   WelcomeStep = "fill"
	WelcomeDone   WelcomeStep = "done"
)

var welcomeSteps = []WelcomeStep{
	WelcomeListen, WelcomeNoisy, WelcomeQuiet, WelcomeSheet, WelcomeAgrees, WelcomeCalls, WelcomeFill, WelcomeDone,
}

func (e *evening) beginFirstRun() {
	e.firstRun = true
	e.activity = SheetCheck
	if e.snapshot().Audible() {
		e.activity = SoundCheck
	}
}

// WelcomeWith takes a step of the first run.
func WelcomeWith(step WelcomeStep) Command {
	return command(func(from Snapshot) (action, error) { return planWelcome(from, step) }, Welcome, step)
}

func planWelcome(from Snapshot, step WelcomeStep) (action, error) {
	choose, err := planChoice(from, step.choices(from))
	if err != nil {
		return nil, err
	}
	if step.choices(from).IsZero() {
		choose = func(*evening) error { return nil }
	}
	return func(e *evening) (result, error) { return result{}, e.welcome(step, choose) }, nil
}

// choices returns the settings that the step changes.
func (step WelcomeStep) choices(from Snapshot) settings.Choices {
	switch step {
	case WelcomeListen, WelcomeSheet:
		return settings.Choices{}
	case WelcomeNoisy:
		return settings.Settings{Room: settings.Noisy}.Only(settings.Room)
	case WelcomeQuiet:
		return settings.Settings{Room: settings.Quiet}.Only(settings.Room)
	case WelcomeAgrees:
		return settings.Settings{Welcomed: true, BoxAgrees: true}.Only(settings.Welcomed, settings.BoxAgrees)
	case WelcomeCalls:
		calls := from.Stage.OnlyCalls().String()
		return settings.Settings{Welcomed: true, Turns: calls}.Only(settings.Welcomed, settings.Turns)
	default:
		return settings.Settings{Welcomed: true}.Only(settings.Welcomed)
	}
}

func (e *evening) welcome(step WelcomeStep, choose change) error {
	if e.activity == EyesShut {
		return errNightPlaying
	}
	if err := choose(e); err != nil {
		return err
	}
	switch step {
	case WelcomeListen, WelcomeNoisy, WelcomeQuiet:
		e.activity = Hearing
		e.narrate(e.moment(scene.SoundCheck))
	case WelcomeSheet:
		e.stopNarration()
		e.activity = SheetCheck
	default:
		e.stopNarration()
		e.awaitEntry()
	}
	isAnswer := step == WelcomeAgrees || step == WelcomeCalls
	if isAnswer && e.activity == Guiding && e.game.GuideStep == game.GuideBox {
		return e.openGuide(game.GuideAim)
	}
	return nil
}
