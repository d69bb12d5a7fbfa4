package host

import (
	"slices"
	"sync"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// longestBreak is how long a table can leave its game, and still be at the same evening.
const longestBreak = 12 * time.Hour

// The list of past games reads so many at a time.
const gamesAPage = 40

// Latest is the last few evenings, which are all that the lobby reads.
type Latest struct {
	Games      []game.State // newest first
	Unreadable []error
	Older      int // how many more are saved
}

func (env Environment) readLatest() Latest {
	paths, files := env.saves().Latest()
	games, unreadable := env.saves().Games(paths)
	games = slices.DeleteFunc(games, game.State.Untouched)
	return Latest{Games: games, Unreadable: unreadable, Older: files - len(paths)}
}

func (l Latest) summaries() (all []game.Summary) {
	for _, g := range l.Games {
		all = append(all, g.Summary())
	}
	return all
}

// Past is the list of past games, as far as it has been read.
type Past struct {
	Evenings   []game.Summary // newest first
	Unreadable []error        // of those that were read last

	unread []string // the paths of older ones
}

// Older counts the saved games that have yet to be read.
func (p Past) Older() int { return len(p.unread) }

func (env Environment) readPast() Past {
	return Past{unread: env.saves().Paths()}.withNextPage(env.saves())
}

func (p Past) withNextPage(saves game.Saves) Past {
	n := min(len(p.unread), gamesAPage)
	page, unreadable := saves.Summaries(p.unread[:n])
	page = slices.DeleteFunc(page, func(evening game.Summary) bool { return evening.Untouched })
	return Past{Evenings: slices.Concat(p.Evenings, page), Unreadable: unreadable, unread: p.unread[n:]}
}

func (p Past) without(id string) Past {
	hasID := func(evening game.Summary) bool { return evening.ID == id }
	return Past{Evenings: slices.DeleteFunc(slices.Clone(p.Evenings), hasID), unread: p.unread}
}

func (e *evening) useLatest(latest Latest) {
	e.latest = func() Latest { return latest }
	e.forgetPast()
	e.noticeUnreadable(latest.Unreadable)
}

func (e *evening) forgetPast() {
	e.past = sync.OnceValue(e.env.readPast)
	e.plays = e.env.plays()
}

func (e *evening) usePast(p Past) {
	e.past = func() Past { return p }
	e.noticeUnreadable(p.Unreadable)
}

func (e *evening) noticeUnreadable(errs []error) {
	for _, err := range errs {
		e.notice(AboutFile, phrase.Of(err))
	}
}

// Latest may have to read them.
func (s Snapshot) Latest() Latest { return s.latest() }

// Past may have to read its first page.
func (s Snapshot) Past() Past { return s.past() }

func (s Snapshot) pastEvenings() []game.Summary { return s.Past().Evenings }

// Resumes lists the unfinished games that the lobby offers.
func (s Snapshot) Resumes() []game.Summary {
	const offered = 3
	unfinished := slices.DeleteFunc(
		s.Latest().summaries(),
		func(evening game.Summary) bool { return !evening.Unfinished },
	)
	return unfinished[:min(len(unfinished), offered)]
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

// BackupIsDue reports whether the open evening makes several that no backup has, on a device that needs one.
func (s Snapshot) BackupIsDue() bool {
	const several = 3
	if s.env.LastBackup == nil {
		return false
	}
	since := s.env.LastBackup()
	unsaved := 1
	for _, g := range s.Latest().Games {
		if g.Path != s.Game.Path && g.LastPlayed().After(since) {
			unsaved++
		}
	}
	return unsaved >= several
}

// ListOlder reads the next page of the past games.
func ListOlder() Command { return command(planOlder, Older) }

func planOlder(from Snapshot) (action, error) {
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

// ResumeEvening goes back to an unfinished game.
func ResumeEvening(listed game.Summary) Command { return command(returnTo(listed), Resume, listed.ID) }

// ReopenEvening goes back to any.
func ReopenEvening(listed game.Summary) Command { return command(returnTo(listed), Reopen, listed.ID) }

func returnTo(listed game.Summary) planner {
	return func(from Snapshot) (action, error) {
		saved, err := from.readInLobby(listed)
		if err != nil {
			return nil, err
		}
		open, err := planReturn(from, saved)
		return open.action(), err
	}
}

func (s Snapshot) readInLobby(listed game.Summary) (game.State, error) {
	if s.Game != nil {
		return game.State{}, errUnderWay
	}
	return s.read(listed)
}

// DeleteEvening puts one in the bin.
func DeleteEvening(listed game.Summary) Command {
	return command(func(from Snapshot) (action, error) { return planDelete(from, listed) }, Delete, listed.ID, "yes")
}

func planDelete(from Snapshot, listed game.Summary) (action, error) {
	saved, err := from.readInLobby(listed)
	if err != nil {
		return nil, err
	}
	name := saved.Summary().Phrase()
	past := from.Past()
	resumes := from.Resumes()
	return func(e *evening) (result, error) {
		binned, err := e.env.saves().Delete(saved.Path, name.In(e.stage.Menus().Language))
		if err != nil {
			return result{}, err
		}
		e.numbers = numberings{
			games:   e.numbers.games.fixedAt(past.Evenings),
			resumes: e.numbers.resumes.fixedAt(resumes),
		}
		e.useLatest(e.env.readLatest())
		e.usePast(past.without(saved.ID()))
		return binning(binned), nil
	}, nil
}
