// Package settings holds how a table likes its narration. Flags, the config
// file, saved games and menus all speak of the same settings by the same names.
//
// Text is parsed once, into [Choices]. Everything else reads the typed [Settings] that those come to.
package settings

import (
	"strconv"
	"time"

	"deceivers/narrator"
	"deceivers/rules"
)

// Settings has a value for every setting. Only a pack or a script can judge those that are strings.
type Settings struct {
	Pack         string
	Script       string // the path of the table's own, or ""
	UseInherited bool
	Options      map[string]string // the scripts' options that were chosen, by their own names

	Turns      string // the table's character sheet, or "" for the script's
	LawyerSide rules.Side
	Wording    narrator.Wording
	Pace       narrator.Pace
	ActionTime time.Duration // 0 leaves it to the pace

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

	// These belong to the device, and not to a game.
	Welcomed  bool
	Deck      string // the cards of the table's own, or "" for the printed one
	Sound     Outlet
	Room      RoomNoise
	TouchCues bool // each turn is also signalled for a player who cannot hear it
	HouseDeck bool // a table that is too large for a printed deck gets more Hotel Guests

	EarlierTurns string // a sheet with the last turn of each role that was put to sleep
}

// Defaults returns the settings of a table that has chosen nothing.
func Defaults() Settings {
	return Settings{
		Pack:           "butler",
		LawyerSide:     rules.KillerSide,
		Wording:        narrator.Auto,
		Pace:           narrator.Normal,
		SayNames:       true,
		Remarks:        narrator.AllRemarks,
		VoiceVolume:    100,
		AmbienceVolume: 100,
		MusicVolume:    100,
		Sound:          Speaker,
		Room:           Quiet,
	}
}

// RoomNoise is how loud it is round the table.
type RoomNoise string

// The rooms.
const (
	Quiet RoomNoise = "quiet"
	Noisy RoomNoise = "noisy" // the sound is shaped for a small speaker to be heard in it
)

// Rooms lists them.
var Rooms = []RoomNoise{Quiet, Noisy}

// A Volume is a percentage.
type Volume float64

// Factor is what the sound is multiplied by.
func (v Volume) Factor() float64 { return float64(v) / 100 }

func (v Volume) String() string { return strconv.FormatFloat(float64(v), 'g', -1, 64) }

// The bounds of a discussion timer.
const (
	ShortestTimer = 5 * time.Second
	LongestTimer  = time.Hour
)

// LawyerSides lists the sides that the Lawyer can be on.
var LawyerSides = []rules.Side{rules.KillerSide, rules.GuestSide}
