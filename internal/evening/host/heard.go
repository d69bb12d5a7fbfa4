package host

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scripting"
)

// A hearing is the remarks of a game so far. They are not saved: a narrator's
// choices follow from the entries, so going through those again finds them.
type hearing struct {
	game  *game.Game
	stage *stage.Stage

	occasions    int
	beforeLatest scripting.Heard
	all          scripting.Heard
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
		if m, follows := o.Morning(); follows {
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
