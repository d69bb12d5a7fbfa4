package menu

import (
	"cmp"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
)

const usualTimer = 3 * time.Minute

// Controls are the choices that stand beside the question, whatever it is.
func Controls(s host.Snapshot) (controls []Choice) {
	add := func(key string, label phrase.Phrase, command string) {
		controls = append(controls, Choice{Key: key, Label: label, Command: command})
	}
	if s.Show != nil && s.Show.Paused {
		add("space", say("Continue"), command(host.Continue))
	} else if s.Show != nil && (s.Activity == host.EyesShut || s.Activity == host.Guiding) {
		add("space", say("Pause"), command(host.Pause))
	}
	g := s.Game
	if g == nil {
		return controls
	}
	if s.Activity == host.EyesShut {
		add("a", say("Start again"), command(host.Dusk, "again"))
		add("d", say("Go to dawn"), command(host.Dawn))
		if g.Undoable().Verb == game.Swap {
			add("u", say("Undo"), command(game.Undo))
		}
		return controls
	}
	if g.Discussing() {
		add("c", say("Count to 3"), command(host.Count))
		switch t := g.Timer; {
		case !t.On():
			limit := words.Time(cmp.Or(s.Stage.Settings.Time(settings.Timer), usualTimer))
			add("p", say("Timer %s", limit), command(host.Timer, limit))
		case t.Paused > 0:
			add("p", say("Run timer"), command(host.Timer, "continue"))
		case t.Left() > 0:
			add("p", say("Pause timer"), command(host.Timer, "pause"))
		}
		if g.Timer.On() {
			add("a", say("+1min"), command(host.Timer, "+1min"))
		}
	}
	if g.Undoable().Verb != "" {
		add("u", say("Undo"), command(game.Undo))
	}
	if g.Redoable().Verb != "" {
		add("y", say("Redo"), command(game.Redo))
	}
	return append(controls, Choice{Key: "m", Label: say("More"), Command: command(Extras), More: true})
}

// Tools are shortcuts, for a screen that has room for them.
func Tools() []Choice {
	return []Choice{{Label: say("Sound"), Command: command(host.Send), More: true}}
}

func askMore(g *game.State) Question {
	q := Question{ID: More, Text: say("More")}
	if g.Named() {
		q.offer(Choice{Label: say("Correct a name"), Command: command(game.Rename), More: true})
	}
	if len(leavers(g.Table())) > 0 {
		q.offer(Choice{Label: say("A player goes home"), Command: command(game.Leave), More: true})
	}
	if last := g.Undoable(); last.Verb != "" {
		q.explain(say("Last entry: %s", last.Text))
	}
	if g.Timer.On() {
		q.offer(Choice{Label: say("Stop the timer"), Command: command(host.Timer, "off")})
	}
	q.offer(
		Choice{Label: say("Settings"), Command: command(host.Set), More: true},
		Choice{Label: say("Deal again (a rematch, or after a misdeal)"), Command: command(game.Rematch)},
		Choice{Label: say("Back to the lobby"), Command: command(host.Lobby)})
	return q
}
