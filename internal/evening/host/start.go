package host

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// planStart plans an evening's start, before anything else can see it.
func (e *evening) planStart(opts Options) (change, error) {
	config, err := e.env.config().Load()
	if err != nil {
		return nil, err
	}
	e.config = config
	e.latest = sync.OnceValue(e.env.readLatest) // a game that is resumed seldom needs it
	e.forgetPast()
	if err := e.chooseOutlet(opts.Outlet, config); err != nil {
		return nil, err
	}
	open, err := e.planFirstGame(opts)
	if err != nil {
		return nil, err
	}
	return func(e *evening) error {
		if err := open(e); err != nil {
			return err
		}
		if opts.Welcoming && !config.Settings().Welcomed && e.snapshot().betweenGames() {
			e.beginFirstRun()
		}
		return nil
	}, nil
}

// planFirstGame resumes or creates the game that the options name, or opens the lobby.
func (e *evening) planFirstGame(opts Options) (change, error) {
	saved, err := e.savedGame(opts)
	if err != nil {
		return nil, err
	}
	if saved != nil {
		return planReturn(e.snapshot(), *saved)
	}
	lobby, err := e.env.loader().Open(e.config, e.flags)
	if err != nil {
		return nil, err
	}
	names, err := opts.newPlayers(lobby)
	if err != nil {
		return nil, err
	}
	if names == nil {
		return planWaiting(e.snapshot(), lobby), nil
	}
	return func(e *evening) error {
		e.introduce(lobby)
		return e.create(names, len(names))
	}, nil
}

// savedGame returns the game to resume, or nil.
func (e *evening) savedGame(opts Options) (*game.State, error) {
	if opts.File == "" {
		saved, err := e.env.saves().Read(opts.Previous)
		if err == nil && opts.describe(saved) {
			return &saved, nil
		}
		return nil, nil // the lobby tells of one that cannot be read
	}
	saved, err := e.env.saves().Read(opts.File)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, game.ErrEmpty) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	if !opts.describe(saved) {
		e.notice(AboutSettings, say("%s is a game already, and keeps its own players, deck and seed", opts.File))
	}
	return &saved, nil
}

// newPlayers returns a new game's names, or nil for the lobby.
func (o Options) newPlayers(lobby *stage.Stage) ([]string, error) {
	if custom := o.Flags.Settings().Deck; custom != "" {
		if _, err := stage.Deck(lobby.Roles, custom, o.Players); err != nil {
			return nil, err
		}
	}
	if o.Names != nil && o.Players != 0 && o.Players != len(o.Names) {
		names := phrase.Count("%d name", "%d names", len(o.Names))
		return nil, problem.BadInput.Errorf("there are %s for %d players", names, o.Players)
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
	list := o.Flags.Settings().Deck
	custom, _ := deck.Roles().ParseDeck(list) // one that does not parse does not match
	return (o.Names == nil || named(g.Setup.Names) || named(g.Table().Names())) &&
		(o.Players == 0 || o.Players == deck.Players()) &&
		(o.Seed == nil || *o.Seed == g.Setup.Seed) &&
		(list == "" || game.SameCards(custom, deck))
}
