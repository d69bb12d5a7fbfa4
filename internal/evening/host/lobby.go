package host

import (
	"math/rand/v2"
	"path/filepath"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/rules"
)

var errUnderWay = problem.NotNow.Errorf("a game is under way: enter lobby first to put it away")

// introduce uses a newly loaded stage, and says what is amiss with it.
func (e *evening) introduce(s *stage.Stage) {
	e.useStage(s)
	e.notice(AboutSettings, s.Warnings...)
	e.noticeLosses()
}

// closeGame leaves no file behind for a number of players that was only tried.
func (e *evening) closeGame() {
	if e.game == nil {
		return
	}
	e.game.Close()
	if e.game.Untouched() && filepath.Dir(e.game.Path) == e.env.Games {
		_ = e.env.Store.Remove(e.game.Path) // it is never offered anyway
	}
}

// GoToLobby puts the game away.
func GoToLobby() Command { return command(planLobby, Lobby) }

// planLobby goes back to the remembered settings, which a resumed game did not change.
func planLobby(from Snapshot) (action, error) {
	config, lobby, err := rememberedStage(from)
	if err != nil { // nothing may keep a table from the lobby
		config = from.config
		lobby = new(*from.Stage)
		lobby.Warnings = []phrase.Phrase{say("keeping the last game's settings: %v", err)}
	}
	wait := planWaiting(from, lobby)
	return func(e *evening) (result, error) {
		e.config = config
		return result{}, wait(e)
	}, nil
}

func rememberedStage(from Snapshot) (config settings.Choices, _ *stage.Stage, err error) {
	config, err = from.env.config().Load()
	if err != nil {
		return config, nil, err
	}
	s, err := from.Stage.Instead(settings.Merge(config, from.unsaved), from.flags)
	return config, s, err
}

func planWaiting(from Snapshot, lobby *stage.Stage) change {
	latest := from.env.readLatest()
	return func(e *evening) error {
		e.closeGame()
		e.useGame(nil)
		e.introduce(lobby)
		e.useLatest(latest)
		return nil
	}
}

func planOpen(from Snapshot, path string) (action, error) {
	saved, err := from.env.saves().Read(path)
	if err != nil {
		return nil, err
	}
	open, err := planReturn(from, saved)
	return open.action(), err
}

// planReturn readies a saved game under its own settings. Only flags win over those.
// The room is the one that the table is in now, wherever the game began.
func planReturn(from Snapshot, saved game.State) (change, error) {
	asked := from.flags.OfGame()
	place := settings.Merge(from.config, from.unsaved, from.flags).OfPlace()
	own, err := from.env.loader().Open(settings.Merge(saved.Setup.Settings, place), asked)
	if err != nil {
		return nil, err
	}
	tooLong := own.Rehearse(saved.Public().Deck)
	return func(e *evening) error {
		g, err := e.env.saves().Open(saved.Path, nil)
		if err != nil {
			return err
		}
		_ = g.Set(own.Choices.OfGame())          // a full disk is reported at the first entry
		_ = g.RenameRoles(own.Roles)             // only words are at stake
		e.notice(AboutSettings, own.Warnings...) // first, since they may explain a lost turn
		e.switchTo(g, own)
		if tooLong != nil { // the game opens all the same, since nothing else can reach it
			e.notice(AboutSettings, phrase.Of(tooLong))
		}
		return nil
	}, nil
}

// switchTo puts the open game away, for another with its own narrator.
func (e *evening) switchTo(g *game.Game, own *stage.Stage) {
	e.closeGame()
	e.file = ""
	e.stage = own
	e.useGame(g)
	e.noticeLosses()
}

// StartGame begins one with a new score.
func StartGame(names []string) Command {
	create := func(e *evening) error { return e.create(names, len(names)) }
	return command(quick(create), NewGame, game.QuoteNames(names))
}

// StartWithoutNames begins a game for so many players.
func StartWithoutNames(players int) Command {
	return command(quick(func(e *evening) error { return e.create(nil, players) }), Nameless, players)
}

// create starts a game, which has no names if they are nil.
func (e *evening) create(typed []string, players int) error {
	setup, own, err := e.newSetup(typed, players)
	if err != nil {
		return err
	}
	path := e.file
	if path == "" {
		path, err = e.env.saves().NewPath()
		if err != nil {
			return err
		}
	}
	g, err := e.env.saves().Open(path, &setup)
	if err != nil {
		return err
	}
	e.switchTo(g, own)
	return nil
}

// newSetup returns what a game would start from in the lobby as it is, and its narrator.
func (e *evening) newSetup(typed []string, players int) (game.Setup, *stage.Stage, error) {
	if e.game != nil && !e.game.Untouched() {
		return game.Setup{}, nil, errUnderWay
	}
	names, err := rules.TidyNames(typed)
	if err != nil {
		return game.Setup{}, nil, err
	}
	deck, err := e.snapshot().Deck(players)
	if err != nil {
		return game.Setup{}, nil, err
	}
	if err := e.stage.Rehearse(deck); err != nil {
		return game.Setup{}, nil, err
	}
	if own, _ := e.stage.OwnDeck(); own != nil && own.Players() != players {
		e.notice(AboutSettings, say("your own deck is for %d players, so this game has the printed one", own.Players()))
	}
	pinned := e.stage.Pinned()
	setup := game.Setup{
		Names:    names,
		Deck:     deck,
		Seed:     rand.Uint64(),
		Settings: pinned.Choices.OfGame(),
		Wakes:    pinned.Wakes(),
	}
	if e.seed != nil {
		setup.Seed = *e.seed
	}
	return setup, pinned, nil
}

// CarryOnWith is [StartGame], but as the next game of [Snapshot.Tonight].
func CarryOnWith(names []string) Command {
	plan := func(from Snapshot) (action, error) { return planCarryOn(from, names) }
	return command(plan, CarryOn, game.QuoteNames(names))
}

func planCarryOn(from Snapshot, names []string) (action, error) {
	tonight, found := from.Tonight()
	if !found {
		return nil, problem.NotNow.Errorf("no game has been finished tonight: start one with new")
	}
	return func(e *evening) (result, error) { return result{}, e.carryOn(tonight.Path, names) }, nil
}

func (e *evening) carryOn(path string, names []string) error {
	setup, own, err := e.newSetup(names, len(names))
	if err != nil {
		return err
	}
	g, err := e.env.saves().Open(path, nil)
	if err != nil {
		return err
	}
	if err := g.RematchWith(setup.Names, setup.Deck); err != nil {
		g.Close()
		return err
	}
	_ = g.Set(setup.Settings) // a full disk is reported at the first entry
	e.switchTo(g, own)
	return nil
}
