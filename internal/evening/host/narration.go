package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/player"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

const nightScene = string(rules.Night)

func planNight(from Snapshot, how string) (order, error) {
	how = words.Fold(how)
	if how != "" && how != "again" && how != "fresh" {
		return nil, problem.BadInput.Errorf("write night, night again or night fresh")
	}
	if from.probed != nil {
		<-from.probed // or the night would go to a speaker that has just failed
	}
	return func(e *evening) (done, error) { return done{}, e.dusk(how) }, nil
}

func (e *evening) dusk(how string) error {
	switch {
	case e.performer.Outlet == settings.Mute || e.snapshot().Public().Phase != rules.Night:
		return e.dawn("") // outside the night, this gives the game's own refusal
	case e.activity == EyesShut && how == "":
		return problem.BadInput.Errorf("the night is already playing")
	}
	acted := how != "fresh" && e.game.NightActed
	s, err := e.layOut(narrator.Moment{Scene: nightScene, Again: acted})
	if err == nil {
		err = e.game.BeginNight(acted)
	}
	if err != nil {
		return err
	}
	e.activity = EyesShut
	e.step = 0
	e.performer.Begin(s, e.finish)
	if !acted {
		e.performer.AtFirstTurn(func() {
			if err := e.game.BeginNight(true); err != nil {
				e.notice(phrase.Of(err))
			}
		})
	}
	return nil
}

func (e *evening) dawn(string) error {
	_, err := e.enter(string(game.Wake))
	return err
}

func (e *evening) pause(paused bool) error {
	if !e.performer.Pause(paused) {
		return problem.BadInput.Errorf("nothing is playing")
	}
	return nil
}

// narrate plays a scene that the game does not wait for.
func (e *evening) narrate(m narrator.Moment) {
	if e.performer.Outlet == settings.Mute {
		return
	}
	if s, err := e.layOut(m); err != nil {
		e.notice(phrase.Of(err))
	} else if len(s.Timeline.Cues) > 0 {
		e.performer.Begin(s, e.finish)
	}
}

func (e *evening) layOut(m narrator.Moment) (show.Show, error) {
	var seed uint64
	if g := e.game; g != nil {
		m.Table = g.Public()
		seed = g.Seed()
		if !g.Named() && g.Discussing() && m.Scene != nightScene {
			m.Table.Round = m.Table.Round - 1
			m.Table.Phase = rules.Day // it counts on to the next night at dawn
		}
	}
	return show.New(e.stage, e.performer.Outlet, m, seed)
}

func (e *evening) finish(err error) {
	night := e.activity == EyesShut
	if night && err == nil && !e.game.NightActed { // its page was frozen all the way through
		_ = e.game.BeginNight(true) // dawn reports a failure to save
	}
	if night {
		e.rest()
		e.turn++
	}
	if err != nil {
		e.notice(phrase.Of(err))
		e.probe()
	} else if night {
		if err := e.dawn(""); err != nil {
			e.notice(phrase.Of(err))
		}
	}
}

// probe looks for the speaker again. That takes seconds when its server is stalled, so the failure is told first.
func (e *evening) probe() {
	probed := make(chan struct{})
	find := e.house.FindSpeaker
	e.probed = probed
	go func() {
		defer close(probed)
		device, err := find()
		e.later(func(e *evening) bool {
			if e.performer.Outlet == settings.Speaker {
				e.useSpeaker(device, err)
			}
			return true
		})
	}()
}

// useSpeaker falls back to another outlet when no device was found.
func (e *evening) useSpeaker(device player.Device, err error) {
	e.performer.Outlet = settings.Speaker
	e.performer.Device = device
	if err == nil {
		return
	}
	e.performer.Outlet = e.house.Outlets[1]
	if e.performer.Outlet == settings.Browser {
		e.notice(say("%v, so the moderator's page plays the sound", err))
	} else {
		e.notice(say("%v, so someone who is not playing can read the captions aloud", err))
	}
}

func planOutlet(from Snapshot, typed string) (order, error) {
	outlet, err := words.Choose(phrase.New("place for sound"), typed, from.house.Outlets)
	var device player.Device
	if err == nil && outlet == settings.Speaker {
		device, err = from.house.FindSpeaker()
	}
	return func(e *evening) (done, error) {
		if outlet != e.performer.Outlet {
			e.hush()
		}
		e.performer.Outlet = outlet
		e.performer.Device = device
		e.remember(settings.Settings{settings.Sound: string(outlet)})
		return done{}, nil
	}, err
}
