package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/narrator"
)

// A hearing is the remarks of a game so far. They are not saved: a narrator's
// choices follow from the entries, so going through those again finds them.
type hearing struct {
	game  *game.Game
	stage *stage.Stage

	occasions    int
	beforeLatest narrator.Heard
	all          narrator.Heard
}

// No evening has this many entries, and a file that has far more must still open at once.
const mostRecalled = 1000

func (h *hearing) catchUp(g game.State) {
	if latest := g.Latest(); latest != nil {
		h.occasions = max(h.occasions, (latest.Number/mostRecalled-1)*mostRecalled)
	}
	for _, o := range g.Occasions(h.occasions) {
		h.occasions = o.Number
		h.beforeLatest = h.all
		if m, answered := o.Moment(); answered {
			h.all = h.stage.Hearing(h.all, m, o.Seed())
		}
	}
}

// heard returns the open game's, as its present narrator would have chosen them.
func (e *evening) heard() hearing {
	if e.hearing.game != e.game || e.hearing.stage != e.stage {
		e.hearing = hearing{game: e.game, stage: e.stage}
	}
	if e.game != nil {
		e.hearing.catchUp(e.game.State)
	}
	return e.hearing
}

// An Answer is what the narrator says to a saved game's latest public entry.
type Answer struct {
	Stage    *stage.Stage
	Timeline narrator.Timeline // it has no cues if there is nothing to say
	Warnings []phrase.Phrase
}

// LatestAnswer changes nothing, and works while the game is being played. Only flags win over the game's own settings.
func LatestAnswer(env Environment, path string, flags settings.Choices) (Answer, error) {
	saved, err := env.saves().Read(path)
	if err != nil {
		return Answer{}, err
	}
	config, err := env.config().Load()
	if err != nil {
		return Answer{}, err
	}
	own, err := env.loader().Open(settings.Merge(saved.Setup.Settings, config.Only(settings.Room)), flags)
	if err != nil {
		return Answer{}, err
	}
	answer := Answer{Stage: own, Timeline: narrator.Timeline{Cues: []narrator.Cue{}}, Warnings: own.Warnings}
	m, answered := saved.Latest().Moment()
	if !answered || slippedAway(m) {
		return answer, nil
	}
	h := hearing{stage: own}
	h.catchUp(saved)
	m.Heard = h.beforeLatest
	s, err := show.New(own, settings.Speaker, m, saved.Latest().Seed())
	if len(s.Timeline.Cues) > 0 {
		answer.Timeline = s.Timeline
	}
	return answer, err
}
