package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// A command is one that the host carries out itself, and does not enter in the game.
type command struct {
	game.Command
	run func(h *Host, rest string) error
}

var commands = []command{
	{game.Command{Name: "night", Usage: "night again | night fresh", Help: "start the night again, or from the card check"}, (*Host).night},
	{game.Command{Name: "dawn", Usage: "dawn", Help: "end the night without hearing the rest"}, (*Host).dawn},
	{game.Command{Name: "pause", Usage: "pause", Help: "hold the narration"}, func(h *Host, _ string) error { return h.pause(true) }},
	{game.Command{Name: "continue", Usage: "continue", Help: "carry on after a pause"}, func(h *Host, _ string) error { return h.pause(false) }},
	{game.Command{Name: "count", Usage: "count", Help: `say "one, two, three, point"`}, (*Host).count},
	{game.Command{Name: "timer", Usage: "timer 3min | timer +1min | timer pause|continue|off", Help: "time the discussion"}, (*Host).setTimer},
	{game.Command{Name: "guide", Usage: "guide 1 ... guide 6 | guide done", Help: "the story, the set-up and a practice night"}, (*Host).guideTo},
	{game.Command{Name: "set", Usage: "set pace fast | set killer last", Help: "change a setting or an option, and remember it"}, (*Host).set},
	{game.Command{Name: "sound", Usage: "sound speaker|browser|prompter|mute", Help: "where the narration goes"}, (*Host).setSound},
	{game.Command{Name: "welcome", Usage: "welcome listen|sheet|calls|done", Help: "the sound check and the character sheet"}, (*Host).welcomeTo},
	{game.Command{Name: "lobby", Usage: "lobby", Help: "put the game away; it stays saved"}, (*Host).toLobby},
	{game.Command{Name: "new", Usage: "new Ann Bob Cat Dan", Help: "in the lobby: start a game"}, (*Host).newGame},
	{game.Command{Name: "resume", Usage: "resume 1", Help: "in the lobby: go back to an unfinished game"}, (*Host).resume},
	{game.Command{Name: "nights", Usage: "nights 6", Help: "in the lobby: just play nights, for so many players"}, (*Host).startNights},
	{game.Command{Name: "shown", Usage: "shown thief", Help: "with just the nights: tick off a card"}, (*Host).tickOff},
}

// Queries are the words that the line mode answers itself.
var Queries = []string{"status", "roles", "secrets", "help", "quit"}

// Commands lists everything that [Host.Do] takes.
func Commands() []game.Command {
	all := slices.Clone(game.Commands)
	for _, c := range commands {
		all = append(all, c.Command)
	}
	return all
}

// cut parts a command's first word, in lower case, from the rest.
func cut(command string) (first, rest string) {
	command = strings.TrimSpace(command)
	end := strings.IndexFunc(command+" ", unicode.IsSpace)
	return words.Fold(command[:end]), strings.TrimSpace(command[end:])
}

// dispatch returns what was entered, and who may hear that something changed.
func (h *Host) dispatch(line string) (string, Audience, error) {
	if len(line) > game.LongestCommand {
		return "", 0, game.ErrTooLong
	}
	verb, rest := cut(line)
	if i := slices.IndexFunc(commands, func(c command) bool { return c.Name == verb }); i >= 0 {
		if rest != "" && commands[i].Usage == verb {
			return "", 0, fmt.Errorf("%s takes nothing after it", verb)
		}
		return words.Line(verb + " " + rest), Table, commands[i].run(h, rest)
	}
	var names []string
	for _, c := range Commands() {
		names = append(names, c.Name)
	}
	switch {
	case slices.Contains(Queries, verb):
		return "", 0, fmt.Errorf("%s enters nothing: it works only in the line mode, on a line by itself", verb)
	case !slices.Contains(names, verb):
		return "", 0, fmt.Errorf("unknown command %q: %s", verb, words.Suggest(verb, append(names, Queries...)))
	case h.nights != nil:
		return verb, Table, h.nights.do(h, verb)
	case h.game == nil:
		return "", 0, errNoGame
	}
	out, err := h.enter(line)
	if out.Secret {
		return out.Verb, Moderator, err
	}
	if out.Verb == "vote" && err == nil {
		return out.Text + " (" + sceneAfter(out).Scene + ")", Table, nil
	}
	return out.Text, Table, err
}

var errNoGame = errors.New("no game has begun: start one with new and the players' names")

// enter puts a command in the game, then narrates what it did.
func (h *Host) enter(command string) (game.Outcome, error) {
	out, err := h.game.Enter(command)
	if err != nil {
		return out, err
	}
	if out.Warning != "" {
		h.notice(out.Warning)
	}
	slippedAway := out.Verb == "leave" && h.nightPlaying() && h.phase() == rules.Night
	if out.Secret || out.Verb == "rename" || slippedAway {
		return out, nil // the narration carries on
	}
	h.hush()
	h.guide, h.welcome = 0, ""
	if moment := sceneAfter(out); moment.Scene != "" {
		h.narrate(moment)
	}
	if limit := h.stage.Settings.Time(settings.Timer); limit > 0 && out.Verb == "murder" {
		if err := h.game.SetTimer(running(limit)); err != nil {
			h.notice("the timer has not started: " + err.Error())
		}
	}
	h.watchTimer()
	return out, nil
}

func sceneAfter(out game.Outcome) narrator.Moment {
	switch m := out.Move.(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return narrator.Moment{Scene: "no-murder"}
		}
		return narrator.Moment{Scene: "murder"}
	case rules.Banish:
		return narrator.Moment{Scene: "banished"}
	case rules.Skip:
		return narrator.Moment{Scene: "skipped"}
	case rules.Split:
		return narrator.Moment{Scene: "split"}
	case rules.Take:
		return narrator.Moment{Scene: "taken"}
	case rules.Reveal:
		scenes := map[rules.Phase]string{rules.Banishment: "banished-card", rules.Victim: "victim-card"}
		return narrator.Moment{Scene: scenes[out.Before.Phase()], Card: m.Card}
	case rules.Leave:
		if out.Before.Phase() != rules.Over {
			return narrator.Moment{Scene: "left", Card: m.Card}
		}
	}
	return narrator.Moment{}
}

func (h *Host) during(phase rules.Phase, what string) error {
	if now := h.phase(); now != phase {
		return fmt.Errorf("not now: %s belongs to the %s, and this is the %s phase", what, phase, cmp.Or(now, "lobby"))
	}
	return nil
}

func (h *Host) count(string) error {
	if err := h.during(rules.Day, "the count"); err != nil {
		return err
	}
	if h.game.Timer() != (game.Timer{}) {
		if err := h.setTimer("off"); err != nil {
			return err
		}
	}
	h.narrate(narrator.Moment{Scene: "count"})
	return nil
}
