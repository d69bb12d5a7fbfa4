package host

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// longestBreak is how long a table can leave its game, and still be at the same evening.
const longestBreak = 12 * time.Hour

// The list of past games reads so many at a time.
const gamesAPage = 40

// Past is some of the saved games, as they were when they were read.
type Past struct {
	Games      []game.State // newest first
	Unreadable []error      // of those that were read last

	unread []string // the paths of older ones
	older  int
}

// Older counts the saved games that have yet to be read.
func (p Past) Older() int { return p.older }

func (env Environment) readLatest() Past {
	paths, files := env.saves().Latest()
	latest := Past{unread: paths}.withNextPage(env.saves())
	latest.older = files - len(paths)
	return latest
}

func (env Environment) readPast() Past {
	return Past{unread: env.saves().Paths()}.withNextPage(env.saves())
}

// withNextPage leaves each game's number as it was.
func (p Past) withNextPage(saves game.Saves) Past {
	n := min(len(p.unread), gamesAPage)
	games, unreadable := saves.Games(p.unread[:n])
	return Past{
		Games:      slices.Concat(p.Games, slices.DeleteFunc(games, game.State.Untouched)),
		Unreadable: unreadable,
		unread:     p.unread[n:],
		older:      len(p.unread) - n,
	}
}

func (e *evening) useLatest(latest Past) {
	e.latest = func() Past { return latest }
	e.forgetPast()
	e.noticeUnreadable(latest)
}

func (e *evening) forgetPast() {
	e.past = sync.OnceValue(e.env.readPast)
	e.regulars = sync.OnceValue(e.env.readRegulars)
}

func (e *evening) usePast(p Past) {
	e.past = func() Past { return p }
	e.noticeUnreadable(p)
}

func (e *evening) noticeUnreadable(p Past) {
	for _, err := range p.Unreadable {
		e.notice(AboutFile, phrase.Of(err))
	}
}

// Latest is the last few evenings, which are all that the lobby reads.
func (s Snapshot) Latest() Past { return s.latest() }

// Past is the list of past games. It may have to read its first page.
func (s Snapshot) Past() Past { return s.past() }

// RereadGames brings the lobby up to date after games have been added to the folder.
func (h *Host) RereadGames() {
	latest := h.Snapshot().env.readLatest()
	h.later(func(e *evening) bool {
		e.useLatest(latest)
		e.turn++
		return true
	})
}

// Resumes lists the unfinished games that the lobby offers.
func (s Snapshot) Resumes() []game.Match { return withUnfinished(nil, s.Latest()) }

// allResumes goes on to older ones, for whoever types a number.
func (s Snapshot) allResumes() []game.Match { return withUnfinished(s.Resumes(), s.Past()) }

func withUnfinished(matches []game.Match, from Past) []game.Match {
	const offered = 3
	for _, g := range from.Games {
		listed := slices.ContainsFunc(matches, func(m game.Match) bool { return m.File == g.Path })
		if g.Public().Phase != rules.Over && !g.Unplayed() && !listed && len(matches) < offered {
			all := g.Matches()
			matches = append(matches, all[len(all)-1])
		}
	}
	return matches
}

// Tonight returns the saved game that has this evening's score, if there is one.
func (s Snapshot) Tonight() (game.State, bool) {
	for _, g := range s.Latest().Games {
		if time.Since(g.LastPlayed()) < longestBreak && len(g.Score()) > 0 {
			return g, true
		}
	}
	return game.State{}, false
}

// IsFirstNight reports whether the open game is about to play the first night that this device has a record of.
func (s Snapshot) IsFirstNight() bool {
	played := func(g game.State) bool { return !g.AtStart() || g.DeckBefore() != nil }
	return !played(*s.Game) && !slices.ContainsFunc(s.Latest().Games, played)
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
	if n > len(resumes) {
		resumes = from.allResumes()
	}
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
		older:  from.Past().older,
	}
	return func(e *evening) (result, error) {
		if err := e.env.saves().Delete(g.Path); err != nil {
			return result{}, err
		}
		e.useLatest(e.env.readLatest())
		e.usePast(left)
		return result{}, nil
	}, nil
}
