package scripting

import (
	"maps"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

const (
	mostSteps = 10_000  // in a scene, with the scenes that it plays
	mostWork  = 200_000 // steps of one turn, times the cases of its conditions
)

// beingMeasured is the size of a scene whose steps are still being counted.
const beingMeasured = -1

// A checker finds the mistakes that span several steps.
type checker struct {
	script  *Script
	faults  yamlfile.Faults
	names   []string        // of every scene
	sizes   map[string]int  // in steps, by scene
	played  map[string]bool // the scenes that some step plays
	endless bool            // some scene cannot be walked to its end
}

func (s *Script) check() yamlfile.Faults {
	c := checker{script: s, names: s.Scenes(), sizes: map[string]int{}, played: map[string]bool{}}
	for _, name := range c.names {
		c.measure(name)
	}
	for _, a := range s.abilities {
		c.ability(a)
	}
	c.scenes()
	c.remarks()
	c.noNamesAtNight()
	return c.faults
}

// measure counts a scene's steps, once.
func (c *checker) measure(name string) int {
	if size, done := c.sizes[name]; done {
		return size
	}
	sc := c.script.scenes[name]
	c.sizes[name] = beingMeasured
	c.sizes[name] = c.count(phrase.New("the scene %q", name), sc.at, sc.steps)
	return c.sizes[name]
}

// count also finds the plays that lead nowhere, or in a circle.
func (c *checker) count(what phrase.Phrase, at yamlfile.Place, steps []Step) int {
	size := 0
	visit(steps, func(st Step) {
		size++
		if st.Verb != VerbPlay || st.Name == "" || c.faults.Full() {
			return
		}
		c.played[st.Name] = true
		switch {
		case c.script.scenes[st.Name] == nil:
			c.faults.Add(st.at, "unknown scene %q: %s", st.Name, words.Suggest(st.Name, c.names))
		case c.sizes[st.Name] == beingMeasured:
			c.faults.Add(st.at, "the scene %q ends up playing itself: remove this step", st.Name)
			c.endless = true
		default:
			size += c.measure(st.Name)
		}
	})
	if size > mostSteps {
		c.faults.Add(at, "%s has more than %d steps: that is the limit", what, mostSteps)
		c.endless = true
		return 0 // so that the scenes which play it are not reported too
	}
	return size
}

// ability checks an ability as the turn that a sheet would make of it.
func (c *checker) ability(a ability) {
	c.count(phrase.New("the ability %s", a.ID), a.at, a.steps)
	if c.endless {
		return
	}
	turn := Step{at: a.at, Verb: VerbRole, Steps: a.steps}
	if a.ID != Call {
		turn.unless = inWording(Calls)
	}
	c.turn(turn, phrase.New("a role with %s", a.ID))
}

// scenes checks each scene that can be played by name, and finds those that nothing plays.
func (c *checker) scenes() {
	builtIn := c.script.BuiltInScenes()
	for _, name := range c.names {
		sc := c.script.scenes[name]
		if c.faults.Full() {
			return
		}
		if !sc.builtIn && c.played[name] {
			continue // it is checked where it is played
		}
		if !sc.builtIn {
			c.faults.Add(sc.at, `nothing plays the scene %q: add "- play: %s" somewhere, or %s`,
				name, name, words.Suggest(name, builtIn))
		}
		if !c.endless {
			c.outsideTurns(sc.steps)
		}
	}
}

var nameAtNight = phrase.New("no name is spoken while eyes are shut: move this step to a scene of the day")

// noNamesAtNight keeps that part of the secrecy law. Turns are checked wherever they are.
func (c *checker) noNamesAtNight() {
	var found []yamlfile.Place
	c.script.reach([]string{nightScene, string(scene.WakeEveryone)}, func(st Step) {
		if st.Verb == VerbName {
			found = append(found, st.at)
		}
	})
	if len(c.faults) == 0 && found != nil {
		c.faults.Add(found[0], "%s", nameAtNight)
	}
}

// remarks finds the events that are misspelled, in a step or under a given script's remarks.
func (c *checker) remarks() {
	s := c.script
	listed := slices.Sorted(maps.Keys(s.remarks))
	var played []string
	s.reach(nil, func(st Step) {
		if st.Verb != VerbRemark || st.Name == "" {
			return
		}
		played = append(played, st.Name)
		if !slices.Contains(listed, st.Name) {
			c.faults.Add(st.at, "there are no remarks for %q: %s", st.Name, words.Suggest(st.Name, listed))
		}
	})
	for _, event := range s.ownEvents {
		if !slices.Contains(played, event.Name) {
			c.faults.Add(event.at, `nothing has "- remark: %s": add that step, or %s`,
				event.Name, words.Suggest(event.Name, sortedSet(slices.Clone(played))))
		}
	}
}

func (c *checker) outsideTurns(steps []Step) {
	for _, st := range steps {
		switch st.Verb {
		case VerbRole:
			c.turn(st, phrase.Verbatim(st.Name))
		case VerbFirstOf, VerbForEach:
			c.noTurnsIn(st)
			c.outsideTurns(st.Steps)
		case VerbDoes:
			c.faults.Add(st.at, `does belongs in a role's steps: put it under "- role:"`)
		case VerbWake, VerbSleep:
			c.faults.Add(st.at, `%s belongs in a role's steps: put it under "- role:", or use say`, st.Verb)
		default:
			c.outsideTurns(c.script.Inside(st))
		}
	}
}

// noTurnsIn keeps a turn from depending on what a narrator has recorded.
func (c *checker) noTurnsIn(outer Step) {
	for _, st := range c.script.Inside(outer) {
		if st.Verb == VerbRole {
			c.faults.Add(st.at, "a turn cannot be inside first-of or for-each: move it out")
		}
		c.noTurnsIn(st)
	}
}

// turn plays a role's steps under every case of their conditions, as far as the first that has a mistake.
func (c *checker) turn(turn Step, who phrase.Phrase) {
	cases, work := c.script.cases([]Step{turn})
	for _, values := range cases {
		work *= len(values)
		if work > mostWork {
			c.faults.Add(turn.at, "this turn has too many conditions to check: split it into several")
			return
		}
	}
	for f := range everyCase(cases) {
		if turn.Applies(f) && !c.endsAsleep(turn, who, f) {
			return
		}
	}
}

// endsAsleep checks that whoever opens their eyes is told to shut them before anyone else wakes.
func (c *checker) endsAsleep(turn Step, who phrase.Phrase, f Facts) bool {
	var woken *Step
	nested := false
	var walk func([]Step)
	walk = func(steps []Step) {
		for _, st := range steps {
			switch {
			case !st.Applies(f):
			case st.Verb == VerbWake:
				woken = &st
			case st.Verb == VerbSleep:
				woken = nil
			case st.Verb == VerbRole:
				c.faults.Add(st.at, "one role's turn is inside another's: move it out, after the %s's steps", who)
				nested = true
			case st.Verb == VerbName:
				c.faults.Add(st.at, "%s", nameAtNight)
				nested = true
			case st.Verb == VerbRemark, st.Verb == VerbFirstOf, st.Verb == VerbForEach:
				c.faults.Add(st.at, "%s cannot be part of a turn: move it out, after the %s's steps", st.Verb, who)
				nested = true
			default:
				walk(c.script.Inside(st))
			}
		}
	}
	walk(turn.Steps)
	if woken != nil {
		c.faults.Add(woken.at, `%s is woken here and never sent to sleep%s: add "- sleep: LINE" to its steps`,
			who, f.example())
	}
	return woken == nil && !nested
}
