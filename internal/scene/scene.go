// Package scene names the scenes that the program plays. Scripts define them.
package scene

// An ID is a scene's name in the scripts. These are promised for good.
type ID string

// The night.
const (
	Night        ID = "night"
	Turns        ID = "turns"         // the part of it that a character sheet takes the place of
	WakeEveryone ID = "wake-everyone" // its end, which is played alone when the rest is skipped
)

// Before the first night.
const (
	SoundCheck ID = "sound-check"
	Story      ID = "story"
	PickCards  ID = "pick-cards"
	LayCentre  ID = "lay-centre"
	DealCards  ID = "deal-cards"
	TeachNight ID = "teach-night"
	Practice   ID = "practice"
	Newcomer   ID = "newcomer"
)

// The discussion.
const (
	Murder         ID = "murder"
	NoMurder       ID = "no-murder"
	TeachTalk      ID = "teach-talk" // a taught table's first one begins
	Contested      ID = "contested"  // a card has more claimants than copies
	OneMinuteLeft  ID = "one-minute-left"
	TenSecondsLeft ID = "ten-seconds-left"
	TimeUp         ID = "time-up"
	Count          ID = "count"
)

// The vote, and what follows it.
const (
	Banished     ID = "banished"
	Skipped      ID = "skipped"
	Split        ID = "split"
	Spared       ID = "spared"
	Taken        ID = "taken"
	BanishedCard ID = "banished-card"
	VictimCard   ID = "victim-card"
	Left         ID = "left"
	LeftLater    ID = "left-later"
)

// After a game, and after the last one.
const (
	Ending      ID = "ending"  // it is played alone when a count of heads ends a game
	Settled     ID = "settled" // the cards that were entered since have told who won
	GameWinners ID = "game-winners"
	GameStory   ID = "game-story"
	GoodNight   ID = "good-night"
)

// SayName lets a player hear how they will be called.
const SayName ID = "say-name"
