package host

import (
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/scripting"
	"deceivers/internal/sound/player"
	"deceivers/narrator"
)

// outputs has one for each place that the narration can go to.
type outputs struct {
	outlet   settings.Outlet // the one in use
	speaker  show.Speaker
	browser  show.Browser
	prompter show.Prompter

	shows     int              // how many have been played
	answering bool             // the last of them is an entry's answer
	sampling  bool             // or a sample
	next      *narrator.Moment // follows it, unless it is cut off

	probed chan struct{} // closed once a failed speaker has been looked for again
}

func newOutputs(l listener) *outputs {
	return &outputs{
		speaker:  show.Speaker{Listener: l},
		browser:  show.Browser{FellSilent: l.pageFellSilent},
		prompter: show.Prompter{Listener: l},
	}
}

// current is the prompter under Mute too, which then is given no show.
func (o *outputs) current() show.Output {
	switch o.outlet {
	case settings.Speaker:
		return &o.speaker
	case settings.Browser:
		return &o.browser
	default:
		return &o.prompter
	}
}

func (o *outputs) play(s show.Show) {
	o.shows++
	s.ID = o.shows
	o.answering = false
	o.sampling = false
	o.next = nil
	o.current().Play(s)
}

func (o *outputs) stop() {
	o.next = nil
	o.current().Stop()
}

// carryInto leads a show with the instructions that it would cut off.
func (o *outputs) carryInto(s show.Show, least scripting.Until) show.Show {
	playing := o.current().Status().Show
	if playing == nil || !o.answering {
		return s
	}
	return s.After(*playing, least)
}

func (o *outputs) isPlaying(showID int) bool {
	now := o.current().Status().Show
	return now != nil && now.ID == showID
}

// useOutlet stops what was being said, and takes the discussion along.
func (e *evening) useOutlet(outlet settings.Outlet) {
	if outlet == e.outputs.outlet {
		return
	}
	e.outputs.current().Discuss(show.Discussion{})
	e.stopNarration()
	e.outputs.outlet = outlet
	e.outputs.current().Discuss(e.discussion.Discussion)
}

// chooseOutlet finds the evening's first one.
func (e *evening) chooseOutlet(asked settings.Outlet, config settings.Choices) error {
	usual := e.env.Outlets[0]
	outlet := config.Settings().Sound
	switch {
	case asked != "":
		outlet = asked
	case !slices.Contains(e.env.Outlets, outlet):
		outlet = usual
	case outlet == settings.Mute || outlet == settings.Prompter:
		e.notice(AboutSound, say(
			"nothing will be heard, since the sound was left on %s: change that in the settings%s",
			outlet, e.env.typing(SendSoundTo(usual)),
		))
	}
	e.useOutlet(outlet)
	if outlet != settings.Speaker {
		return nil
	}
	device, err := e.env.FindSpeaker()
	if err != nil && asked != "" {
		return err
	}
	e.useSpeaker(device, err)
	return nil
}

// useSpeaker takes the device that was found, or else falls back to another outlet.
func (e *evening) useSpeaker(device player.Device, notFound error) {
	if notFound == nil {
		e.outputs.speaker.Device = device
		return
	}
	e.useOutlet(e.env.Outlets[1])
	if e.outputs.outlet == settings.Browser {
		e.notice(AboutSound, say("%v, so the moderator's page plays the sound", notFound))
	} else {
		e.notice(AboutSound, say("%v, so someone who is not playing can read the captions aloud", notFound))
	}
}

// probeSpeaker looks for it again. That takes seconds when its server is stalled, so the failure is told first.
func (e *evening) probeSpeaker() {
	probed := make(chan struct{})
	e.outputs.probed = probed
	go func() {
		defer close(probed)
		device, err := e.env.FindSpeaker()
		e.later(func(e *evening) bool {
			if e.outputs.outlet == settings.Speaker {
				e.useSpeaker(device, err)
			}
			return true
		})
	}()
}

// SendSoundTo chooses one of the [Snapshot.Outlets].
func SendSoundTo(outlet settings.Outlet) Command {
	return command(func(from Snapshot) (action, error) { return planOutlet(from, outlet) }, Sound, outlet)
}

func planOutlet(from Snapshot, outlet settings.Outlet) (_ action, err error) {
	var device player.Device
	if outlet == settings.Speaker {
		device, err = from.env.FindSpeaker()
		if err != nil {
			return nil, err
		}
	}
	return func(e *evening) (result, error) {
		if device != nil {
			e.outputs.speaker.Device = device
		}
		e.useOutlet(outlet)
		e.remember(settings.Settings{Sound: outlet}.Only(settings.Sound))
		return result{}, nil
	}, nil
}
