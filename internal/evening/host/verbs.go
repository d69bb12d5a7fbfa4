package host

import (
	"slices"

	"deceivers/internal/evening/game"
)

// The verbs that the host carries out itself, and does not enter in the game.
const (
	Dusk     game.Verb = "night" // plays the night, whose end is entered as [game.Wake]
	Dawn     game.Verb = "dawn"
	Pause    game.Verb = "pause"
	Continue game.Verb = "continue"
	Count    game.Verb = "count"
	Voted    game.Verb = "voted"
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
	Person    game.Verb = "person" // one of the regulars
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
	BGStats game.Verb = "bgstats"
	Turns   game.Verb = "turns" // alone, or with a sheet to compare
	Help    game.Verb = "help"
	Quit    game.Verb = "quit"
)

// Queries lists them.
var Queries = []game.Verb{
	Status,
	Roles,
	Secrets,
	Score,
	Votes,
	Names,
	Games,
	Records,
	Result,
	BGStats,
	Turns,
	Help,
	Quit,
}

// A usage is how one of the host's commands is typed.
type usage struct {
	verb  game.Verb
	forms string // just the verb, if it takes nothing after it
	help  string
	read  reader
}

var usages = []usage{
	{Dusk, "night again | night fresh", "start the night again, or from the card check", readNight},
	{Dawn, "dawn", "end the night without hearing the rest, and wake everyone", bare(GoToDawn)},
	{Pause, "pause", "hold the narration", bare(PauseNarration)},
	{Continue, "continue", "carry on after a pause", bare(ContinueNarration)},
	{Count, "count", `say "one, two, three, point"`, bare(CallVote)},
	{Voted, "voted", "ask who is banished, with no count to three", bare(HaveVoted)},
	{
		Discuss,
		"discuss",
		"begin a taught table's first discussion; or go back to one, from the vote, or without names from an interrupted night",
		bare(TalkOn),
	},
	{Timer, "timer 3min | timer +1min | timer pause|continue|off", "time the discussion", readTimer},
	{
		Guide, "guide 1 ... guide 8 | guide done | guide for 6",
		"teach this game: 7 rehearses, and 8 is for a newcomer; stop teaching; in the lobby, teach so many players",
		readGuide,
	},
	{
		Name, "name Ann | name Shaun like Sean | name Ann none | name Ann auto",
		"hear a name, or have it said as another, never, or as the narrator has it",
		readName,
	},
	{
		Person, "person Ben as Benjamin | person Ben is Benji | person Ben not Benji | person Ben hide|show",
		"rename one of the regulars, join two, part them, or hide one",
		readPerson,
	},
	{
		Story,
		"story | story skip",
		"after the end: hear the game's story again, or no more of it",
		readStory,
	},
	{Ending, "ending cheer|cards|story|score", "after the end: what the screens show", readFinale},
	{Title, "title Bob's birthday | title", "give the evening a title, or take it off", readTitle},
	{GoodNight, "goodnight", "end the evening with its awards and its champion", bare(SayGoodNight)},
	{Set, "set pace fast | set killer last", "change a setting or an option, and remember it", readSetting},
	{
		Sheet, "sheet killer=skull,thief=swap | sheet ours",
		"use a character sheet, as text or a link, or go back to our reading",
		readSheet,
	},
	{
		Preview,
		"preview narrator widow | preview ambience storm | preview turn thief | preview practice | preview stop",
		"hear a little of one",
		readSample,
	},
	{Sound, "sound speaker|browser|prompter|mute", "where the narration goes", readOutlet},
	{
		Welcome,
		"welcome listen|noisy|quiet|sheet|agrees|calls|fill|done",
		"the sound check and the character sheet",
		readWelcome,
	},
	{Lobby, "lobby", "put the game away; it stays saved", bare(GoToLobby)},
	{NewGame, "new Ann Bob Cat Dan", "in the lobby: start a game, and a new score", readPlayers(StartGame)},
	{
		CarryOn,
		"carry-on Ann Bob Cat Dan",
		"in the lobby: start a game that adds to tonight's score",
		readPlayers(CarryOnWith),
	},
	{Resume, "resume 1", "in the lobby: go back to an unfinished game", readResume},
	{Reopen, "reopen 2", "in the lobby: go back to any game that games lists", readReopen},
	{Delete, "delete 2 yes", "in the lobby: put one of those in the bin", readDelete},
	{
		Bin,
		"bin | bin restore ID | bin empty yes",
		"list what was deleted or replaced, bring one back, or delete them for good",
		readBin,
	},
	{Older, "older", "in the lobby: have games list older ones too", bare(ListOlder)},
	{Nameless, "nights 6", "in the lobby: just play nights, for so many players", readNumber(StartWithoutNames)},
}

// Commands lists everything that [Host.Do] takes.
func Commands() []game.Command {
	all := slices.Clone(game.Commands)
	for _, c := range usages {
		all = append(all, game.Command{Verb: c.verb, Usage: c.forms, Help: c.help})
	}
	return all
}
