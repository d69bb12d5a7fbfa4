// Package narrator compiles a script, the public view of a table and a pack's
// lines into a [Timeline].
//
// It is pure, and is handed nothing but [rules.Public], so it has no secret to
// give away. No role's name or order is written here: that is the script's job.
package narrator

import (
	"maps"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
	"deceivers/scripts"
)

// A Source is the text of one script file.
type Source struct {
	Name string
	Data []byte
}

// A Cast is everything that a script may name. Where Lines or Sounds is nil, any will do.
type Cast struct {
	Roles  rules.Roles
	Lines  []string
	Sounds []string

	// Given are the lines that a pack has its own words or recording for, and
	// Reworded those among them whose words differ from the inherited ones.
	Given, Reworded []string
}

// An Option is a choice that a script leaves to the table.
type Option struct {
	Name   string
	Ask    string
	Values []string          // the first is the default
	Labels map[string]string // by value
}

// A Script is a checked set of scenes.
type Script struct {
	options  []option
	optionAt map[string]int
	scenes   map[string]*scene

	roles     rules.Roles
	abilities []ability
	abilityAt map[string]int
	usual     map[rules.RoleID]string // the ability of each built-in turn
}

type option struct {
	Option
	builtIn bool // the built-in night has one of this name
	own     bool // a given script declares it
}

type scene struct {
	at      yamlfile.Place
	steps   []step
	builtIn bool // the name is one that the built-in scripts define
	own     bool // a given script wrote it
}

// A step does what its verb says, when its conditions hold.
type step struct {
	at     yamlfile.Place
	verb   string
	name   string        // of the line, sound, scene or role
	time   time.Duration // of a pause or a time to act
	least  time.Duration // that a pause lasts, at any pace
	warn   string        // the sound near the end of a time to act
	exact  bool          // no style changes that time
	leads  bool          // the line is the start of a sentence, which the next one ends
	steps  []step
	when   condition
	unless condition
}

// The verbs of a step.
const (
	verbSay   = "say"
	verbWake  = "wake"
	verbSleep = "sleep"
	verbAct   = "act"
	verbPause = "pause"
	verbSound = "sound"
	verbPlay  = "play"
	verbRole  = "role"
	verbDoes  = "does"
	verbGroup = "steps"
)

// Load reads the built-in scripts and then the given ones, each of which
// replaces the scenes and options that it names. The error lists every mistake.
func Load(cast Cast, own ...Source) (*Script, error) {
	builtIn := []Source{
		{"abilities.yaml", []byte(scripts.Abilities)},
		{"night.yaml", []byte(scripts.Night)},
		{"day.yaml", []byte(scripts.Day)},
	}
	p := parser{
		cast:  cast,
		facts: slices.Concat(factNames, sheetFacts),
		lines: map[string]string{},
		given: map[string]bool{},
	}
	p.script = &Script{
		optionAt:  map[string]int{},
		scenes:    map[string]*scene{},
		roles:     cast.Roles,
		abilityAt: map[string]int{},
		usual:     map[rules.RoleID]string{},
	}
	for _, id := range cast.Given {
		p.given[id] = false
	}
	for _, id := range cast.Reworded {
		p.given[id] = true
	}
	for _, id := range cast.Lines {
		p.lines[words.Key(id)] = id
	}
	var faults yamlfile.Faults
	for i, source := range append(builtIn, own...) {
		top, err := yamlfile.Parse(source.Name, source.Data)
		if err != nil {
			return nil, err
		}
		if err := top.Format(format); err != nil {
			return nil, err
		}
		p.file(top, i < len(builtIn))
		faults = append(faults, top.Faults()...)
		if faults.Full() {
			return nil, faults.Err()
		}
		if i == len(builtIn)-1 {
			for _, t := range p.script.Sheet(nil) {
				p.script.usual[t.Role] = t.Ability
			}
		}
	}
	if err := append(faults, p.script.check()...).Err(); err != nil {
		return nil, err
	}
	return p.script, nil
}

// Options lists the choices that the script offers.
func (s *Script) Options() []Option {
	options := make([]Option, len(s.options))
	for i, o := range s.options {
		options[i] = o.Option
	}
	return options
}

// Scenes lists the names of the scenes, sorted.
func (s *Script) Scenes() []string { return slices.Sorted(maps.Keys(s.scenes)) }

// Lines lists, sorted, every line that the scenes could need under any
// conditions. With no scene named, that is every scene.
func (s *Script) Lines(scenes ...string) []string {
	used := map[string]bool{}
	s.reach(scenes, func(st step) {
		if st.speaks() {
			used[st.name] = true
		}
	})
	return slices.Sorted(maps.Keys(used))
}

func (st step) speaks() bool {
	return st.verb == verbSay || st.verb == verbWake || st.verb == verbSleep
}

// linesIn lists the lines of some steps in order, with those of the scenes that they play.
func (s *Script) linesIn(steps []step) (lines []string) {
	for _, st := range steps {
		if st.speaks() {
			lines = append(lines, st.name)
		}
		lines = append(lines, s.linesIn(s.inside(st))...)
	}
	return lines
}

// TurnLines lists the lines of each written turn and each ability, which have to agree with one another.
func (s *Script) TurnLines() (turns [][]string) {
	s.reach(nil, func(st step) {
		if st.verb == verbRole {
			turns = append(turns, s.linesIn(st.steps))
		}
	})
	for _, a := range s.abilities {
		turns = append(turns, s.linesIn(a.steps))
	}
	return turns
}

// reach calls f once for each step that the scenes, or every scene if none is named, could come to.
func (s *Script) reach(scenes []string, f func(step)) {
	queue := slices.Clone(scenes)
	if len(queue) == 0 {
		queue = s.Scenes()
	}
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		if sc := s.scenes[queue[0]]; sc != nil && !seen[queue[0]] {
			seen[queue[0]] = true
			visit(sc.steps, func(st step) {
				f(st)
				if st.verb == verbPlay {
					queue = append(queue, st.name)
				}
			})
		}
	}
}

// Choose spells an option and its value as the script does.
func (s *Script) Choose(name, value string) (string, string, error) {
	if _, found := s.optionAt[name]; !found {
		names := make([]string, len(s.options))
		for i, o := range s.options {
			names[i] = o.Name
		}
		var err error
		name, err = words.Choose(phrase.New("option"), name, names)
		if err != nil {
			return "", "", err
		}
	}
	value, err := words.Choose(phrase.New("value for %s", name), value, s.options[s.optionAt[name]].Values)
	return name, value, err
}

// visit calls f for each step, nested ones included, without following plays.
func visit(steps []step, f func(step)) {
	for _, st := range steps {
		f(st)
		visit(st.steps, f)
	}
}

// inside returns the steps that a step stands for.
func (s *Script) inside(st step) []step {
	if sc := s.scenes[st.name]; st.verb == verbPlay && sc != nil {
		return sc.steps
	}
	return st.steps
}
