// Package settings holds how a table likes its narration. Each setting is declared once, in this file.
// Its flag, its key in the config and in a game, its row in a menu and its part in a backup all follow.
//
// Text is parsed once, into [Choices]. Everything else reads the typed [Settings] that those come to.
package settings

import (
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/narrator"
	"deceivers/rules"
)

// Settings has a value for every setting. Only a pack or a script can judge those that are strings.
type Settings struct {
	Pack         string
	Script       string // the path of the table's own, or ""
	UseInherited bool
	Options      map[string]string // the scripts' options that were chosen, by their own names

	Turns        string // the table's character sheet, or "" for the script's
	EarlierTurns string // a sheet with the last turn of each role that was put to sleep
	LawyerSide   rules.Side
	Wording      narrator.Wording
	Pace         narrator.Pace
	ActionTime   time.Duration // 0 leaves it to the pace

	SayNames bool
	Remarks  narrator.Remarks

	Ambience        string // "" for the narrator's own
	VoiceVolume     Volume
	AmbienceVolume  Volume
	MusicVolume     Volume
	DiscussionMusic bool

	Timer     time.Duration // of each discussion, or 0 for none
	HideVotes bool
	Language  string // of the menus, or "" for the narrator's

	Welcomed  bool
	BoxAgrees bool   // the table has compared the night with its own character sheet
	Deck      string // the cards of the table's own, or "" for the printed one
	Sound     Outlet
	Room      RoomNoise
	TouchCues bool // each turn is also signalled for a player who cannot hear it
	HouseDeck bool // a table that is too large for a printed deck gets more Hotel Guests
}

// The names. Each has the field of [Settings] that is called the same.
const (
	Pack            Name = "pack"
	Script          Name = "script"
	UseInherited    Name = "use-inherited"
	Turns           Name = "turns"
	EarlierTurns    Name = "earlier-turns"
	LawyerSide      Name = "lawyer-side"
	Wording         Name = "wording"
	Pace            Name = "pace"
	ActionTime      Name = "action-time"
	SayNames        Name = "say-names"
	Remarks         Name = "remarks"
	Ambience        Name = "ambience"
	VoiceVolume     Name = "voice-volume"
	AmbienceVolume  Name = "ambience-volume"
	MusicVolume     Name = "music-volume"
	DiscussionMusic Name = "discussion-music"
	Timer           Name = "timer"
	HideVotes       Name = "votes"
	Language        Name = "language"
	Welcomed        Name = "welcomed"
	BoxAgrees       Name = "box-agrees"
	Deck            Name = "deck"
	Sound           Name = "sound"
	Room            Name = "room"
	TouchCues       Name = "touch-cues"
	HouseDeck       Name = "house-deck"
)

