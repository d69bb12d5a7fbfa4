package scripting

import (
	"maps"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// ErrNoMurder refuses a sheet on which the game could not be played.
var ErrNoMurder = problem.BadInput.Errorf(
	"the Killer has to place the skull every night: the turns need %s", "killer=skull", // which no pack renames
)

// Following returns the script with a sheet in the place of its [TurnsScene]. Where a
// role's written turn does what the sheet asks, that is kept, with its whole sentences.
func (s *Script) Following(sheet Sheet) (*Script, error) {
	killer := sheet.Index(rules.Killer)
	if killer < 0 || sheet[killer].FirstNight || s.Effect(sheet[killer]) != PlacesSkull {
		return nil, ErrNoMurder
	}
	turns := &sceneDefinition{at: s.scenes[TurnsScene].at, builtIn: true}
	for _, t := range sheet {
		turn, err := s.stepFor(t)
		if err != nil {
			return nil, err
		}
		turns.steps = append(turns.steps, turn)
	}
	next := *s
	next.scenes = maps.Clone(s.scenes)
	next.scenes[TurnsScene] = turns
	return &next, nil
}

// Rivals says how a given script stands to any sheet: whether it has a [TurnsScene]
// of its own, which loses, and whether its night never plays that scene, and so wins.
func (s *Script) Rivals() (ownTurns, unplayed bool) {
	unplayed = true
	s.reach([]string{nightScene}, func(st Step) {
		if st.Verb == VerbPlay && st.Name == TurnsScene {
			unplayed = false
		}
	})
	return s.scenes[TurnsScene].own, unplayed
}

// stepFor makes one turn of a sheet into a step.
func (s *Script) stepFor(t Turn) (Step, error) {
	steps := s.writtenTurn(t)
	if steps == nil {
		a, found := s.ability(t.Ability)
		if !found {
			return Step{}, problem.BadInput.Errorf(
				"the script has no turn of its own for %s: give that role an ability", t.Role)
		}
		steps = s.joinedTurn(t.Role, a)
	}
	timed := s.rewrite(steps, func(st Step) (Step, bool) {
		if st.Verb == VerbAct && t.Time > 0 {
			st.Time = t.Time
			st.Exact = true
		}
		return st, true
	})
	turn := Step{Verb: VerbGroup, Steps: timed}
	if t.FirstNight {
		turn.when = onFirstNight
	}
	return turn, nil
}

// rewrite copies steps, with the scenes that they play written out.
// A step that change does not keep takes its own steps along.
func (s *Script) rewrite(steps []Step, change func(Step) (changed Step, keep bool)) []Step {
	var out []Step
	for _, st := range steps {
		if st.Verb == VerbPlay {
			st.Steps = s.Inside(st)
			st.Verb = VerbGroup
			st.Name = ""
		}
		st.Steps = s.rewrite(st.Steps, change)
		changed, keep := change(st)
		emptied := changed.Verb == VerbGroup && changed.Steps == nil
		if keep && !emptied {
			out = append(out, changed)
		}
	}
	return out
}

func unchanged(st Step) (Step, bool) { return st, true }

// writtenTurn returns the role's turn from the script, with the options settled so that it does what is asked.
// It is nil if there is no such turn.
func (s *Script) writtenTurn(t Turn) []Step {
	switch house := s.houseTurn(t.Role); {
	case house.Ability == Own && t.Ability == Own:
		return ownTurn(t.Role)
	case house.Ability != "":
		return nil
	}
	steps := onlyTurnsOf(t.Role, s.rewrite(s.scenes[TurnsScene].steps, unchanged))
	if t.Ability == Own {
		return steps
	}
	var options Facts
	visit(steps, func(st Step) {
		if st.Verb == VerbDoes && st.Name == t.Ability {
			options = s.optionsFor(st.when)
		}
	})
	if options == nil {
		return nil
	}
	return s.rewrite(steps, func(st Step) (Step, bool) { return st.settled(options) })
}

// onlyTurnsOf keeps a role's turns, and the groups that they are in.
func onlyTurnsOf(role rules.RoleID, steps []Step) []Step {
	var kept []Step
	for _, st := range steps {
		if st.Verb == VerbGroup {
			st.Steps = onlyTurnsOf(role, st.Steps)
		}
		if st.Steps != nil && (st.Verb == VerbGroup || st.Role() == role) {
			kept = append(kept, st)
		}
	}
	return kept
}

// optionsFor gives each option the value that a condition asks for, or else its default.
func (s *Script) optionsFor(c condition) Facts {
	options := Facts{}
	for _, o := range s.options {
		options[o.Name] = o.Values[0]
	}
	for _, t := range c {
		if t.decidedBy(options) {
			options[t.fact] = t.anyOf[0]
		}
	}
	return options
}

// settled returns the step without its tests of the known facts, and false if those rule it out.
func (st Step) settled(known Facts) (Step, bool) {
	if !st.CouldApply(known) {
		return st, false
	}
	if st.unless.mustFail(known) {
		st.unless = nil
	}
	st.when = st.when.undecided(known)
	st.unless = st.unless.undecided(known)
	return st, true
}

// joinedTurn makes a turn from a role's name and an ability.
func (s *Script) joinedTurn(role rules.RoleID, a ability) []Step {
	call, _ := s.ability(Call) // it is built in
	steps := []Step{
		{Verb: VerbGroup, when: inWording(Calls), Steps: s.addressedTo(role, call.steps)},
		{Verb: VerbGroup, unless: inWording(Calls), Steps: s.addressedTo(role, a.steps)},
		{Verb: VerbDoes, Name: a.ID},
	}
	return []Step{{Verb: VerbRole, Name: string(role), Steps: steps}}
}

// addressedTo puts a role's name before each of an ability's wake and sleep lines.
func (s *Script) addressedTo(role rules.RoleID, steps []Step) []Step {
	return s.rewrite(steps, func(st Step) (Step, bool) {
		if st.Verb != VerbWake && st.Verb != VerbSleep {
			return st, true
		}
		sentence := []Step{
			{Verb: VerbSay, Name: NameLine(role), Leads: true},
			{Verb: st.Verb, Name: st.Name},
		}
		return Step{Verb: VerbGroup, when: st.when, unless: st.unless, Steps: sentence}, true
	})
}
