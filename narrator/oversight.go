package narrator

import (
	"fmt"
	"maps"
	"slices"

	"deceivers/rules"
)

// An Oversight is a part of a script that can have no effect. It may be meant,
// so the script loads. One of Role and Option is set.
type Oversight struct {
	Role   rules.RoleID // it has a turn that the night never plays
	Option string       // no condition reads it
	Own    bool         // a given script declares the option, rather than leaving a built-in one behind
}

func (o Oversight) String() string {
	if o.Role != "" {
		return fmt.Sprintf(
			`%s has a turn that nothing plays, so it never wakes: add a "- play:" of that scene to the night, or empty the scene`,
			o.Role,
		)
	}
	return fmt.Sprintf(
		`nothing reads the option %s, so it changes nothing: a step needs "if: {%s: ...}"`,
		o.Option,
		o.Option,
	)
}

// Turns lists, sorted, the roles that the night can wake.
func (s *Script) Turns() []rules.RoleID {
	turns, _ := s.survey(string(rules.Night))
	return slices.Sorted(maps.Keys(turns))
}

// Oversights lists the turns that nothing plays, then the options that nothing reads.
func (s *Script) Oversights() []Oversight {
	var all []Oversight
	played, readAtNight := s.survey(string(rules.Night))
	written, read := s.survey()
	for _, role := range slices.Sorted(maps.Keys(written)) {
		if !played[role] {
			all = append(all, Oversight{Role: role})
		}
	}
	for _, o := range s.options {
		if !read[o.Name] || o.builtIn && !readAtNight[o.Name] {
			all = append(all, Oversight{Option: o.Name, Own: o.own})
		}
	}
	return all
}

func (s *Script) survey(scenes ...string) (turns map[rules.RoleID]bool, read map[string]bool) {
	turns = map[rules.RoleID]bool{}
	read = map[string]bool{}
	s.reach(scenes, func(st step) {
		if st.verb == verbRole {
			turns[rules.RoleID(st.name)] = true
		}
		for _, t := range slices.Concat(st.when, st.unless) {
			read[t.fact] = true
		}
	})
	return turns, read
}
