package scripting

import (
	"maps"
	"slices"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// A HouseTurn is one that a pack gives a role of its own, with no script.
type HouseTurn struct {
	Turn
	Before rules.RoleID // whose turn follows it; with none, it is after the others
}

// WakeLine is the id of a house role's own words to wake.
func WakeLine(role rules.RoleID) string { return string(role) + ".wake" }

// SleepLine is the id of its own words to sleep.
func SleepLine(role rules.RoleID) string { return string(role) + ".sleep" }

// The built-in night has these scenes.
const (
	houseRolesScene = "house-roles"
	timeToActScene  = "time-for-cards"
)

// WithTurns returns the script with some house roles' turns in its night.
func (s *Script) WithTurns(turns []HouseTurn) (*Script, error) {
	next := *s
	next.house = turns
	next.scenes = maps.Clone(s.scenes)
	night := *s.scenes[TurnsScene]
	next.scenes[TurnsScene] = &night
	waiting := slices.Clone(turns)
	for len(waiting) > 0 {
		// One that comes before another house role waits until that has its place.
		isReady := func(t HouseTurn) bool {
			return !slices.ContainsFunc(waiting, func(other HouseTurn) bool { return other.Role == t.Before })
		}
		i := max(slices.IndexFunc(waiting, isReady), 0)
		t := waiting[i]
		waiting = slices.Delete(waiting, i, i+1)
		if slices.Contains(s.Turns(), t.Role) {
			return nil, problem.BadPack.Errorf("both the pack and a script give %s a turn: keep one", t.Role)
		}
		if _, err := s.ParseSheet(Sheet{t.Turn}.String()); err != nil {
			return nil, err
		}
		step, err := next.stepFor(t.Turn)
		if err != nil {
			return nil, err
		}
		night.steps = next.placed(step, t.Before)
	}
	return &next, nil
}

// placed returns the night's turns with one more. The role that follows it may have several places, by an option.
func (s *Script) placed(turn Step, before rules.RoleID) (steps []Step) {
	turns := s.scenes[TurnsScene].steps
	for _, st := range turns {
		if onlyTurnsOf(before, s.rewrite([]Step{st}, unchanged)) != nil {
			steps = append(steps, Step{Verb: VerbGroup, when: st.when, unless: st.unless, Steps: []Step{turn}})
		}
		steps = append(steps, st)
	}
	if len(steps) > len(turns) {
		return steps
	}
	last := slices.IndexFunc(steps, func(st Step) bool { return st.Verb == VerbPlay && st.Name == houseRolesScene })
	if last < 0 {
		last = len(steps)
	}
	return slices.Insert(steps, last, turn)
}

// houseTurn is the zero value for any other role.
func (s *Script) houseTurn(role rules.RoleID) HouseTurn {
	if i := slices.IndexFunc(s.house, func(t HouseTurn) bool { return t.Role == role }); i >= 0 {
		return s.house[i]
	}
	return HouseTurn{}
}

// ownTurn is that of a house role with words of its own.
func ownTurn(role rules.RoleID) []Step {
	return []Step{{Verb: VerbRole, Name: string(role), Steps: []Step{
		{Verb: VerbWake, Name: WakeLine(role)},
		{Verb: VerbPlay, Name: timeToActScene},
		{Verb: VerbSleep, Name: SleepLine(role)},
	}}}
}

// LinesOfTurn lists a role's, in order, in every wording.
func (s *Script) LinesOfTurn(role rules.RoleID) (lines []string) {
	for _, line := range s.linesIn(onlyTurnsOf(role, s.rewrite(s.scenes[TurnsScene].steps, unchanged)), nil) {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}
