package host

import (
	"context"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/narrator"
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
	house Environment
	later func(func(*evening) bool)

	activity Activity
	firstRun bool // its questions lead from one to the next
	step     int  // of the guide, from 1
	game     *game.Game
	stage    *stage.Stage // the game's own, or the lobby's
	past     []game.State // as the lobby found them

	// These are replaced, never changed, since snapshots share them.
	flags  settings.Settings // until they are set otherwise
	chosen settings.Settings // this evening, in case the config cannot be written

	file string // for the first game that is created
	seed *uint64

	performer show.Performer
	probed    chan struct{} // closed once a failed speaker has been looked for again
	alarm     alarm

	notices []phrase.Phrase
	told    phrase.Phrase // what the last command undid
	turn    int
}

type alarm struct {
	ends time.Time
	stop func()
}

func (e *evening) notice(texts ...phrase.Phrase) { e.notices = append(e.notices, texts...) }

// rest ends whatever was being led or narrated.
func (e *evening) rest() {
	e.performer.Stop()
	e.activity = AtTable
	e.step = 0
	e.firstRun = false
	if e.game == nil {
		e.activity = InLobby
	}
}

// hush stops the narration. A night is then left interrupted.
func (e *evening) hush() {
	e.performer.Stop()
	if e.activity == EyesShut {
		e.rest()
	}
}

// settle brings what follows from the game up to date.
func (e *evening) settle() {
	var ends time.Time
	if e.game != nil {
		e.notice(e.game.FileNews()...)
		ends = e.game.Timer.Ends
	}
	e.performer.Underlay(e.stage, e.game != nil && e.game.Discussing(), ends)
	e.performer.Time(
		ends,
		e.stage.Signature(),
		func(scene string) (show.Show, error) { return e.layOut(narrator.Moment{Scene: scene}) },
	)
	if ends.Equal(e.alarm.ends) {
		return
	}
	if e.alarm.stop != nil {
		e.alarm.stop()
	}
	e.alarm = (alarm{})
	if ends.IsZero() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	e.alarm = alarm{ends, stop}
	show.Alarm(ctx, ends, func(scene string) {
		e.later(func(e *evening) bool {
			if ctx.Err() == nil {
				e.narrate(narrator.Moment{Scene: scene})
			}
			return ctx.Err() == nil
		})
	})
}
