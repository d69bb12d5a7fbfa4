package host

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

var errUnderWay = problem.BadInput.Errorf("a game is under way: enter lobby first to put it away")

func (e *evening) dress(s *stage.Stage) {
	e.stage = s
	e.notice(s.Warnings...)
	e.noticeLosses()
}

// dropGame leaves no file behind for a number of players that was only tried.
func (e *evening) dropGame() {
	if g := e.game; g != nil {
		g.Close()
		if g.Untouched() && filepath.Dir(g.Path) == e.house.Games {
			_ = e.house.Store.Remove(g.Path) // it is never offered anyway
		}
	}
	e.game = nil
}

// planLobby goes back to the remembered settings, which a resumed game did not change.
func planLobby(from Snapshot, _ string) (order, error) {
	config, err := from.house.config().Load()
	var lobby *stage.Stage
	if err == nil {
		lobby, err = from.Stage.Instead(settings.Merge(config, from.chosen), from.flags)
	}
	if err != nil { // nothing may keep a table from the lobby
		lobby = new(*from.Stage)
		lobby.Warnings = []phrase.Phrase{say("keeping the last game's settings: %v", err)}
	}
	wait := planWaiting(from, lobby)
	return func(e *evening) (done, error) { return done{}, wait(e) }, nil
}

func planWaiting(from Snapshot, lobby *stage.Stage) func(*evening) error {
	const looked = 40
	games, unreadable := from.house.saves().Games(looked)
	games = slices.DeleteFunc(games, game.State.Untouched)
	return func(e *evening) error {
		e.dropGame()
		e.rest()
		e.past = games
		e.dress(lobby)
		for _, err := range unreadable {
			e.notice(phrase.Of(err))
		}
		return nil
	}
}

func planResume(from Snapshot, typed string) (order, error) {
	if from.Game != nil {
		return nil, errUnderWay
	}
	resumes := from.Resumes()
	n, err := strconv.Atoi(typed)
	if err != nil || n < 1 || n > len(resumes) {
		return nil, problem.BadInput.Errorf("there is no unfinished game number %q", typed)
	}
	return planOpen(from, resumes[n-1].File)
}

func pastGame(from Snapshot, typed string) (game.State, error) {
	if from.Game != nil {
		return game.State{}, errUnderWay
	}
	n, err := strconv.Atoi(typed)
	if err != nil || n < 1 || n > len(from.Past) {
		return game.State{}, problem.BadInput.Errorf("there is no past game number %q", typed)
	}
	return from.Past[n-1], nil
}

func planReopen(from Snapshot, typed string) (order, error) {
	g, err := pastGame(from, typed)
	if err != nil {
		return nil, err
	}
	return planOpen(from, g.Path)
}

func planDelete(from Snapshot, typed string) (order, error) {
	number, sure := words.Cut(typed)
	g, err := pastGame(from, number)
	if yes, _ := words.YesNo(sure); err == nil && !yes {
		err = problem.BadInput.Errorf(
			"that would delete %s for good, with every game in it: to do so, enter delete %s yes",
			g.Path,
			number,
		)
	}
	return func(e *evening) (done, error) {
		err := e.house.saves().Delete(g.Path)
		if err == nil {
			e.past = slices.DeleteFunc(slices.Clone(e.past), func(past game.State) bool { return past.Path == g.Path })
		}
		return done{}, err
	}, err
}

func planOpen(from Snapshot, path string) (order, error) {
	saved, err := from.house.saves().Read(path)
	if err != nil {
		return nil, err
	}
	sit, err := planReturn(from, saved)
	return func(e *evening) (done, error) { return done{}, sit(e) }, err
}

// planReturn readies a saved game under its own settings. Only flags win over those.
func planReturn(from Snapshot, saved game.State) (func(*evening) error, error) {
	asked := from.flags.OfGame()
	own, err := from.house.loader().Open(saved.Setup.Settings, asked)
	if err != nil {
		return nil, err
	}
	tooLong := own.Rehearse(saved.Public().Deck)
	return func(e *evening) error {
		if err := e.sit(saved.Path, nil, own); err != nil {
			return err
		}
		if tooLong != nil { // the game opens all the same, since nothing else can reach it
			e.notice(phrase.Of(tooLong))
		}
		flagged := own.Settings.OfGame()
		maps.DeleteFunc(flagged, func(name, value string) bool { return value == saved.Setup.Settings.Get(name) })
		_ = e.game.Set(flagged) // a full disk is reported at the first entry
		if asked[settings.Pack] != "" {
			_ = e.game.Rename(own.Roles)
		}
		e.notice(own.Warnings...)
		return nil
	}, nil
}

func (e *evening) newGame(typed string) error {
	names, err := game.Names(typed)
	if err != nil {
		return err
	}
	return e.create(names, len(names))
}

func (e *evening) newNameless(typed string) error {
	players, err := strconv.Atoi(typed)
	if err != nil {
		return problem.BadInput.Errorf("%q is not a number of players", typed)
	}
	return e.create(nil, players)
}

// create starts a game, which has no names if they are nil.
func (e *evening) create(typed []string, players int) error {
	if e.game != nil && !e.game.Untouched() {
		return errUnderWay
	}
	names, err := rules.TidyNames(typed)
	if err != nil {
		return err
	}
	deck, err := e.snapshot().Deck(players)
	if err == nil {
		err = e.stage.Rehearse(deck)
	}
	path := e.file
	if err == nil && path == "" {
		path, err = e.house.saves().NewPath()
	}
	if err != nil {
		return err
	}
	if own, _ := e.stage.OwnDeck(); own != nil && own.Players() != players {
		e.notice(say("your own deck is for %d players, so this game has the printed one", own.Players()))
	}
	pinned := e.stage.Pinned()
	return e.sit(path, &game.Setup{
		Names:    names,
		Deck:     deck,
		Seed:     *cmp.Or(e.seed, new(rand.Uint64())),
		Settings: pinned.Settings.OfGame(),
		Wakes:    pinned.Wakes(),
	}, pinned)
}

// sit takes a game, which is created from setup if the file has none.
func (e *evening) sit(path string, setup *game.Setup, own *stage.Stage) error {
	g, err := e.house.saves().Open(path, setup)
	if err != nil {
		return err
	}
	e.dropGame()
	e.game = g
	e.stage = own
	e.file = ""
	e.rest()
	e.noticeLosses()
	return nil
}
