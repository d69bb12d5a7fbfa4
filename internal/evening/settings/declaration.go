package settings

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"deceivers/internal/phrase"
)

var say = phrase.New

// A Name is what flags, files and commands call a setting.
type Name string

// A Declaration is all that the program knows of one setting.
type Declaration struct {
	Name Name
	field

	Owner   Owner
	From    Source
	Changes Part
	Guarded bool // the command "set" may not change it

	Flag Flag // there is none without Help
	Row  Row  // there is none without a menu
}

// An Owner is what a setting belongs to. The config remembers those of every owner.
type Owner int

// The owners.
const (
	TheGame   Owner = iota // a saved game keeps its own
	ThePlace               // it follows where the table is and who is at it, even in a game that began elsewhere
	TheLobby               // it is only for setting up a game
	TheDevice              // no backup carries it, and no other running program takes it up
)

// A Source is what knows more of a setting's values than its notation can.
type Source int

// The sources.
const (
	ItsNotation Source = iota
	Narrators          // those that there are now
	Ambiences          // the narrator's
	Abilities          // the script's, with the roles that may be given them
	Cards              // the narrator's roles
	Sides              // which a narrator may have its own names for
	Languages          // of which the narrator's may be the one in use
)

// A Part is what has to be made anew when a setting changes.
type Part int

// The parts.
const (
	TheFiles Part = iota + 1 // the reading of the pack and the script
	TheSheet                 // the character sheet, of which half would be nobody's
	TheMix                   // the sound of a timeline
)

// A Flag is a setting on the command line.
type Flag struct {
	On   Commands
	Help string // the word in backquotes names the value
	Bare bool   // by itself it means yes
}

// Commands are those that share some flags.
type Commands int

// The groups of commands.
const (
	Nights Commands = iota // all that narrate a night, those of Games included
	Games                  // those that run a whole game
	Decks                  // all that deal a deck
)

// A Row is a setting in a menu.
type Row struct {
	In       Menu
	Rank     int // from the top
	Label    phrase.Phrase
	Question phrase.Phrase // if there is one, the row leads to it, in place of showing the values itself
}

// A Menu is a screen with settings on it.
type Menu int

// The menus.
const (
	MainMenu Menu = iota + 1 // the few things that a host changes first
	AdvancedMenu
	TouchMenu
	LawyersMenu // the Defense Lawyer's part of the character sheet
)

// A field joins a setting's notation to its place in [Settings]. The values that it passes have that place's type.
type field struct {
	usual  any
	parse  func(text string) (any, error)
	spell  func(value any) string
	get    func(Settings) any
	set    func(*Settings, any)
	values func(Settings) []Value
	scale  bool
}

func in[T comparable](place func(*Settings) *T, text notation[T], usual T) field {
	return field{
		usual:  usual,
		parse:  func(typed string) (any, error) { return text.parse(typed) },
		spell:  func(value any) string { return text.spell(value.(T)) },
		get:    func(s Settings) any { return *place(&s) },
		set:    func(s *Settings, value any) { *place(s) = value.(T) },
		values: func(s Settings) []Value { return text.values(*place(&s)) },
		scale:  text.scale,
	}
}

// Values lists those to offer, in order. A scale has the present one among its stops. Free text has none.
func (d Declaration) Values(now Settings) []Value { return d.values(now) }

// IsScale reports whether the values are many stops between two ends.
func (d Declaration) IsScale() bool { return d.scale }

// IsTime reports whether the values are lengths of time.
func (d Declaration) IsTime() bool {
	_, isTime := d.usual.(time.Duration)
	return isTime
}

// Declarations lists every setting, but for the scripts' options.
func Declarations() []Declaration { return slices.Clone(declarations) }

// Names lists theirs.
func Names() []Name { return namesWhere(func(Declaration) bool { return true }) }

// Settable lists those that a command at the table may change.
func Settable() []Name { return namesWhere(func(d Declaration) bool { return !d.Guarded }) }

// Names lists the settings that change the part.
func (p Part) Names() []Name { return namesWhere(func(d Declaration) bool { return d.Changes == p }) }

func namesWhere(holds func(Declaration) bool) (names []Name) {
	for _, d := range declarations {
		if holds(d) {
			names = append(names, d.Name)
		}
	}
	return names
}

// Rows lists the menu's settings from the top.
func (m Menu) Rows() []Declaration {
	rows := slices.DeleteFunc(Declarations(), func(d Declaration) bool { return d.Row.In != m })
	slices.SortStableFunc(rows, func(a, b Declaration) int { return cmp.Compare(a.Row.Rank, b.Row.Rank) })
	return rows
}

var defaults = func() (s Settings) {
	for _, d := range declarations {
		d.set(&s, d.usual)
	}
	return s
}()

// Defaults returns the settings of a table that has chosen nothing.
func Defaults() Settings { return defaults }

// OptionPrefix comes before the name of a script's option.
const OptionPrefix = "option."

// Option returns the Name of a script's option.
func Option(name string) Name { return Name(OptionPrefix + name) }

// OfSheet reports whether a setting is part of the character sheet.
func (n Name) OfSheet() bool { return n.Declaration().Changes == TheSheet }

// Declaration makes one up for a script's option. Any other name, as from a later release, is only carried along.
func (n Name) Declaration() Declaration {
	for i := range declarations {
		if declarations[i].Name == n {
			return declarations[i]
		}
	}
	option, isOption := strings.CutPrefix(string(n), OptionPrefix)
	d := Declaration{Name: n, field: in(func(*Settings) *string { return new(string) }, anyText(""), "")}
	if isOption {
		d.Changes = TheSheet
		d.get = func(s Settings) any { return s.Options[option] }
		d.set = func(s *Settings, value any) { s.Options[option] = value.(string) }
	}
	return d
}
