package narrator

import (
	"maps"
	"slices"

	"deceivers/internal/problem"
	"deceivers/rules"
)

const (
	nightScene = string(rules.Night)
	// TurnsScene is the scene that a sheet takes the place of.
	TurnsScene = "turns"
)

// ErrNoMurder refuses a sheet on which the game could not be played.
var ErrNoMurder = problem.BadInput.Errorf("the Killer has to place the skull every night: the turns need killer=skull")

// Following returns the script with a sheet in the place of its [TurnsScene]. Where a
// role's written turn does what the sheet asks, that is kept, with its whole sentences.
func (s *Script) Following(sheet Sheet) (*Script, error) {
	if i := sheet.Index(rules.Killer); i < 0 || sheet[i].FirstNight || s.Effect(sheet[i]) != PlacesSkull {
		return nil, ErrNoMurder
	}
	turns := &scene{at: s.scenes[TurnsScene].at, builtIn: true}
	for _, t := range sheet {
		steps := s.written(t)
		if a, found := s.ability(t.Ability); steps == nil && found {
			steps = s.joined(t.Role, a)
		} else if steps == nil {
			return nil, problem.BadInput.Errorf(
				"the script has no turn of its own for %s: give that role an ability",
				t.Role,
			)
		}
		turn := step{verb: verbGroup, steps: s.rewrite(steps, func(st step) (step, bool) {
			if st.verb == verbAct && t.Time > 0 {
				st.time = t.Time
				st.exact = true
			}
			return st, true
		})}
		if t.FirstNight {
			turn.when = condition{{fact: factNight, spans: [][2]int{{1, 1}}}}
		}
		turns.steps = append(turns.steps, turn)
	}
	next := *s
	next.scenes = maps.Clone(s.scenes)
	next.scenes[TurnsScene] = turns
	return &next, nil
}

// Rivals says how a given script stands to any sheet: whether it has a
// [TurnsScene] of its own, which loses, and whether its night never plays that scene, and so wins.
func (s *Script) Rivals() (ownTurns, unplayed bool) {
	unplayed = true
	s.reach(
		[]string{nightScene},
		func(st step) { unplayed = unplayed && (st.verb != verbPlay || st.name != TurnsScene) },
	)
	return s.scenes[TurnsScene].own, unplayed
}

// rewrite copies steps, with the scenes that they play written out. A step that change drops takes its own along.
func (s *Script) rewrite(steps []step, change func(step) (step, bool)) (out []step) {
	for _, st := range steps {
		if st.verb == verbPlay {
			st.steps = s.inside(st)
			st.verb = verbGroup
			st.name = ""
		}
		st.steps = s.rewrite(st.steps, change)
		if st, keep := change(st); keep && (st.verb != verbGroup || st.steps != nil) {
			out = append(out, st)
		}
	}
	return out
}

// written returns the role's turn from the script, with the options settled so that it does what is asked, or nil.
func (s *Script) written(t Turn) []step {
	var only func(steps []step) []step
	only = func(steps []step) (out []step) {
		for _, st := range steps {
			if st.verb == verbGroup {
				st.steps = only(st.steps)
			}
			if st.steps != nil && (st.verb == verbGroup || st.name == string(t.Role)) {
				out = append(out, st)
			}
		}
		return out
	}
	steps := only(s.rewrite(s.scenes[TurnsScene].steps, func(st step) (step, bool) { return st, true }))
	if t.Ability == Own {
		return steps
	}
	var options facts
	visit(steps, func(st step) {
		if st.verb != verbDoes || st.name != t.Ability {
			return
		}
		options = facts{}
		for _, o := range s.options {
			options[o.Name] = o.Values[0]
		}
		for _, test := range st.when {
			if _, isOption := options[test.fact]; isOption {
				options[test.fact] = test.anyOf[0]
			}
		}
	})
	if options == nil {
		return nil
	}
	return s.rewrite(steps, func(st step) (step, bool) { return st.settled(options) })
}

// settled returns the step without its tests of some facts, unless those rule it out.
func (st step) settled(f facts) (step, bool) {
	known := func(t test) bool { _, found := f[t.fact]; return found }
	if !st.couldApply(f) {
		return st, false
	}
	if slices.ContainsFunc(st.unless, func(t test) bool { return known(t) && !t.passes(f[t.fact]) }) {
		st.unless = nil
	}
	st.when, st.unless = slices.DeleteFunc(
		slices.Clone(st.when),
		known,
	), slices.DeleteFunc(
		slices.Clone(st.unless),
		known,
	)
	return st, true
}

var inCalls = condition{{fact: factWording, anyOf: []string{string(Calls)}}}

// joined makes a turn from a role's name and an ability.
func (s *Script) joined(role rules.RoleID, a ability) []step {
	named := func(steps []step) []step {
		return s.rewrite(steps, func(st step) (step, bool) {
			if st.verb == verbWake || st.verb == verbSleep {
				name := step{verb: verbSay, name: NameLine(role), leads: true}
				return step{
					verb:   verbGroup,
					when:   st.when,
					unless: st.unless,
					steps:  []step{name, {verb: st.verb, name: st.name}},
				}, true
			}
			return st, true
		})
	}
	call, _ := s.ability(Call) // it is built in
	return []step{{verb: verbRole, name: string(role), steps: []step{
		{verb: verbGroup, when: inCalls, steps: named(call.steps)},
		{verb: verbGroup, unless: inCalls, steps: named(a.steps)},
		{verb: verbDoes, name: a.ID},
	}}}
}
