package scripting

import (
	"maps"
	"slices"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// An Oversight is a part of a script that can have no effect. It may be meant,
// so the script loads. One of Role and Option is set.
type Oversight struct {
	Role   rules.RoleID // it has a turn that the night never plays
	Option string       // no condition reads it
	Own    bool         // a given script declares the option, rather than leaving a built-in one behind
}

func (o Oversight) String() string { return o.Err().Error() }

// Err describes the oversight as an error, which this program's screens can say in another language.
func (o Oversight) Err() error {
	if o.Role != "" {
		return problem.BadPack.Errorf(
			`%s has a turn that nothing plays, so it never wakes: add a "- play:" of that scene to the night, or empty the scene`,
			o.Role,
		)
	}
	return problem.BadPack.Errorf(
		`nothing reads the option %s, so it changes nothing: a step needs "if: {%s: ...}"`,
		o.Option,
		o.Option,
	)
}

// Turns lists, sorted, the roles that the night can wake.
func (s *Script) Turns() []rules.RoleID {
	turns, _ := s.survey(nightScene)
	return slices.Sorted(maps.Keys(turns))
}

// Oversights lists the turns that nothing plays, then the options that nothing reads.
func (s *Script) Oversights() []Oversight {
	var all []Oversight
	played, readAtNight := s.survey(nightScene)
	written, read := s.survey()
	for _, role := range slices.Sorted(maps.Keys(written)) {
		if !played[role] {
			all = append(all, Oversight{Role: role})
		}
	}
	for _, o := range s.options {
		leftBehind := o.builtIn && !readAtNight[o.Name]
		if leftBehind || !read[o.Name] {
			all = append(all, Oversight{Option: o.Name, Own: o.own})
		}
	}
	return all
}

// survey finds the roles that the scenes have turns for, and the facts that they read.
func (s *Script) survey(scenes ...string) (turns map[rules.RoleID]bool, read map[string]bool) {
	turns = map[rules.RoleID]bool{}
	read = map[string]bool{}
	s.reach(scenes, func(st Step) {
		if st.Verb == VerbRole {
			turns[st.Role()] = true
		}
		for _, t := range st.tests() {
			read[t.fact] = true
		}
	})
	return turns, read
}
