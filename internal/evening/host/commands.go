package host

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/store"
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
	Sound    game.Verb = "sound" // chooses the outlet
	Welcome  game.Verb = "welcome"
	Lobby    game.Verb = "lobby"
	NewGame  game.Verb = "new"
	CarryOn  game.Verb = "carry-on"
	Resume   game.Verb = "resume"
	Reopen   game.Verb = "reopen"
	Older    game.Verb = "older"
	Delete   game.Verb = "delete"
	Bin      game.Verb = "bin" // alone, the line mode answers it
	Preview  game.Verb = "preview"
	Sheet    game.Verb = "sheet"
	Nameless game.Verb = "nights" // starts a game without names

	Name      game.Verb = "name"
	Story     game.Verb = "story"
	GoodNight game.Verb = "goodnight"
	Discuss   game.Verb = "discuss"
	Ending    game.Verb = "ending" // chooses the [Finale]
	Title     game.Verb = "title"
)

// The verbs that the line mode answers itself.
const (
	Status  game.Verb = "status"
	Roles   game.Verb = "roles"
	Secrets game.Verb = "secrets"
	Score   game.Verb = "score"
	Votes   game.Verb = "votes"
	Names   game.Verb = "names"
	Games   game.Verb = "games"
	Records game.Verb = "regulars"
	Result  game.Verb = "result"
	Turns   game.Verb = "turns" // alone, or with a sheet to compare
	Help    game.Verb = "help"
	Quit    game.Verb = "quit"
)

// Queries lists them.
var Queries = []game.Verb{Status, Roles, Secrets, Score, Votes, Names, Games, Records, Result, Turns, Help, Quit}

// A planner does a command's slow work, with no lock held.
type planner func(from Snapshot, rest string) (action, error)

// An action is the rest of the command. It runs under the lock.
type action func(*evening) (result, error)

// A change is an action that has nothing to say.
type change func(*evening) error

func (c change) action() action {
	return func(e *evening) (result, error) { return result{}, c(e) }
}

// A result is what an action did.
type result struct {
	text     string        // to answer with, where that is not just what was typed
	told     phrase.Phrase // for the moderator
	audience Audience      // who may hear that something changed

	binned []store.Binned // what it put in the bin
	reread bool           // it may have changed the saved games or the narrator's files
}

// binning is the result of a command that may have put a thing in the bin.
func binning(thing store.Binned) result {
	if thing.IsZero() {
		return result{}
	}
	return result{binned: []store.Binned{thing}}
}

// quick is the planner of a command that has no slow work.
func quick(do func(e *evening, rest string) error) planner {
	return func(_ Snapshot, rest string) (action, error) {
		return func(e *evening) (result, error) { return result{}, do(e, rest) }, nil
	}
}

// quickAndBare is quick, for a command that takes nothing after its verb.
func quickAndBare(do change) planner {
	return func(Snapshot, string) (action, error) { return do.action(), nil }
}

type command struct {
	verb  game.Verb
	usage string // just the verb, if it takes nothing after it
	help  string
	plan  planner
}

