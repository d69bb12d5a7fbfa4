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
}

// A step does what its verb says, when its conditions hold.
type step struct {
	at     yamlfile.Place
	verb   string
	name   string        // of the line, sound, scene or role
	time   time.Duration // of a pause or a time to act
	warn   string        // the sound near the end of a time to act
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
	verbGroup = "steps"
)

// Load reads the built-in scripts and then the given ones, each of which
// replaces the scenes and options that it names. The error lists every mistake.
func Load(cast Cast, own ...Source) (*Script, error) {
	builtIn := []Source{{"night.yaml", []byte(scripts.Night)}, {"day.yaml", []byte(scripts.Day)}}
	p := parser{cast: cast, facts: slices.Clone(factNames), script: &Script{optionAt: map[string]int{}, scenes: map[string]*scene{}}, lines: map[string]string{}}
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
		if faults = append(faults, top.Faults()...); faults.Full() {
			return nil, faults.Err()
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
		if st.verb == verbSay || st.verb == verbWake || st.verb == verbSleep {
			used[st.name] = true
		}
	})
	return slices.Sorted(maps.Keys(used))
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
				if f(st); st.verb == verbPlay {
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
		if name, err = words.Choose("option", name, names); err != nil {
			return "", "", err
		}
	}
	value, err := words.Choose("value for "+name, value, s.options[s.optionAt[name]].Values)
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
