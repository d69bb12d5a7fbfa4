// Package settings holds how a table likes its narration. Flags, the config
// file, saved games and menus all speak of the same settings by the same names.
package settings

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// The names of the settings.
const (
	Pack           = "pack"
	Script         = "script"
	Wording        = "wording"
	Pace           = "pace"
	ActionTime     = "action-time"
	Ambience       = "ambience"
	VoiceVolume    = "voice-volume"
	AmbienceVolume = "ambience-volume"
	MusicVolume    = "music-volume"
	TalkMusic      = "discussion-music"
	Timer          = "timer"
	UseInherited   = "use-inherited"
	Votes          = "votes"
	Language       = "language"
	Turns          = "turns"
	LawyerSide     = "lawyer-side"
	Welcomed       = "welcomed"
	Deck           = "deck"
	Sound          = "sound"

	// OptionPrefix comes before the name of a script's option.
	OptionPrefix = "option."
)

// The bounds of a discussion timer.
const (
	ShortestTimer = 5 * time.Second
	LongestTimer  = time.Hour
)

// Settings maps names to checked values. What is absent has its default.
type Settings map[string]string

// A Setting describes one of them.
type Setting struct {
	Name    string
	Default string
	Help    string // for a flag; the word in backquotes names its value
	check   func(string) (string, error)
}

// All lists the settings, but for the scripts' options.
var All = []Setting{
	{Pack, "butler", "the narrator: a pack's `NAME` or path", asTyped},
	{Script, "", "a script `FILE` of your own", asTyped},
	{
		Turns,
		Unchanged,
		"the night's `TURNS` in order, such as killer=skull,lawyer=see-killer:first,thief=swap:12s",
		asTyped,
	},
	{
		LawyerSide,
		string(rules.KillerSide),
		"the `SIDE` that the Defense Lawyer wins with: killer or guests",
		oneOf("side for the Lawyer", LawyerSides),
	},
	{Wording, "auto", "`WORDING`: auto (full, then brief), full, brief or calls", oneOf(Wording, narrator.Wordings())},
	{Pace, "normal", "`PACE`: slow, normal or fast", oneOf(Pace, narrator.Paces())},
	{
		ActionTime,
		"auto",
		"the `TIME` of every turn, from 1s to 2min",
		timeOr("auto", narrator.ShortestAct, narrator.LongestAct),
	},
	{Ambience, "auto", "the `NAME` of the sound behind the voice: storm, forest, mansion or none", asTyped},
	{VoiceVolume, "100", "the voice's volume in `PERCENT`, from 0 to 200", percent},
	{
		AmbienceVolume,
		"100",
		"the volume of the ambience, the decoys and the bells in `PERCENT`; 0 leaves only the voice",
		percent,
	},
	{MusicVolume, "100", "the music's volume in `PERCENT`, from 0, which turns it off, to 200", percent},
	{TalkMusic, "no", "", yesNo},
	{
		Timer,
		"off",
		"a `TIME` limit for each day's discussion, such as 3min",
		timeOr("off", ShortestTimer, LongestTimer),
	},
	{UseInherited, "no", "play the inherited line wherever the pack's own is broken", yesNo},
	{Votes, "shown", "", oneOf("choice for earlier votes", []string{"shown", "hidden"})},
	{
		Language,
		NarratorsLanguage,
		"the `LANGUAGE` of the menus: auto (the narrator's), " + phrase.Or(languages.Tags()).String(),
		oneOf(Language, append([]string{NarratorsLanguage}, languages.Tags()...)),
	},
	{Welcomed, "no", "", yesNo},
	{Deck, PrintedDeck, "", asTyped},
	{Sound, "speaker", "", oneOf("place for sound", []string{"speaker", "browser", "prompter", "mute"})},
}

// PrintedDeck is the Deck of a table that has none of its own.
const PrintedDeck = "printed"

// NarratorsLanguage is the Language of a table that has chosen none.
const NarratorsLanguage = "auto"

// Unchanged are the Turns of a table that leaves them to the script.
const Unchanged = "auto"

