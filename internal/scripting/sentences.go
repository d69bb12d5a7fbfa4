package scripting

import (
	"slices"
	"strings"

	"deceivers/rules"
)

// A Sentence is lines that are said as one. Where a player's name goes, it has [APlayer].
type Sentence []string

// APlayer is no line's id.
const APlayer = "@player"

// An unfinished sentence is what a scene may have said last. Its lines are in one string, so that it can be compared.
type unfinished struct {
	lines  string
	goesOn bool // the next line is joined to it
}

// No script of ours comes near this, and another's must not take for ever.
const mostUnfinished = 200

// Sentences lists those that the scenes could join from several lines, and then those that only a sheet could.
// It passes over conditions, and over a sentence that is only the start of another.
func (s *Script) Sentences() (inScenes, bySheet []Sentence) {
	var steps []Step
	for _, name := range s.BuiltInScenes() {
		steps = append(steps, Step{Verb: VerbGroup, Steps: s.scenes[name].steps})
	}
	var offered []Step
	for _, role := range slices.Backward(s.roles) {
		for _, a := range s.abilities {
			if role.ID != rules.Guest {
				offered = append(offered, Step{Verb: VerbGroup, Steps: s.addressedTo(role.ID, a.steps)})
			}
		}
	}
	return s.sentencesIn(steps), s.sentencesIn(offered)
}

func (s *Script) sentencesIn(scenes []Step) (all []Sentence) {
	j := joiner{script: s, isWhole: map[string]bool{}}
	for _, st := range scenes {
		j.step(st, []unfinished{{}})
	}
	for _, lines := range j.found {
		if j.isWhole[lines] {
			all = append(all, strings.Fields(lines))
		}
	}
	return all
}

// A joiner goes through steps as the compiler does, but down every way at once.
type joiner struct {
	script  *Script
	found   []string
	isWhole map[string]bool
}

func (j *joiner) step(st Step, before []unfinished) (after []unfinished) {
	from := slices.Clone(before)
	for i := range from {
		from[i].goesOn = from[i].goesOn || st.Joined
	}
	switch {
	case st.speaks():
		after = j.say(st.Name, from, st.Leads)
	case st.Verb == VerbName:
		after = j.name(st, from)
	case st.Verb == VerbFirstOf:
		for _, alternative := range st.Steps {
			after = append(after, j.step(alternative, from)...)
		}
	case st.Verb == VerbPause, st.Verb == VerbAct, st.Verb == VerbSound, st.Verb == VerbRemark:
		after = []unfinished{{}}
	default:
		after = from
		for _, inner := range j.script.Inside(st) {
			after = j.step(inner, after)
		}
	}
	if len(st.tests()) > 0 {
		after = append(after, before...)
	}
	return distinct(after)
}

func (j *joiner) name(st Step, from []unfinished) (after []unfinished) {
	if st.Name == NameOfCard {
		for _, role := range j.script.roles[min(len(rules.PrintedRoles()), len(j.script.roles)):] {
			after = append(after, j.say(NameLine(role.ID), from, false)...)
		}
		return after
	}
	if st.And == "" {
		return j.say(APlayer, from, false)
	}
	return j.say(APlayer, j.say(st.And, j.say(APlayer, from, true), true), false)
}

func (j *joiner) say(line string, from []unfinished, leads bool) (after []unfinished) {
	for _, u := range from {
		if !u.goesOn || u.lines == "" {
			after = append(after, unfinished{lines: line, goesOn: leads})
			continue
		}
		longer := u.lines + " " + line
		if _, isKnown := j.isWhole[longer]; !isKnown {
			j.found = append(j.found, longer)
			j.isWhole[longer] = true
		}
		j.isWhole[u.lines] = false
		after = append(after, unfinished{lines: longer, goesOn: leads})
	}
	return after
}

func distinct(all []unfinished) (kept []unfinished) {
	for _, u := range all {
		if len(kept) < mostUnfinished && !slices.Contains(kept, u) {
			kept = append(kept, u)
		}
	}
	return kept
}
