package host

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// arrival plans an evening's start, before anything else can see it.
func (e *evening) arrival(opts Options) (func(*evening) error, error) {
	config, err := e.house.config().Load()
	if err == nil {
		err = e.findOutlet(opts.Outlet, settings.Outlet(config.Get(settings.Sound)))
	}
	if err != nil {
		return nil, err
	}
	sit, err := e.firstSeating(opts, config)
	return func(e *evening) error {
		if err := sit(e); err != nil {
			return err
		}
		if opts.Welcoming && !config.On(settings.Welcomed) && (e.game == nil || e.game.AtStart()) {
			e.activity = SheetCheck
			e.firstRun = true
			if e.performer.Outlet == settings.Speaker || e.performer.Outlet == settings.Browser {
				e.activity = SoundCheck
			}
		}
		e.settle()
		return nil
	}, err
}

func (e *evening) findOutlet(asked, remembered settings.Outlet) error {
	e.performer.Outlet = asked
	switch {
	case asked != "":
	case !slices.Contains(e.house.Outlets, remembered):
		e.performer.Outlet = e.house.Outlets[0]
	case remembered == settings.Mute || remembered == settings.Prompter:
		e.notice(
			say(
				"nothing will be heard, since the sound was left on %s: change that in the settings (sound %s)",
				remembered,
				e.house.Outlets[0],
			),
		)
		fallthrough
	default:
		e.performer.Outlet = remembered
	}
	if e.performer.Outlet != settings.Speaker {
		return nil
	}
	device, err := e.house.FindSpeaker()
	if asked != "" && err != nil {
		return err
	}
	e.useSpeaker(device, err)
	return nil
}

// firstSeating resumes or creates the game that the options name, or opens the lobby.
func (e *evening) firstSeating(opts Options, config settings.Settings) (func(*evening) error, error) {
	saves := e.house.saves()
	if opts.File != "" {
		saved, err := saves.Read(opts.File)
		if err == nil {
			if !opts.describe(saved) {
				e.notice(say("%s is a game already, and keeps its own players, deck and seed", opts.File))
			}
			return planReturn(e.snapshot(), saved)
		}
		if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, game.ErrEmpty) {
			return nil, err
		}
	} else if saved, err := saves.Read(opts.Previous); err == nil && opts.describe(saved) {
		return planReturn(e.snapshot(), saved)
	}
	lobby, err := e.house.loader().Open(config, e.flags)
	if err != nil {
		return nil, err
	}
	names, err := opts.names(lobby)
	if names == nil {
		return planWaiting(e.snapshot(), lobby), err
	}
	return func(e *evening) error {
		e.dress(lobby)
		return e.create(names, len(names))
	}, err
}

// names returns a new game's, or nil for the lobby.
func (o Options) names(lobby *stage.Stage) ([]string, error) {
	if custom := o.Flags[settings.Deck]; custom != "" {
		if _, err := stage.Deck(lobby.Roles, custom, o.Players); err != nil {
			return nil, err
		}
	}
	if o.Names != nil && o.Players != 0 && o.Players != len(o.Names) {
		return nil, problem.BadInput.Errorf(
			"there are %s for %d players",
			phrase.Count("%d name", "%d names", len(o.Names)),
			o.Players,
		)
	}
	if o.Names != nil || o.Players == 0 {
		return o.Names, nil
	}
	if _, err := (Snapshot{Stage: lobby}).Deck(o.Players); err != nil {
		return nil, err
	}
	var names []string
	for seat := range o.Players {
		names = append(names, fmt.Sprint("Player ", seat+1))
	}
	return names, nil
}

// describe reports whether the options for a new game would fit this one.
func (o Options) describe(g game.State) bool {
	named := func(names []string) bool {
		return slices.EqualFunc(o.Names, names, func(a, b string) bool { return words.Fold(a) == words.Fold(b) })
	}
	deck := g.Setup.Deck
	list := o.Flags[settings.Deck]
	custom, _ := deck.Roles().ParseDeck(list) // one that does not parse does not match
	return (o.Names == nil || named(g.Setup.Names) || named(g.Table().Names())) &&
		(o.Players == 0 || o.Players == deck.Players()) &&
		(o.Seed == nil || *o.Seed == g.Setup.Seed) &&
		(list == "" || game.SameCards(custom, deck))
}
