package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/store"
)

var say = phrase.New

// An Activity is what the evening is doing now.
type Activity int

// The activities. The first run's three may come before a game or the lobby.
const (
	InLobby    Activity = iota // no game is open
	SoundCheck                 // the first run offers one
	Hearing                    // it asks whether that was heard
	SheetCheck                 // it asks about the character sheet
	Guiding                    // the guided set-up, at some step
	AtTable                    // the game waits for an entry
	EyesShut                   // a night is playing
)

// An evening is a Host's state, and is touched only under its lock.
type evening struct {
	env   Environment
	later func(change func(*evening) bool) // takes the lock

	activity Activity
	firstRun bool // its questions lead from one to the next
	game     *game.Game
	stage    *stage.Stage // the game's own, or the lobby's
	ending   ending       // of a game that is over

	// Each of these reads saved games when it is first wanted.
	latest func() Latest
	past   func() Past
	plays  plays

	numbers numberings

	flags   settings.Choices // until they are set otherwise
	config  settings.Choices // as this host last read or wrote it
	unsaved settings.Choices // what could not be written there

	file string // for the first game that is created
	seed *uint64

	outputs    *outputs
	discussion discussion
	hearing    hearing
	layouts    *layouts

	notices notices
	told    phrase.Phrase  // what the last command undid
	binned  []store.Binned // what it put in the bin
	turn    int
}

// useGame makes a game the open one, or with nil, goes to the lobby.
func (e *evening) useGame(g *game.Game) {
	e.game = g
	e.plays = e.env.plays()
	e.updateDiscussion()
	e.outputs.stop()
	e.awaitEntry()
	if g == nil {
		return
	}
	e.numbers = numberings{games: e.numbers.games.released(), resumes: e.numbers.resumes.released()}
	e.ending = endingOf(g.State)
	g.OnFileNews(func(news phrase.Phrase) { e.notice(AboutFile, news) })
}

// useStage changes the narrator, from the next scene on.
func (e *evening) useStage(s *stage.Stage) {
	e.stage = s
	e.updateDiscussion()
}

// awaitEntry ends the night, or the first run's questions.
func (e *evening) awaitEntry() {
	e.firstRun = false
	switch {
	case e.game == nil:
		e.activity = InLobby
	case e.game.AtStart() && e.game.GuideStep != game.NoGuide:
		e.activity = Guiding
	default:
		e.activity = AtTable
	}
}

// stopNarration leaves a night interrupted.
func (e *evening) stopNarration() {
	e.outputs.stop()
	if e.activity == EyesShut {
		e.awaitEntry()
	}
}
