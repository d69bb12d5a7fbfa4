package settings

import (
	"strings"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

// A Name is what flags, files and commands call a setting.
type Name string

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
	Deck            Name = "deck"
	Sound           Name = "sound"
	Room            Name = "room"
	TouchCues       Name = "touch-cues"
	HouseDeck       Name = "house-deck"
)

// OptionPrefix comes before the name of a script's option.
const OptionPrefix = "option."

// Option returns the Name of a script's option.
func Option(name string) Name { return Name(OptionPrefix + name) }

// OfSheet reports whether a setting is part of the character sheet.
func (n Name) OfSheet() bool {
	return n == Turns || n == EarlierTurns || n == LawyerSide || strings.HasPrefix(string(n), OptionPrefix)
}

// The words that stand for a setting's empty value.
const (
	Auto        = "auto"
	PrintedDeck = "printed"
)

var definitions = []definition{
	define(Pack, anyText(""), func(s *Settings) *string { return &s.Pack }),
	define(Script, anyText(""), func(s *Settings) *string { return &s.Script }),
	define(Turns, anyText(Auto), func(s *Settings) *string { return &s.Turns }),
	define(EarlierTurns, anyText("none"), func(s *Settings) *string { return &s.EarlierTurns }),
	define(LawyerSide, sideText, func(s *Settings) *rules.Side { return &s.LawyerSide }),
	define(Wording, wordingText, func(s *Settings) *narrator.Wording { return &s.Wording }),
	define(Pace, paceText, func(s *Settings) *narrator.Pace { return &s.Pace }),
	define(ActionTime, actionTimeText, func(s *Settings) *time.Duration { return &s.ActionTime }),
	define(SayNames, yesNoText, func(s *Settings) *bool { return &s.SayNames }),
	define(Remarks, remarksText, func(s *Settings) *narrator.Remarks { return &s.Remarks }),
	define(Ambience, anyText(Auto), func(s *Settings) *string { return &s.Ambience }),
	define(VoiceVolume, volumeText, func(s *Settings) *Volume { return &s.VoiceVolume }),
	define(AmbienceVolume, volumeText, func(s *Settings) *Volume { return &s.AmbienceVolume }),
	define(MusicVolume, volumeText, func(s *Settings) *Volume { return &s.MusicVolume }),
	define(DiscussionMusic, yesNoText, func(s *Settings) *bool { return &s.DiscussionMusic }),
	define(Timer, timerText, func(s *Settings) *time.Duration { return &s.Timer }),
	define(UseInherited, yesNoText, func(s *Settings) *bool { return &s.UseInherited }),
	define(HideVotes, votesText, func(s *Settings) *bool { return &s.HideVotes }),
	define(Language, languageText, func(s *Settings) *string { return &s.Language }),
	define(Welcomed, yesNoText, func(s *Settings) *bool { return &s.Welcomed }),
	define(Deck, anyText(PrintedDeck), func(s *Settings) *string { return &s.Deck }),
	define(Sound, outletText, func(s *Settings) *Outlet { return &s.Sound }),
	define(Room, roomText, func(s *Settings) *RoomNoise { return &s.Room }),
	define(TouchCues, yesNoText, func(s *Settings) *bool { return &s.TouchCues }),
	define(HouseDeck, yesNoText, func(s *Settings) *bool { return &s.HouseDeck }),
}

// sinceFormat2 lists the settings that the first release does not know.
var sinceFormat2 = []Name{Deck, Sound, HideVotes, Turns, LawyerSide, MusicVolume, DiscussionMusic, Language}

// sinceFormat3 lists those that the second does not know either.
var sinceFormat3 = []Name{Room, SayNames, Remarks, TouchCues, HouseDeck}

// Names lists every setting, but for the scripts' options.
func Names() []Name {
	names := make([]Name, len(definitions))
	for i, d := range definitions {
		names[i] = d.name
	}
	return names
}

// Languages lists what the Language can be set to.
func Languages() []string { return append([]string{Auto}, languages.Tags()...) }

// A definition joins a setting's text to its field. The values that it passes have the field's type.
type definition struct {
	name  Name
	parse func(text string) (any, error)
	spell func(value any) string
	get   func(Settings) any
	set   func(*Settings, any)
}

func define[T comparable](name Name, text notation[T], field func(*Settings) *T) definition {
	return definition{
		name:  name,
		parse: func(typed string) (any, error) { return text.parse(typed) },
		spell: func(value any) string { return text.spell(value.(T)) },
		get:   func(s Settings) any { return *field(&s) },
		set:   func(s *Settings, value any) { *field(s) = value.(T) },
	}
}

// definitionOf takes any other name for a script's option. One that is not, as from a later release, is only carried along.
func definitionOf(name Name) definition {
	for _, d := range definitions {
		if d.name == name {
			return d
		}
	}
	option, isOption := strings.CutPrefix(string(name), OptionPrefix)
	return definition{
		name:  name,
		parse: func(typed string) (any, error) { return anyText("").parse(typed) },
		spell: func(value any) string { return value.(string) },
		get:   func(s Settings) any { return s.Options[option] },
		set: func(s *Settings, value any) {
			if isOption {
				s.Options[option] = value.(string)
			}
		},
	}
}

var (
	sideText       = oneOf(phrase.New("side for the Lawyer"), LawyerSides)
	wordingText    = oneOf(phrase.New("wording"), narrator.Wordings())
	paceText       = oneOf(phrase.New("pace"), narrator.Paces())
	remarksText    = oneOf(phrase.New("amount of remarks"), narrator.RemarkAmounts())
	outletText     = oneOf(phrase.New("place for sound"), []Outlet{Speaker, Browser, Prompter, Mute})
	roomText       = oneOf(phrase.New("room"), Rooms)
	actionTimeText = timeOr(Auto, scripting.ShortestAct, scripting.LongestAct)
	timerText      = timeOr("off", ShortestTimer, LongestTimer)
)
