package narrator

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"deceivers/rules"
)

// Rehearse reports a scene that would run past the limit on some night, before
// that night comes. It tries the named scenes, or all. What is left open is
// tried every way: a nil deck, an empty wording, an option that is not given.
func (s *Script) Rehearse(deck rules.Deck, style Style, voice Voice, scenes ...string) error {
	if len(scenes) == 0 {
		scenes = slices.DeleteFunc(s.Scenes(), func(name string) bool { return !s.scenes[name].builtIn })
	}
	known := s.tableFacts(Moment{Table: rules.Public{Deck: deck}}, style)
	maps.DeleteFunc(known, func(fact, _ string) bool {
		_, chosen := style.Options[fact]
		return !chosen && (fact != factPlayers || deck == nil) &&
			(fact != factWording || style.Wording == "" || style.Wording == Auto)
	})
	slowest := longestTakes{voice, map[string][]Take{}}
	for _, name := range scenes {
		if s.scenes[name] == nil {
			continue
		}
		r := rehearsal{Script: s, scene: name, style: style, voice: slowest, facts: maps.Clone(known), tried: facts{}}
		if err := r.begin(deck); err != nil {
			return err
		}
	}
	return nil
}

// A rehearsal settles one fact after another, and gives a branch up as soon as
// all the steps that could still apply would fit.
type rehearsal struct {
	*Script
	scene string
	style Style
	voice Voice
	cases map[string][]string
	facts facts // those that are settled
	tried facts // those among them that the rehearsal chose
	work  int
}

// Past this many steps a rehearsal stops, and leaves the limit to Compile.
const mostRehearsed = 2_000_000

func (r *rehearsal) begin(deck rules.Deck) error {
	steps := r.scenes[r.scene].steps
	if r.atMost(steps) <= SamplesIn(longestScene-nightLeadIn) {
		return nil
	}
	r.cases, _ = r.Script.cases(steps)
	r.reach([]string{r.scene}, func(st step) {
		roles := []rules.RoleID{}
		if st.verb == verbRole {
			roles = append(roles, rules.RoleID(st.name))
		}
		for _, t := range slices.Concat(st.when, st.unless) {
			roles = append(roles, t.role)
		}
		for _, role := range slices.DeleteFunc(roles, func(id rules.RoleID) bool { return id == "" }) {
			inDeck := roleFact(factInDeck, role)
			inPlay := roleFact(factInPlay, role)
			r.cases[inPlay] = []string{"yes", "no"}
			if deck != nil {
				r.facts[inDeck] = yesNo(deck.Copies(role) > 0)
			}
			if r.facts[inDeck] == "no" {
				r.facts[inPlay] = "no"
			}
		}
	})
	if r.style.Wording == Auto { // it follows the night's number
		delete(r.cases, factWording)
		r.cases[factNight] = append(r.cases[factNight], "1", "2")
	}
	open := slices.DeleteFunc(slices.Sorted(maps.Keys(r.cases)), func(fact string) bool { return r.facts[fact] != "" })
	return r.try(open)
}

func (r *rehearsal) try(open []string) error {
	if r.work > mostRehearsed || r.atMost(r.scenes[r.scene].steps) <= SamplesIn(longestScene-nightLeadIn) {
		return nil
	}
	if len(open) == 0 {
		if _, err := r.compile(Moment{Scene: r.scene}, r.style, r.voice, r.facts); err != nil {
			return fmt.Errorf("%w%s", err, r.tried.example())
		}
		return nil
	}
	fact := open[0]
	defer delete(r.facts, fact)
	if fact == factNight && r.style.Wording == Auto {
		defer delete(r.facts, factWording)
	}
	for _, value := range r.cases[fact] {
		r.facts[fact] = value
		r.tried[fact] = value
		if fact == factNight && r.style.Wording == Auto {
			round, _ := strconv.Atoi(value) // cases made it
			r.facts[factWording] = string(Auto.in(round))
		}
		if err := r.try(open[1:]); err != nil {
			return err
		}
	}
	return nil
}

// atMost is no less than the steps can take, whatever the open facts turn out to be.
func (r *rehearsal) atMost(steps []step) (length Samples) {
	gap := SamplesIn(max(swell, r.style.Pace.stretch(breath)))
	for _, st := range steps {
		r.work++
		if !st.couldApply(r.facts) {
			continue
		}
		switch st.verb {
		case verbSay, verbWake, verbSleep:
			takes, _ := r.voice.Takes(st.name) // longestTakes never fails
			length += gap + takes[0].Length
		case verbAct:
			length += gap + SamplesIn(r.style.timeToAct(st))
		case verbPause:
			length += gap + SamplesIn(r.style.pause(st))
		case verbSound:
			sound, _ := r.voice.SoundLength(st.name)
			length += gap + sound
		default:
			if st.verb != verbRole || r.facts[roleFact(factInPlay, rules.RoleID(st.name))] != "no" {
				length += r.atMost(r.inside(st))
			}
		}
	}
	return length
}

// couldApply is applies, when some facts are still open.
func (st step) couldApply(f facts) bool {
	settled := func(t test) bool { _, found := f[t.fact]; return found }
	failed := slices.ContainsFunc(st.when, func(t test) bool { return settled(t) && !t.passes(f[t.fact]) })
	excused := slices.ContainsFunc(st.unless, func(t test) bool { return !settled(t) || !t.passes(f[t.fact]) })
	return !failed && (len(st.unless) == 0 || excused)
}

// longestTakes gives each line only its longest take. A broken clip is somebody else's to report.
type longestTakes struct {
	voice Voice
	lines map[string][]Take
}

func (v longestTakes) Takes(line string) ([]Take, error) {
	if v.lines[line] == nil {
		takes, _ := v.voice.Takes(line)
		longest := Take{}
		for _, t := range takes {
			longest.Length = max(longest.Length, t.Length)
		}
		v.lines[line] = []Take{longest}
	}
	return v.lines[line], nil
}

func (v longestTakes) SoundLength(sound string) (Samples, error) {
	length, _ := v.voice.SoundLength(sound)
	return length, nil
}
