package narrator

import (
	"slices"

	"deceivers/internal/scene"
	"deceivers/rules"
)

// NameLine is the id of the line that is just a role's name.
func NameLine(role rules.RoleID) string { return "name." + string(role) }

// Lines lists, sorted, every line that the scenes could need under any
// conditions. With no scene named, that is every scene.
func (s *Script) Lines(scenes ...string) []string {
	var lines []string
	s.reach(scenes, func(st step) {
		if st.speaks() {
			lines = append(lines, st.name)
		}
	})
	return sortedSet(lines)
}

// NightLines lists, sorted, the night's lines, without those that are about something
// that none of the script's turns do. Only a character sheet leads to those.
func (s *Script) NightLines() []string {
	return sortedSet(s.linesIn(s.scenes[nightScene].steps, s.neverTonight()))
}

// neverTonight has a no for each flag of "tonight" that is raised neither by default nor by any one option.
func (s *Script) neverTonight() facts {
	never := facts{}
	for _, flag := range flags[factTonight] {
		never[flagFact(factTonight, flag)] = no
	}
	choices := []map[string]string{nil}
	for _, o := range s.options {
		for _, value := range o.Values[1:] {
			choices = append(choices, map[string]string{o.Name: value})
		}
	}
	if len(choices) > mostChoicesTried {
		return nil
	}
	for _, options := range choices {
		for _, round := range []int{1, 2} {
			f := s.fullTable(round, options)
			s.addTonight(f)
			for raised := range f {
				delete(never, raised)
			}
		}
	}
	return never
}

// A script with more values of options than this is taken to need every line of its night.
const mostChoicesTried = 100

// DayLines lists, sorted, the lines that could be said from dawn to dusk. The guide's are not among them.
func (s *Script) DayLines() []string {
	scenes := slices.DeleteFunc(slices.Clone(s.dayScenes), func(name string) bool {
		return scene.ID(name) == scene.SoundCheck || slices.Contains(scene.Guide, scene.ID(name))
	})
	return s.Lines(scenes...)
}

// SheetLines lists, sorted, the lines that some sheet could need: the roles' names, and the abilities' lines.
func (s *Script) SheetLines() []string {
	var lines []string
	for _, role := range s.roles {
		lines = append(lines, NameLine(role.ID))
	}
	for _, a := range s.abilities {
		lines = append(lines, s.linesIn(a.steps, nil)...)
	}
	return sortedSet(lines)
}

// TurnLines lists the lines of each written turn and each ability, which have to agree with one another.
func (s *Script) TurnLines() (turns [][]string) {
	s.reach(nil, func(st step) {
		if st.verb == verbRole {
			turns = append(turns, s.linesIn(st.steps, nil))
		}
	})
	for _, a := range s.abilities {
		turns = append(turns, s.linesIn(a.steps, nil))
	}
	return turns
}

// linesIn lists the lines of some steps in order, with those of the scenes that they play.
// It leaves out what the known facts rule out.
func (s *Script) linesIn(steps []step, known facts) []string {
	var lines []string
	for _, st := range steps {
		if !st.couldApply(known) {
			continue
		}
		if st.speaks() {
			lines = append(lines, st.name)
		}
		lines = append(lines, s.linesIn(s.inside(st), known)...)
	}
	return lines
}

// sortedSet sorts its argument, and drops the repeats.
func sortedSet(items []string) []string {
	slices.Sort(items)
	return slices.Compact(items)
}
