package scripting

import (
	"maps"
	"slices"
	"strconv"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// A Trial is something that has to succeed however a scene's conditions turn out.
type Trial interface {
	// Needless reports that there is no use in trying what the known facts leave open.
	Needless(known Facts) bool
	Try(Facts) error
}

// Search makes a trial for each way that a scene could go, and returns the first failure with the facts
// that led to it. What is left open is tried every way: a nil deck, an empty wording, an option that is not given.
func (s *Script) Search(scene string, deck rules.Deck, choices Choices, trial Trial) error {
	known := s.knownBeforehand(deck, choices)
	if s.scenes[scene] == nil || trial.Needless(known) {
		return nil
	}
	one := search{script: s, scene: scene, auto: choices.Wording == Auto, trial: trial, known: known, tried: Facts{}}
	return one.run(deck)
}

// RuledOut reports whether a role is known to have no turn.
func (f Facts) RuledOut(role rules.RoleID) bool { return f[roleFact(factInPlay, role)] == no }

// knownBeforehand returns the facts that are the same all through a game.
func (s *Script) knownBeforehand(deck rules.Deck, choices Choices) Facts {
	known := Facts{}
	if deck != nil {
		known[factPlayers] = strconv.Itoa(deck.Players())
	}
	if choices.Wording != "" && choices.Wording != Auto {
		known[factWording] = string(choices.Wording)
	}
	for _, o := range s.options {
		if _, given := choices.Options[o.Name]; given {
			known[o.Name] = s.chosen(o, choices)
		}
	}
	return known
}

// A search settles one fact after another, and gives a branch up as soon as its trial is needless.
type search struct {
	script *Script
	scene  string
	auto   bool // the wording follows the night's number
	trial  Trial

	cases map[string][]string // the values to try, by fact
	known Facts               // those that are settled
	tried Facts               // those among them that the search chose
}

func (s *search) run(deck rules.Deck) error {
	s.cases, _ = s.script.cases(s.script.scenes[s.scene].steps)
	for _, role := range s.roles() {
		inPlay := roleFact(factInPlay, role)
		s.cases[inPlay] = []string{yes, no}
		if deck == nil {
			continue
		}
		dealt := deck.Copies(role) > 0
		s.known[roleFact(factInDeck, role)] = yesNo(dealt)
		if !dealt {
			s.known[inPlay] = no
		}
	}
	if s.auto {
		delete(s.cases, factWording)
		s.cases[factNight] = append(s.cases[factNight], "1", "2")
	}
	asked := slices.Sorted(maps.Keys(s.cases))
	open := slices.DeleteFunc(asked, func(fact string) bool { return s.known[fact] != "" })
	return s.try(open)
}

// roles lists those whose presence changes the scene.
func (s *search) roles() []rules.RoleID {
	var roles []rules.RoleID
	s.script.reach([]string{s.scene}, func(st Step) {
		if st.Verb == VerbRole {
			roles = append(roles, st.Role())
		}
		for _, t := range st.tests() {
			if t.role != "" {
				roles = append(roles, t.role)
			}
		}
	})
	return roles
}

// try goes through the cases of the open facts, and leaves them open again.
func (s *search) try(open []string) error {
	if s.trial.Needless(s.known) {
		return nil
	}
	if len(open) == 0 {
		if err := s.trial.Try(s.known); err != nil {
			return problem.Wrapf("%w%s", err, s.tried.example())
		}
		return nil
	}
	fact := open[0]
	setsWording := fact == factNight && s.auto
	for _, value := range s.cases[fact] {
		s.known[fact] = value
		s.tried[fact] = value
		if setsWording {
			round, _ := strconv.Atoi(value) // cases made it
			s.known[factWording] = string(Auto.in(round))
		}
		if err := s.try(open[1:]); err != nil {
			return err
		}
	}
	delete(s.known, fact)
	if setsWording {
		delete(s.known, factWording)
	}
	return nil
}
