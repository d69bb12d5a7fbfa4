package narrator

import (
	"slices"
	"time"

	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// A step does what its verb says, when its conditions hold.
type step struct {
	at     yamlfile.Place
	verb   string
	name   string // of the line, sound, scene, role or ability
	steps  []step // of a group or a role's turn
	when   condition
	unless condition

	time    time.Duration // of a pause or a time to act
	atLeast time.Duration // no pace makes the pause shorter than this
	exact   bool          // no style changes the time to act
	warn    string        // the sound near the end of the time to act
	leads   bool          // the line is the start of a sentence, which the next one ends
}

// The verbs of a step.
const (
	verbSay   = "say"
	verbWake  = "wake"
	verbSleep = "sleep"
	verbAct   = "act"
	verbPause = "pause"
	verbSound = "sound"
	verbPlay  = "play"
	verbRole  = "role"
	verbDoes  = "does"
	verbGroup = "steps"
)

func (st step) speaks() bool {
	return st.verb == verbSay || st.verb == verbWake || st.verb == verbSleep
}

// role is whose turn a role step is.
func (st step) role() rules.RoleID { return rules.RoleID(st.name) }

// tests lists those of both of the step's conditions.
func (st step) tests() []test { return slices.Concat(st.when, st.unless) }

// visit calls f for each step, nested ones included, but not for those of the scenes that they play.
func visit(steps []step, f func(step)) {
	for _, st := range steps {
		f(st)
		visit(st.steps, f)
	}
}

// inside returns the steps that a step stands for: its own, or those of the scene that it plays.
func (s *Script) inside(st step) []step {
	if st.verb == verbPlay && s.scenes[st.name] != nil {
		return s.scenes[st.name].steps
	}
	return st.steps
}

// reach calls f once for each step that the scenes, or every scene if none is named, could come to.
func (s *Script) reach(scenes []string, f func(step)) {
	queue := slices.Clone(scenes)
	if len(queue) == 0 {
		queue = s.Scenes()
	}
	seen := map[string]bool{}
	for len(queue) > 0 {
		name := queue[0]
		queue = queue[1:]
		if seen[name] || s.scenes[name] == nil {
			continue
		}
		seen[name] = true
		visit(s.scenes[name].steps, func(st step) {
			f(st)
			if st.verb == verbPlay {
				queue = append(queue, st.name)
			}
		})
	}
}