var commands = []command{
	{Dusk, "night again | night fresh", "start the night again, or from the card check", planNight},
	{Dawn, "dawn", "end the night without hearing the rest, and wake everyone", quickAndBare((*evening).goToDawn)},
	{Pause, "pause", "hold the narration", quickAndBare((*evening).pause)},
	{Continue, "continue", "carry on after a pause", quickAndBare((*evening).unpause)},
	{Count, "count", `say "one, two, three, point"`, quickAndBare((*evening).count)},
	{
		Discuss,
		"discuss",
		"go back to the discussion: from the vote, or without names from an interrupted night",
		quickAndBare((*evening).discuss),
	},
	{Timer, "timer 3min | timer +1min | timer pause|continue|off", "time the discussion", planTimer},
	{
		Guide, "guide 1 ... guide 9 | guide done | guide for 6",
		"the story, the set-up, a practice night and the day; in the lobby, for so many players",
		quick((*evening).guide),
	},
	{
		Name, "name Ann | name Shaun like Sean | name Ann none | name Ann auto",
		"hear a name, or have it said as another, never, or as the narrator has it",
		planName,
	},
	{
		Story,
		"story | story skip",
		"after the end: hear the game's story again, or no more of it",
		quick((*evening).story),
	},
	{Ending, "ending cheer|story|score", "after the end: what the screens show", quick((*evening).showFinale)},
	{Title, "title Bob's birthday | title", "give the evening a title, or take it off", quick((*evening).setTitle)},
	{GoodNight, "goodnight", "end the evening with its awards and its champion", planGoodNight},
	{Set, "set pace fast | set killer last", "change a setting or an option, and remember it", planSet},
	{
		Sheet, "sheet killer=skull,thief=swap | sheet ours",
		"use a character sheet, as text or a link, or go back to our reading",
		planSheet,
	},
	{
		Preview, "preview narrator widow | preview ambience storm | preview turn thief | preview practice",
		"hear a little of one",
		planPreview,
	},
	{Sound, "sound speaker|browser|prompter|mute", "where the narration goes", planOutlet},
	{
		Welcome,
		"welcome listen|noisy|quiet|sheet|calls|fill|done",
		"the sound check and the character sheet",
		planWelcome,
	},
	{Lobby, "lobby", "put the game away; it stays saved", planLobby},
	{NewGame, "new Ann Bob Cat Dan", "in the lobby: start a game, and a new score", quick((*evening).newGame)},
	{CarryOn, "carry-on Ann Bob Cat Dan", "in the lobby: start a game that adds to tonight's score", planCarryOn},
	{Resume, "resume 1", "in the lobby: go back to an unfinished game", planResume},
	{Reopen, "reopen 2", "in the lobby: go back to any game that games lists", planReopen},
	{Delete, "delete 2 yes", "in the lobby: put one of those in the bin", planDelete},
	{
		Bin,
		"bin | bin restore ID | bin empty yes",
		"list what was deleted or replaced, bring one back, or delete them for good",
		planBin,
	},
	{Older, "older", "in the lobby: have games list older ones too", planOlder},
	{Nameless, "nights 6", "in the lobby: just play nights, for so many players", quick((*evening).newNameless)},
}

// Commands lists everything that [Host.Do] takes.
func Commands() []game.Command {
	all := slices.Clone(game.Commands)
	for _, c := range commands {
		all = append(all, game.Command{Verb: c.verb, Usage: c.usage, Help: c.help})
	}
	return all
}

func plan(from Snapshot, line string) (action, error) {
	if len(line) > game.LongestCommand {
		return nil, game.ErrTooLong
	}
	verb, rest := game.Cut(line)
	for _, c := range commands {
		if c.verb == verb {
			return c.planned(from, rest)
		}
	}
	if slices.Contains(Queries, verb) {
		return nil, problem.BadInput.Errorf(
			"%s enters nothing: it works only in the line mode, on a line by itself",
			verb,
		)
	}
	var verbs []game.Verb
	for _, c := range Commands() {
		verbs = append(verbs, c.Verb)
	}
	if !slices.Contains(verbs, verb) {
		suggestion := words.Suggest(string(verb), append(verbs, Queries...))
		return nil, problem.BadInput.Errorf("unknown command %q: %s", verb, suggestion)
	}
	return func(e *evening) (result, error) { return e.enterLine(line) }, nil
}

// planned returns the command's action, which answers with the verb and what followed it.
func (c command) planned(from Snapshot, rest string) (action, error) {
	if rest != "" && c.usage == string(c.verb) {
		return nil, problem.BadInput.Errorf("%s takes nothing after it", c.verb)
	}
	act, err := c.plan(from, rest)
	if err != nil {
		return nil, err
	}
	return func(e *evening) (result, error) {
		r, err := act(e)
		r.text = words.Line(string(c.verb) + " " + cmp.Or(r.text, rest))
		return r, err
	}, nil
}
