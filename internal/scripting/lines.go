package scripting

import (
	"cmp"
	"maps"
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
	s.reach(scenes, func(st Step) {
		lines = append(lines, st.lines()...)
	})
	return sortedSet(lines)
}

// RemarkLines lists, sorted, the lines of every remark.
func (s *Script) RemarkLines() []string {
	var lines []string
	for _, remarks := range s.remarks {
		lines = append(lines, s.linesIn(remarks, nil)...)
	}
	return sortedSet(lines)
}

// FallbackLines lists, sorted, the lines that only a narrator who lacks an optional one would ever say.
func (s *Script) FallbackLines() []string {
	said := s.SheetLines()
	for _, name := range s.BuiltInScenes() {
		said = append(said, s.linesOfFullVoice(s.scenes[name].steps)...)
	}
	said = sortedSet(append(said, s.RemarkLines()...))
	return slices.DeleteFunc(s.Lines(), func(line string) bool {
		_, found := slices.BinarySearch(said, line)
		return found
	})
}

// linesOfFullVoice follows a first-of only as far as an alternative that needs no name.
func (s *Script) linesOfFullVoice(steps []Step) (lines []string) {
	for _, st := range steps {
		inside := s.Inside(st)
		if st.Verb == VerbFirstOf {
			certain := func(alternative Step) bool { return !s.needsName(alternative) }
			if i := slices.IndexFunc(inside, certain); i >= 0 {
				inside = inside[:i+1]
			}
		}
		lines = slices.Concat(lines, st.lines(), s.linesOfFullVoice(inside))
	}
	return lines
}

func (s *Script) needsName(st Step) bool {
	if st.Verb == VerbFirstOf {
		return s.needsName(st.Steps[len(st.Steps)-1])
	}
	return st.Verb == VerbName && !st.Optional || slices.ContainsFunc(s.Inside(st), s.needsName)
}

// OpeningLines lists, sorted, the lines that a first night needs at a table that has changed no setting.
func (s *Script) OpeningLines() []string {
	opening := Facts{factNight: "1", factWording: string(Full), factAgain: no, flagFact(factLastNight, anySwap): no}
	usual := s.fullTable(1, nil)
	s.addTonight(usual)
	for _, o := range s.options {
		opening[o.Name] = o.Values[0]
	}
	for _, flag := range flags[factTonight] {
		if usual[flagFact(factTonight, flag)] != yes {
			opening[flagFact(factTonight, flag)] = no
		}
	}
	return sortedSet(s.linesIn(s.scenes[nightScene].steps, opening))
}

// LinesOfNights lists, sorted, those that any night needs in one wording, with these options.
func (s *Script) LinesOfNights(wording Wording, options map[string]string) []string {
	known := Facts{factWording: string(wording)}
	for _, flag := range flags[factTonight] {
		known[flagFact(factTonight, flag)] = no
	}
	for _, round := range []int{1, 2} {
		full := s.fullTable(round, options)
		s.addTonight(full)
		maps.DeleteFunc(known, func(fact, value string) bool { return value == no && full[fact] == yes })
	}
	for _, o := range s.options {
		known[o.Name] = cmp.Or(options[o.Name], o.Values[0])
	}
	return sortedSet(s.linesIn(s.scenes[nightScene].steps, known))
}

// NightLines lists, sorted, the night's lines, without its remarks, or those that are about
// something that none of the script's turns do. Only a character sheet leads to those.
func (s *Script) NightLines() []string {
	return sortedSet(s.linesIn(s.scenes[nightScene].steps, s.neverTonight()))
}

// neverTonight has a no for each flag of "tonight" that is raised neither by default nor by any one option.
func (s *Script) neverTonight() Facts {
	never := Facts{}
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

// DayLines lists, sorted, the lines that could be said from dawn to dusk at a table that is not being taught.
func (s *Script) DayLines() []string {
	scenes := slices.DeleteFunc(slices.Clone(s.dayScenes), func(name string) bool {
		return scene.ID(name) == scene.SoundCheck
	})
	untaught := s.RemarkLines()
	for _, name := range scenes {
		untaught = append(untaught, s.linesIn(s.scenes[name].steps, Facts{factTaught: no})...)
	}
	return slices.DeleteFunc(s.Lines(scenes...), func(line string) bool { return !slices.Contains(untaught, line) })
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
	s.reach(nil, func(st Step) {
		if st.Verb == VerbRole {
			turns = append(turns, s.linesIn(st.Steps, nil))
		}
	})
	for _, a := range s.abilities {
		turns = append(turns, s.linesIn(a.steps, nil))
	}
	return turns
}

// linesIn lists the lines of some steps in order, with those of the scenes that they play.
// It leaves out what the known facts rule out.
func (s *Script) linesIn(steps []Step, known Facts) []string {
	var lines []string
	for _, st := range steps {
		if !st.CouldApply(known) {
			continue
		}
		lines = append(lines, st.lines()...)
		lines = append(lines, s.linesIn(s.Inside(st), known)...)
	}
	return lines
}

// sortedSet sorts its argument, and drops the repeats.
func sortedSet(items []string) []string {
	slices.Sort(items)
	return slices.Compact(items)
}
