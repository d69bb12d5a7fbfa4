// Package scripting is the language of scripts. It reads and checks them, says what
// is in them, and knows all that a condition can ask. Package narrator lays them out in time.
package scripting

import (
	"maps"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// TurnsScene is the scene that a sheet takes the place of.
const TurnsScene = "turns"

const nightScene = string(scene.Night)

// A Script is a checked set of scenes, with their options and abilities. It never changes.
type Script struct {
	scenes    map[string]*sceneDefinition
	dayScenes []string // those of the built-in day.yaml

	options  []option
	optionAt map[string]int // by name

	abilities []ability
	abilityAt map[string]int // by id

	remarks   map[string][]Step // by event
	ownEvents []Step            // where a given script names one under its remarks

	roles    rules.Roles
	house    []HouseTurn
	usual    map[rules.RoleID]string // the ability of each built-in turn
	optional map[string]bool         // the lines that a narrator may lack
}

type sceneDefinition struct {
	at      yamlfile.Place
	steps   []Step
	builtIn bool // the name is one that the built-in scripts define
	own     bool // a given script wrote it
}

// An Option is a choice that a script leaves to the table.
type Option struct {
	Name   string
	Ask    string
	Values []string          // the first is the default
	Labels map[string]string // by value
}

type option struct {
	Option
	builtIn bool // the built-in night has one of this name
	own     bool // a given script declares it
}

// Scenes lists the names of the scenes, sorted.
func (s *Script) Scenes() []string { return slices.Sorted(maps.Keys(s.scenes)) }

// Scene returns the steps of one.
func (s *Script) Scene(name string) (steps []Step, found bool) {
	if s.scenes[name] == nil {
		return nil, false
	}
	return s.scenes[name].steps, true
}

// Remarks returns a step for each of an event's.
func (s *Script) Remarks(event string) []Step { return s.remarks[event] }

// MayLack reports whether a narrator can do without a line, outside a turn.
func (s *Script) MayLack(line string) bool { return s.optional[line] }

// BuiltInScenes lists, sorted, the scenes that the built-in scripts define, whoever has rewritten them.
func (s *Script) BuiltInScenes() []string {
	return slices.DeleteFunc(s.Scenes(), func(name string) bool { return !s.scenes[name].builtIn })
}

// Options lists the choices that the script offers.
func (s *Script) Options() []Option {
	options := make([]Option, len(s.options))
	for i, o := range s.options {
		options[i] = o.Option
	}
	return options
}

// Choose spells an option and its value as the script does.
func (s *Script) Choose(name, value string) (string, string, error) {
	o, err := s.findOption(name)
	if err != nil {
		return "", "", err
	}
	value, err = words.Choose(phrase.New("value for %s", o.Name), value, o.Values)
	return o.Name, value, err
}

func (s *Script) findOption(typed string) (option, error) {
	if i, found := s.optionAt[typed]; found {
		return s.options[i], nil
	}
	names := make([]string, len(s.options))
	for i, o := range s.options {
		names[i] = o.Name
	}
	name, err := words.Choose(phrase.New("option"), typed, names)
	if err != nil {
		return option{}, err
	}
	return s.options[s.optionAt[name]], nil
}
