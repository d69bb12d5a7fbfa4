package narrator

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

const (
	mostSteps = 10_000  // in a scene, with the scenes that it plays
	mostWork  = 200_000 // steps of one turn, times the cases of its conditions
)

// A checker finds the mistakes that span several steps.
type checker struct {
	*Script
	faults yamlfile.Faults
	names  []string
	sizes  map[string]int // by scene; negative while being measured
	played map[string]bool
	unsafe bool // some scene cannot be walked to its end
}

func (s *Script) check() yamlfile.Faults {
	c := checker{Script: s, names: s.Scenes(), sizes: map[string]int{}, played: map[string]bool{}}
	names := c.names
	for _, name := range names {
		c.measure(name)
	}
	for _, a := range s.abilities {
		c.count("the ability "+a.ID, a.at, a.steps)
		if !c.unsafe {
			turn := step{at: a.at, verb: verbRole, name: "a role with " + a.ID, steps: a.steps}
			if a.ID != Call {
				turn.unless = inCalls
			}
			c.turn(turn)
		}
	}
	builtIn := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !s.scenes[name].builtIn })
	for _, name := range names {
		if c.faults.Full() {
			break
		}
		sc := s.scenes[name]
		if !sc.builtIn && !c.played[name] {
			c.faults.Add(
				sc.at,
				`nothing plays the scene %q: add "- play: %s" somewhere, or %s`,
				name,
				name,
				words.Suggest(name, builtIn),
			)
		}
		if !c.unsafe && (sc.builtIn || !c.played[name]) {
			c.outsideTurns(sc.steps)
		}
	}
	return c.faults
}

// measure counts a scene's steps, and finds plays that lead nowhere or in a circle.
func (c *checker) measure(name string) int {
	if size, done := c.sizes[name]; done {
		return size
	}
	c.sizes[name] = -1
	c.sizes[name] = c.count(fmt.Sprintf("the scene %q", name), c.scenes[name].at, c.scenes[name].steps)
	return c.sizes[name]
}

func (c *checker) count(what string, at yamlfile.Place, steps []step) (size int) {
	visit(steps, func(st step) {
		size++
		if st.verb != verbPlay || st.name == "" || c.faults.Full() {
			return
		}
		c.played[st.name] = true
		switch {
		case c.scenes[st.name] == nil:
			c.faults.Add(st.at, "unknown scene %q: %s", st.name, words.Suggest(st.name, c.names))
		case c.sizes[st.name] < 0:
			c.faults.Add(st.at, "the scene %q ends up playing itself: remove this step", st.name)
			c.unsafe = true
		default:
			size += c.measure(st.name)
		}
	})
	if size > mostSteps {
		c.faults.Add(at, "%s has more than %d steps: that is the limit", what, mostSteps)
		c.unsafe = true
		size = 0
	}
	return size
}

func (c *checker) outsideTurns(steps []step) {
	for _, st := range steps {
		switch st.verb {
		case verbRole:
			c.turn(st)
		case verbDoes:
			c.faults.Add(st.at, `does belongs in a role's steps: put it under "- role:"`)
		case verbWake, verbSleep:
			c.faults.Add(st.at, `%s belongs in a role's steps: put it under "- role:", or use say`, st.verb)
		default:
			c.outsideTurns(c.inside(st))
		}
	}
}

// turn plays a role's steps under every case of their conditions: whoever
// opens their eyes must be told to shut them before anyone else wakes.
func (c *checker) turn(role step) {
	cases, size := c.cases([]step{role})
	for fact := range cases {
		size *= len(cases[fact])
		if size > mostWork {
			c.faults.Add(role.at, "this turn has too many conditions to check: split it into several")
			return
		}
	}
	names := slices.Sorted(maps.Keys(cases))
	f := facts{}
	var try func(i int) bool
	try = func(i int) bool {
		if i == len(names) {
			return !role.applies(f) || c.sleeps(role, f)
		}
		return !slices.ContainsFunc(cases[names[i]], func(value string) bool {
			f[names[i]] = value
			return !try(i + 1)
		})
	}
	try(0)
}

func (c *checker) sleeps(role step, f facts) bool {
	var woken *step
	ok := true
	var walk func([]step)
	walk = func(steps []step) {
		for _, st := range steps {
			switch {
			case !st.applies(f):
			case st.verb == verbWake:
				woken = &st
			case st.verb == verbSleep:
				woken = nil
			case st.verb == verbRole:
				c.faults.Add(st.at, "one role's turn is inside another's: move it out, after the %s's steps", role.name)
				ok = false
			default:
				walk(c.inside(st))
			}
		}
	}
	walk(role.steps)
	if woken != nil {
		c.faults.Add(
			woken.at,
			`%s is woken here and never sent to sleep%s: add "- sleep: LINE" to its steps`,
			role.name,
			f.example(),
		)
	}
	return ok && woken == nil
}

func (f facts) example() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(f)) {
		parts = append(parts, name+": "+f[name])
	}
	if len(parts) == 0 {
		return ""
	}
	return " (with " + strings.Join(parts, ", ") + ")"
}