// LawyerSides lists the values of LawyerSide.
var LawyerSides = []rules.Side{rules.KillerSide, rules.GuestSide}

var sinceFormat2 = []string{Deck, Sound, Votes, Turns, LawyerSide, MusicVolume, TalkMusic, Language}

// Format returns the oldest format of file that can hold these settings.
func (s Settings) Format() int {
	if slices.ContainsFunc(sinceFormat2, func(name string) bool { return s.Get(name) != find(name).Default }) {
		return 2
	}
	return 1
}

// OfGame returns the settings that a game keeps. The rest belong to the house that it is played in.
func (s Settings) OfGame() Settings {
	kept := Merge(s)
	for _, name := range []string{Welcomed, Deck, Sound} {
		delete(kept, name)
	}
	return kept
}

// Names lists the names in [All].
func Names() []string {
	names := make([]string, len(All))
	for i, s := range All {
		names[i] = s.Name
	}
	return names
}

func find(name string) Setting {
	for _, s := range All {
		if s.Name == name {
			return s
		}
	}
	return Setting{Name: name, check: asTyped}
}

// Set checks a typed value and keeps it. Only a pack can judge some values,
// such as an ambience's name.
func (s Settings) Set(name, typed string) error {
	if name == Turns {
		return s.setTurns(typed)
	}
	value, err := find(name).check(strings.TrimSpace(typed))
	if err == nil {
		s[name] = value
	}
	return err
}

// With returns new settings, with changes that have been checked.
func (s Settings) With(changes Settings) (Settings, error) {
	next := Merge(s)
	for name, typed := range changes {
		if err := next.Set(name, typed); err != nil {
			return nil, err
		}
	}
	return next, nil
}

// Get returns a setting's value or its default.
func (s Settings) Get(name string) string { return cmp.Or(s[name], find(name).Default) }

// On reads a yes-or-no setting.
func (s Settings) On(name string) bool { return s.Get(name) == "yes" }

// Time reads a time, which is 0 for auto or off.
func (s Settings) Time(name string) time.Duration {
	d, _ := words.Duration(s.Get(name), 0, LongestTimer)
	return d
}

// Factor reads a percentage.
func (s Settings) Factor(name string) float64 {
	n, _ := strconv.ParseFloat(s.Get(name), 64) // Set has checked it
	return n / 100
}

// Options returns the scripts' options, by their own names.
func (s Settings) Options() map[string]string {
	options := map[string]string{}
	for name, value := range s {
		if option, ok := strings.CutPrefix(name, OptionPrefix); ok {
			options[option] = value
		}
	}
	return options
}

// Merge returns new settings in which later layers win.
func Merge(layers ...Settings) Settings {
	merged := Settings{}
	for _, layer := range layers {
		maps.Copy(merged, layer)
	}
	return merged
}

func asTyped(typed string) (string, error) {
	if typed == "" {
		return "", problem.BadInput.Errorf("the value is empty")
	}
	return typed, nil
}

func oneOf[S ~string](what string, choices []S) func(string) (string, error) {
	return func(typed string) (string, error) {
		choice, err := words.Choose(phrase.Stock(what), typed, choices)
		return string(choice), err
	}
}

func timeOr(word string, least, most time.Duration) func(string) (string, error) {
	return func(typed string) (string, error) {
		if words.Fold(typed) == word {
			return word, nil
		}
		d, err := words.Duration(typed, least, most)
		return words.Time(d), err
	}
}

func percent(typed string) (string, error) {
	n, err := strconv.ParseFloat(strings.TrimRight(words.Fold(typed), "% "), 64)
	// Between 0 and 1 is likelier to be a factor than a whisper.
	if err != nil || !(n == 0 || n >= 1 && n <= 200) {
		return "", problem.BadInput.Errorf("%q is not a volume: use a percentage from 0 to 200, such as 80", typed)
	}
	return strconv.FormatFloat(n, 'g', -1, 64), nil
}

func yesNo(typed string) (string, error) {
	yes, err := words.YesNo(typed)
	if yes {
		return "yes", nil
	}
	return "no", err
}