// declarations are in the order of the flags.
var declarations = []Declaration{
	{
		Name:    Pack,
		field:   in(func(s *Settings) *string { return &s.Pack }, anyText(""), "butler"),
		From:    Narrators,
		Changes: TheFiles,
		Flag:    Flag{Help: "the narrator: a pack's `NAME` or path"},
		Row:     Row{In: MainMenu, Rank: 1, Label: say("Narrator"), Question: say("Narrator")},
	},
	{
		Name:    Script,
		field:   in(func(s *Settings) *string { return &s.Script }, anyText(""), ""),
		Changes: TheFiles,
		Guarded: true, // whoever holds a phone must not be able to name this computer's files
		Flag:    Flag{Help: "a script `FILE` of your own"},
	},
	{
		Name:    Turns,
		field:   in(func(s *Settings) *string { return &s.Turns }, anyText(Auto), ""),
		From:    Abilities,
		Changes: TheSheet,
		Flag: Flag{
			Help: "the night's `TURNS` in order, such as killer=skull,lawyer=see-killer:first,thief=swap:12s",
		},
	},
	{
		Name:    EarlierTurns,
		field:   in(func(s *Settings) *string { return &s.EarlierTurns }, anyText("none"), ""),
		Owner:   ThePlace,
		Changes: TheSheet,
		Guarded: true,
	},
	{
		Name:    LawyerSide,
		field:   in(func(s *Settings) *rules.Side { return &s.LawyerSide }, sideText, rules.KillerSide),
		From:    Sides,
		Changes: TheSheet,
		Flag:    Flag{Help: "the `SIDE` that the Defense Lawyer wins with: killer or guests"},
		Row:     Row{In: LawyersMenu, Rank: 1, Label: say("Wins with")},
	},
	{
		Name:  Wording,
		field: in(func(s *Settings) *narrator.Wording { return &s.Wording }, wordingText, narrator.Auto),
		Flag:  Flag{Help: "`WORDING`: auto (full, then brief), full, brief or calls"},
		Row:   Row{In: AdvancedMenu, Rank: 1, Label: say("Wording"), Question: say("Wording")},
	},
	{
		Name:  Pace,
		field: in(func(s *Settings) *narrator.Pace { return &s.Pace }, paceText, narrator.Normal),
		Flag:  Flag{Help: "`PACE`: slow, normal or fast"},
		Row:   Row{In: MainMenu, Rank: 4, Label: say("Pace")},
	},
	{
		Name:  ActionTime,
		field: in(func(s *Settings) *time.Duration { return &s.ActionTime }, actionTimeText, 0),
		Flag:  Flag{Help: "the `TIME` of every turn, from 1s to 2min"},
		Row:   Row{In: AdvancedMenu, Rank: 8, Label: say("Time to act")},
	},
	{
		Name:  SayNames,
		field: in(func(s *Settings) *bool { return &s.SayNames }, yesNoText, true),
		Flag:  Flag{On: Games, Help: "whether the narrator says the players' names: `yes` or no"},
		Row:   Row{In: AdvancedMenu, Rank: 6, Label: say("Say the players' names")},
	},
	{
		Name:  Remarks,
		field: in(func(s *Settings) *narrator.Remarks { return &s.Remarks }, remarksText, narrator.AllRemarks),
		Flag:  Flag{Help: "the `AMOUNT` of the narrator's remarks: all, fewer or none"},
		Row:   Row{In: AdvancedMenu, Rank: 7, Label: say("Remarks")},
	},
	{
		Name:    Ambience,
		field:   in(func(s *Settings) *string { return &s.Ambience }, anyText(Auto), ""),
		From:    Ambiences,
		Changes: TheMix,
		Flag:    Flag{Help: "the `NAME` of the sound behind the voice: storm, forest, mansion or none"},
		Row:     Row{In: MainMenu, Rank: 2, Label: say("Ambience"), Question: say("Ambience")},
	},
	{
		Name:    VoiceVolume,
		field:   in(func(s *Settings) *Volume { return &s.VoiceVolume }, volumeText, 100),
		Changes: TheMix,
		Flag:    Flag{Help: "the voice's volume in `PERCENT`, from 0 to 200"},
		Row:     Row{In: AdvancedMenu, Rank: 2, Label: say("Voice volume")},
	},
	{
		Name:    AmbienceVolume,
		field:   in(func(s *Settings) *Volume { return &s.AmbienceVolume }, volumeText, 100),
		Changes: TheMix,
		Flag: Flag{
			Help: "the volume of the ambience, the decoys and the bells in `PERCENT`; 0 leaves only the voice",
		},
		Row: Row{In: AdvancedMenu, Rank: 3, Label: say("Ambience volume")},
	},
	{
		Name:    MusicVolume,
		field:   in(func(s *Settings) *Volume { return &s.MusicVolume }, volumeText, 100),
		Changes: TheMix,
		Flag:    Flag{Help: "the music's volume in `PERCENT`, from 0, which turns it off, to 200"},
		Row:     Row{In: AdvancedMenu, Rank: 4, Label: say("Music volume")},
	},
	{
		Name:    DiscussionMusic,
		field:   in(func(s *Settings) *bool { return &s.DiscussionMusic }, yesNoText, false),
		Changes: TheMix,
		Row:     Row{In: AdvancedMenu, Rank: 5, Label: say("Music under the discussion")},
	},
	{
		Name:  Timer,
		field: in(func(s *Settings) *time.Duration { return &s.Timer }, timerText, 0),
		Flag:  Flag{On: Games, Help: "a `TIME` limit for each day's discussion, such as 3min"},
		Row:   Row{In: MainMenu, Rank: 5, Label: say("Discussion timer")},
	},
	{
		Name:    UseInherited,
		field:   in(func(s *Settings) *bool { return &s.UseInherited }, yesNoText, false),
		Changes: TheFiles,
		Flag:    Flag{Bare: true, Help: "play the inherited line wherever the pack's own is broken"},
		Row:     Row{In: AdvancedMenu, Rank: 11, Label: say("Inherited lines for broken ones")},
	},
	{
		Name:  HideVotes,
		field: in(func(s *Settings) *bool { return &s.HideVotes }, votesText, false),
		Row:   Row{In: AdvancedMenu, Rank: 9, Label: say("Earlier votes")},
	},
	{
		Name:  Language,
		field: in(func(s *Settings) *string { return &s.Language }, languageText, ""),
		From:  Languages,
		Flag: Flag{
			Help: "the `LANGUAGE` of the menus: auto (the narrator's), " + phrase.Or(languages.Tags()).String(),
		},
		Row: Row{In: MainMenu, Rank: 6, Label: say("Language"), Question: say("The language of the menus")},
	},
	{
		Name:    Welcomed,
		field:   in(func(s *Settings) *bool { return &s.Welcomed }, yesNoText, false),
		Owner:   TheDevice,
		Guarded: true,
	},
	{
		Name:  BoxAgrees,
		field: in(func(s *Settings) *bool { return &s.BoxAgrees }, yesNoText, false),
		Owner: ThePlace,
	},
	{
		Name:  Deck,
		field: in(func(s *Settings) *string { return &s.Deck }, anyText(PrintedDeck), ""),
		Owner: TheLobby,
		From:  Cards,
		Flag:  Flag{On: Decks, Help: "a custom deck of `CARDS`, such as killer,thief,guest=5"},
	},
	{
		Name:    Sound,
		field:   in(func(s *Settings) *Outlet { return &s.Sound }, outletText, Speaker),
		Owner:   TheDevice,
		Guarded: true, // it has a command of its own, which also moves the sound
	},
	{
		Name:    Room,
		field:   in(func(s *Settings) *RoomNoise { return &s.Room }, roomText, Quiet),
		Owner:   ThePlace,
		Changes: TheMix,
		Flag:    Flag{Help: "`ROOM`: quiet, or noisy to be heard from a small speaker in a loud place"},
		Row:     Row{In: MainMenu, Rank: 3, Label: say("Room")},
	},
	{
		Name:  TouchCues,
		field: in(func(s *Settings) *bool { return &s.TouchCues }, yesNoText, false),
		Owner: ThePlace,
		Row:   Row{In: TouchMenu, Rank: 1, Label: say("Cues by touch")},
	},
	{
		Name:  HouseDeck,
		field: in(func(s *Settings) *bool { return &s.HouseDeck }, yesNoText, false),
		Owner: ThePlace,
		Row:   Row{In: AdvancedMenu, Rank: 10, Label: say("A house deck for a large table")},
	},
}
