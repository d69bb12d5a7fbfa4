package menu

import (
	"cmp"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/rules"
)

const usualTimer = 3 * time.Minute

// Controls are the choices that stand beside the question, whatever it is. Undo,
// Redo and More are always the last three, so that they stay under the finger.
func Controls(s host.Snapshot) (controls []Choice) {
	add := func(key string, label phrase.Phrase, command string) {
		controls = append(controls, Choice{Key: key, Name: key, Label: label, Command: command})
	}
	when := func(possible bool, command string) string { return map[bool]string{true: command}[possible] }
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
		if last, _ := g.Last(); g.Secrets().Dealt() {
			add("u", say("Undo"), when(last == game.Swap, command(game.Undo)))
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
		default:
			add("p", say("Pause timer"), when(t.Left() > 0, command(host.Timer, "pause")))
		}
		add("a", say("+1min"), when(g.Timer.On(), command(host.Timer, "+1min")))
	}
	add("u", say("Undo"), g.Undo())
	add("y", say("Redo"), when(g.CanRedo(), command(game.Redo)))
	return append(controls, Choice{Key: "m", Label: say("More"), Command: command(Extras), More: true})
}

// Tools are shortcuts, for a screen that has room for them.
func Tools() []Choice {
	return []Choice{{Label: say("Sound"), Command: command(host.Send), More: true}}
}

func askMore(s host.Snapshot) Question {
	g := s.Game
	q := Question{ID: More, Text: say("More")}
	open := func(possible bool, label phrase.Phrase, verb game.Verb) {
		if possible {
			q.offer(Choice{Label: label, Command: command(verb), More: true})
		}
	}
	open(g.Named(), say("Correct a name"), game.Rename)
	open(len(leavers(g.Table())) > 0, say("A player goes home"), game.Leave)
	open(g.Public().Phase == rules.Day, say("A player is spared by an ability"), game.Spare)
	open(g.Named(), say("A private note on a seat"), game.Note)
	open(g.Votes() != nil && !s.VotesHidden(), say("Earlier votes"), host.Votes)
	open(len(g.Score()) > 0, say("The evening's score"), host.Score)
	if _, last := g.Last(); !last.IsZero() {
		q.explain(say("Last entry: %s", last))
	}
	if g.Timer.On() {
		q.offer(Choice{Label: say("Stop the timer"), Command: command(host.Timer, "off")})
	}
	open(true, say("Settings"), host.Set)
	again := Choice{Label: say("Deal again (a rematch, or after a misdeal)"), Command: command(game.Rematch)}
	if _, home := g.Staying(); home != nil {
		again.Command = openRoster(s)
		again.More = true
	}
	q.offer(again, Choice{Label: say("Back to the lobby"), Command: command(host.Lobby)})
	return q
}
