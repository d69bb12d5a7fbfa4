package host

import (
	"slices"
	"strconv"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// LongestBreak is how long a table can leave its game, and still be at the same evening.
const LongestBreak = 12 * time.Hour

// The lobby reads so many saved games at a time.
const gamesAPage = 40

// Past is the saved games as the lobby found them.
type Past struct {
	Games []game.State // newest first

	unread     []string // the paths of older ones
	unreadable []error  // of those that were read last
}

// Older counts the saved games that have yet to be read.
func (p Past) Older() int { return len(p.unread) }

func (env Environment) readPast() Past {
	return Past{unread: env.saves().Paths()}.withNextPage(env.saves())
}

// withNextPage leaves each game's number as it was.
func (p Past) withNextPage(saves game.Saves) Past {
	n := min(len(p.unread), gamesAPage)
	games, unreadable := saves.Games(p.unread[:n])
	return Past{
		Games:      slices.Concat(p.Games, slices.DeleteFunc(games, game.State.Untouched)),
		unread:     p.unread[n:],
		unreadable: unreadable,
	}
}

func (e *evening) usePast(p Past) {
	e.past = func() Past { return p }
	for _, err := range p.unreadable {
		e.notice(AboutFile, phrase.Of(err))
	}
}

// Past may have to read the saved games, if the lobby has not been opened yet.
func (s Snapshot) Past() Past { return s.past() }

// Resumes lists the unfinished games that the lobby offers.
func (s Snapshot) Resumes() (matches []game.Match) {
	const offered = 3
	for _, g := range s.Past().Games {
		if g.Public().Phase != rules.Over && !g.Unplayed() && len(matches) < offered {
			all := g.Matches()
			matches = append(matches, all[len(all)-1])
		}
	}
	return matches
}

// Tonight returns the saved game that has this evening's score, if there is one.
func (s Snapshot) Tonight() (game.State, bool) {
	for _, g := range s.Past().Games {
		if time.Since(g.LastPlayed()) < LongestBreak && len(g.Score()) > 0 {
			return g, true
		}
	}
	return game.State{}, false
}

func planOlder(from Snapshot, _ string) (action, error) {
	if from.Game != nil {
		return nil, errUnderWay
	}
	if from.Past().Older() == 0 {
		return nil, problem.NotFound.Errorf("there are no older games")
	}
	past := from.Past().withNextPage(from.env.saves())
	return func(e *evening) (result, error) {
		e.usePast(past)
		return result{}, nil
	}, nil
}

func planResume(from Snapshot, typed string) (action, error) {
	if from.Game != nil {
		return nil, errUnderWay
	}
	resumes := from.Resumes()
	n, err := strconv.Atoi(typed)
	if err != nil || n < 1 || n > len(resumes) {
		return nil, problem.NotFound.Errorf("there is no unfinished game number %q", typed)
	}
	return planOpen(from, resumes[n-1].File)
}

func pastGame(from Snapshot, typed string) (game.State, error) {
	if from.Game != nil {
		return game.State{}, errUnderWay
	}
	games := from.Past().Games
	n, err := strconv.Atoi(typed)
	if err != nil || n < 1 || n > len(games) {
		return game.State{}, problem.NotFound.Errorf("there is no past game number %q", typed)
	}
	return games[n-1], nil
}

func planReopen(from Snapshot, typed string) (action, error) {
	g, err := pastGame(from, typed)
	if err != nil {
		return nil, err
	}
	return planOpen(from, g.Path)
}

func planDelete(from Snapshot, typed string) (action, error) {
	number, sure := words.Cut(typed)
	g, err := pastGame(from, number)
	if err != nil {
		return nil, err
	}
	if yes, _ := words.YesNo(sure); !yes {
		return nil, problem.BadInput.Errorf(
			"that would delete %s for good, with every game in it: to do so, enter delete %s yes", g.Path, number,
		)
	}
	deleted := func(past game.State) bool { return past.Path == g.Path }
	left := Past{
		Games:  slices.DeleteFunc(slices.Clone(from.Past().Games), deleted),
		unread: from.Past().unread,
	}
	return func(e *evening) (result, error) {
		if err := e.env.saves().Delete(g.Path); err != nil {
			return result{}, err
		}
		e.usePast(left)
		return result{}, nil
	}, nil
}
