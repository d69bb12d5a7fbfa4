package host

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// The verbs that the host carries out itself, and does not enter in the game.
const (
	Dusk     game.Verb = "night" // plays the night, whose end is entered as [game.Wake]
	Dawn     game.Verb = "dawn"
	Pause    game.Verb = "pause"
	Continue game.Verb = "continue"
	Count    game.Verb = "count"
	Timer    game.Verb = "timer"
	Guide    game.Verb = "guide"
	Set      game.Verb = "set"
	Send     game.Verb = "sound" // chooses the outlet
	Welcome  game.Verb = "welcome"
	Lobby    game.Verb = "lobby"
	NewGame  game.Verb = "new"
	Resume   game.Verb = "resume"
	Reopen   game.Verb = "reopen"
	Delete   game.Verb = "delete"
	Preview  game.Verb = "preview"
	Sheet    game.Verb = "sheet"
	Nameless game.Verb = "nights" // starts a game without names
)

// An order is a command whose slow work is done. It runs under the lock.
type order func(*evening) (done, error)

// Done is what an order did.
type done struct {
	text     string        // to answer with, where that is not just what was typed
	told     phrase.Phrase // for the moderator
	audience Audience      // who may hear that something changed
}

// A planner does a command's slow work, with no lock held.
type planner func(from Snapshot, rest string) (order, error)

// quick is the planner of a command that has no slow work.
func quick(do func(e *evening, rest string) error) planner {
	return func(_ Snapshot, rest string) (order, error) {
		return func(e *evening) (done, error) { return done{}, do(e, rest) }, nil
	}
}

type command struct {
	verb        game.Verb
	usage, help string
	bare        bool // it takes nothing after it
	plan        planner
}

var commands = []command{
	{Dusk, "night again | night fresh", "start the night again, or from the card check", false, planNight},
	{Dawn, "dawn", "end the night without hearing the rest", true, quick((*evening).dawn)},
	{Pause, "pause", "hold the narration", true, quick(func(e *evening, _ string) error { return e.pause(true) })},
	{
		Continue,
		"continue",
		"carry on after a pause",
		true,
		quick(func(e *evening, _ string) error { return e.pause(false) }),
	},
	{Count, "count", `say "one, two, three, point"`, true, quick((*evening).count)},
	{Timer, "timer 3min | timer +1min | timer pause|continue|off", "time the discussion", false, planTimer},
	{
		Guide,
		"guide 1 ... guide 9 | guide done | guide for 6",
		"the story, the set-up, a practice night and the day; in the lobby, for so many players",
		false,
		quick((*evening).guide),
	},
	{Set, "set pace fast | set killer last", "change a setting or an option, and remember it", false, planSet},
	{
		Sheet,
		"sheet killer=skull,thief=swap | sheet ours",
		"use a character sheet, as text or a link, or go back to our reading",
		false,
		planSheet,
	},
	{
		Preview,
		"preview narrator widow | preview ambience storm | preview turn thief",
		"hear a little of one",
		false,
		planPreview,
	},
	{Send, "sound speaker|browser|prompter|mute", "where the narration goes", false, planOutlet},
	{Welcome, "welcome listen|sheet|calls|fill|done", "the sound check and the character sheet", false, planWelcome},
	{Lobby, "lobby", "put the game away; it stays saved", true, planLobby},
	{NewGame, "new Ann Bob Cat Dan", "in the lobby: start a game", false, quick((*evening).newGame)},
	{Resume, "resume 1", "in the lobby: go back to an unfinished game", false, planResume},
	{Reopen, "reopen 2", "in the lobby: go back to any game that games lists", false, planReopen},
	{Delete, "delete 2 yes", "in the lobby: delete one of those for good", false, planDelete},
	{Nameless, "nights 6", "in the lobby: just play nights, for so many players", false, quick((*evening).newNameless)},
}

// The verbs that the line mode answers itself.
const (
	Status  game.Verb = "status"
	Roles   game.Verb = "roles"
	Secrets game.Verb = "secrets"
	Score   game.Verb = "score"
	Votes   game.Verb = "votes"
	Games   game.Verb = "games"
	Turns   game.Verb = "turns" // alone, or with a sheet to compare
	Help    game.Verb = "help"
	Quit    game.Verb = "quit"
)

// Queries lists them.
var Queries = []game.Verb{Status, Roles, Secrets, Score, Votes, Games, Turns, Help, Quit}

// Commands lists everything that [Host.Do] takes.
func Commands() []game.Command {
	all := slices.Clone(game.Commands)
	for _, c := range commands {
		all = append(all, game.Command{Verb: c.verb, Usage: c.usage, Help: c.help})
	}
	return all
}

func plan(from Snapshot, line string) (order, error) {
	if len(line) > game.LongestCommand {
		return nil, game.ErrTooLong
	}
	verb, rest := game.Cut(line)
	if i := slices.IndexFunc(commands, func(c command) bool { return c.verb == verb }); i >= 0 {
		if rest != "" && commands[i].bare {
			return nil, problem.BadInput.Errorf("%s takes nothing after it", verb)
		}
		o, err := commands[i].plan(from, rest)
		return func(e *evening) (done, error) {
			d, err := o(e)
			d.text = words.Line(string(verb) + " " + cmp.Or(d.text, rest))
			return d, err
		}, err
	}
	var verbs []game.Verb
	for _, c := range Commands() {
		verbs = append(verbs, c.Verb)
	}
	switch {
	case slices.Contains(Queries, verb):
		return nil, problem.BadInput.Errorf(
			"%s enters nothing: it works only in the line mode, on a line by itself",
			verb,
		)
	case !slices.Contains(verbs, verb):
		return nil, problem.BadInput.Errorf(
			"unknown command %q: %s",
			verb,
			words.Suggest(string(verb), append(verbs, Queries...)),
		)
	}
	return func(e *evening) (done, error) { return e.enter(line) }, nil
}
