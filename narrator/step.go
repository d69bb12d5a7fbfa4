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
	name   string // of the line, sound, scene, role, ability or event
	steps  []step // of a group, a role's turn or a for-each; a first-of has a group for each alternative
	when   condition
	unless condition

	time    time.Duration // of a pause or a time to act
	atLeast time.Duration // no pace makes the pause shorter than this
	exact   bool          // no style changes the time to act
	warn    string        // the sound near the end of the time to act
	leads   bool          // the line is the start of a sentence, which the next one ends

	optional bool          // it is marked so itself
	joined   bool          // it goes on with the sentence before it
	until    Until         // its lines are worth saying
	and      string        // the line before the last of several names
	some     bool          // it says those of the names that it can
	atMost   time.Duration // that a for-each may take
	weight   int           // how particular a remark is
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

	verbName    = "name"
	verbRemark  = "remark"
	verbFirstOf = "first-of"
	verbForEach = "for-each"
)

// lines lists those that the step itself could say.
func (st step) lines() []string {
	switch {
	case st.speaks():
		return []string{st.name}
	case st.and != "":
		return []string{st.and}
	}
	return nil
}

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

// reach calls f for each step and remark that the scenes, or every scene if none is named, could come to.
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
			switch st.verb {
			case verbPlay:
				queue = append(queue, st.name)
			case verbRemark:
				visit(s.remarks[st.name], f)
			}
		})
	}
}
