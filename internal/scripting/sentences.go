package scripting

import (
	"slices"
	"strings"

	"deceivers/rules"
)

// A Sentence is lines that are said as one. Where a player's name goes, it has [APlayer].
type Sentence []string

// These are no line's id.
const (
	APlayer       = "@player"
	AnotherPlayer = "@another" // the last of several
)

// Sentences lists those that the scenes could join from several lines, and then those that only a sheet could.
func (s *Script) Sentences() (inScenes, bySheet []Sentence) {
	roots := s.BuiltInScenes()
	s.reach(nil, func(st Step) {
		if st.Verb == VerbPlay { // that scene may be only the end of a sentence
			roots = slices.DeleteFunc(roots, func(name string) bool { return name == st.Name })
		}
	})
	var played []Step
	for _, name := range roots {
		played = append(played, Step{Verb: VerbPlay, Name: name})
	}
	var offered []Step
	for _, role := range slices.Backward(s.roles) {
		for _, a := range s.abilities {
			if role.ID != rules.Guest {
				offered = append(offered, s.addressedTo(role.ID, a.steps)...)
			}
		}
	}
	return s.sentencesIn(played), s.sentencesIn(offered)
}

func (s *Script) sentencesIn(steps []Step) []Sentence {
	j := joiner{script: s, isFound: map[string]bool{}}
	j.search(steps)
	return j.found
}

// A joiner plays steps as the compiler does, but takes every alternative.
type joiner struct {
	script  *Script
	facts   Facts
	found   []Sentence
	isFound map[string]bool
}

// An unfinished sentence is what a scene may have said last. Its lines are in one string, so that it can be compared.
type unfinished struct {
	lines  string
	goesOn bool // the next line is joined to it
}

// These keep another's script from taking for ever.
const (
	mostCases      = 2000
	mostUnfinished = 100
)

// search finds the groups that join lines, and plays each under every case of its conditions.
func (j *joiner) search(steps []Step) {
	for _, st := range steps {
		if !j.joinsItsSteps(st) {
			j.search(j.script.Inside(st))
			continue
		}
		cases, _ := j.script.cases([]Step{st})
		tried := 0
		for j.facts = range everyCase(cases) {
			for _, last := range j.play(st, []unfinished{{}}) {
				j.finish(last)
			}
			tried++
			if tried == mostCases {
				break
			}
		}
	}
}

func (j *joiner) joinsItsSteps(st Step) bool {
	inside := j.script.Inside(st)
	if st.Verb == VerbFirstOf || len(inside) < 2 {
		return false
	}
	return inside[0].Leads || slices.ContainsFunc(inside[1:], j.joinsOn)
}

// joinsOn reports whether a step may go on with the sentence before it.
func (j *joiner) joinsOn(st Step) bool {
	inside := j.script.Inside(st)
	if st.Verb != VerbFirstOf {
		inside = inside[:min(len(inside), 1)]
	}
	return st.Joined || slices.ContainsFunc(inside, j.joinsOn)
}

func (j *joiner) play(st Step, before []unfinished) (after []unfinished) {
	if !st.Applies(j.facts) {
		return before
	}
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
			after = append(after, j.play(alternative, from)...)
		}
	case st.Verb == VerbPause, st.Verb == VerbAct, st.Verb == VerbSound, st.Verb == VerbRemark:
		after = j.say("", before, false)
	default:
		after = from
		for _, inner := range j.script.Inside(st) {
			after = j.play(inner, after)
		}
	}
	if slices.Equal(after, from) { // it has said nothing, so it joins nothing
		return before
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
	one := j.say(APlayer, from, false)
	if st.And == "" {
		return one
	}
	oneAnd := j.say(st.And, j.say(APlayer, from, true), true)
	return append(one, j.say(AnotherPlayer, oneAnd, false)...)
}

func (j *joiner) say(line string, from []unfinished, leads bool) (after []unfinished) {
	for _, u := range from {
		next := unfinished{lines: line, goesOn: leads}
		switch {
		case !u.goesOn:
			j.finish(u)
		case u.lines == "": // the facts have left it with no start
			continue
		default:
			next.lines = u.lines + " " + line
		}
		after = append(after, next)
	}
	return after
}

func (j *joiner) finish(u unfinished) {
	if s := strings.Fields(u.lines); len(s) > 1 && !j.isFound[u.lines] {
		j.isFound[u.lines] = true
		j.found = append(j.found, s)
	}
}

func distinct(all []unfinished) (kept []unfinished) {
	for _, u := range all {
		if len(kept) < mostUnfinished && !slices.Contains(kept, u) {
			kept = append(kept, u)
		}
	}
	return kept
}
