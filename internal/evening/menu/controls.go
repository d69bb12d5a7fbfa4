package menu

import (
	"cmp"
	"slices"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/words"
)

const usualTimer = 3 * time.Minute

// Controls are the choices that stand beside the question, whatever it is.
type Controls struct {
	Pause  *Choice  `json:"pause,omitempty"`  // or Continue; at night, the one large target
	Phase  []Choice `json:"phase,omitempty"`  // the night's, or the discussion's timer
	Always []Choice `json:"always,omitempty"` // the same all day, so that they stay under the finger
}

// All lists them, disabled ones included.
func (c Controls) All() []Choice {
	var pause []Choice
	if c.Pause != nil {
		pause = append(pause, *c.Pause)
	}
	return slices.Concat(pause, c.Phase, c.Always)
}

// ControlsNow returns the controls for the evening as it is.
func ControlsNow(s host.Snapshot) Controls {
	controls := Controls{Pause: pauseControl(s)}
	g := s.Game
	switch {
	case g == nil:
		return controls
	case s.Activity == host.EyesShut:
		controls.Phase = nightControls(g)
		return controls
	case g.Discussing() && controls.Pause == nil:
		controls.Phase = timerControl(s)
	}
	undo, canUndo := g.Undo()
	controls.Always = []Choice{enter(say("Undo"), undo).named("undo").key("u").onlyIf(canUndo)}
	if g.CanRedo() {
		controls.Always = append(controls.Always, enter(say("Redo"), game.Entry{Verb: game.Redo}).key("y"))
	}
	controls.Always = append(controls.Always, openMore())
	return controls
}

// ControlsInMenus returns those that stay while a menu is open by day.
func ControlsInMenus(s host.Snapshot) Controls {
	if !s.IsPractising() {
		return Controls{}
	}
	stop := do(say("Stop"), host.StopSample()).then(Stay).key("x")
	return Controls{Pause: pauseControl(s), Phase: []Choice{stop}}
}

func pauseControl(s host.Snapshot) *Choice {
	var c Choice
	switch {
	case s.Show == nil:
		return nil
	case s.Show.Paused:
		c = do(say("Continue"), host.ContinueNarration()).kind(Continues)
	case s.Activity == host.EyesShut || s.Activity == host.Guiding || s.IsPractising():
		c = do(say("Pause"), host.PauseNarration()).kind(Pauses)
	default:
		return nil
	}
	return new(c.key("space").then(Stay))
}

func nightControls(g *game.State) []Choice {
	controls := []Choice{
		open("ask again", say("Start again"), sureOfAgain{}).then(Jump).key("a"),
		open("ask dawn", say("Go to dawn"), sureOfDawn{}).then(Jump).key("d"),
	}
	if g.Secrets().Dealt() { // so the moderator is not playing, and has their eyes open
		last, _ := g.Last()
		controls = append(controls, enter(say("Undo"), game.Entry{Verb: game.Undo}).key("u").onlyIf(last == game.Swap))
	}
	return controls
}

// timerControl is the one thing that a table most wants of its timer now. More has the rest.
func timerControl(s host.Snapshot) []Choice {
	var c Choice
	switch g := s.Game; {
	case g.Timer.Paused > 0:
		c = do(say("Run timer"), host.ContinueTimer())
	case g.Timer.On():
		c = do(say("+1min"), host.ExtendTimer(time.Minute))
	case g.Voting() || g.Ticking() || g.LearningSides():
		return nil
	default:
		limit := cmp.Or(s.Stage.Settings.Timer, usualTimer)
		c = do(say("Timer %s", words.Time(limit)), host.StartTimer(limit))
	}
	return []Choice{c.key("a")}
}
