package scripting

import (
	"slices"
	"time"

	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// A Step does what its verb says, when its conditions hold.
type Step struct {
	at     yamlfile.Place
	Verb   string
	Name   string // of the line, sound, scene, role, ability or event
	Steps  []Step // of a group, a role's turn or a for-each; a first-of has a group for each alternative
	when   condition
	unless condition

	Time    time.Duration // of a pause or a time to act
	AtLeast time.Duration // no pace makes the pause shorter than this
	Exact   bool          // no style changes the time to act
	Warn    string        // the sound near the end of the time to act
	Leads   bool          // the line is the start of a sentence, which the next one ends

	Optional bool          // it is marked so itself
	Joined   bool          // it goes on with the sentence before it
	Until    Until         // its lines are worth saying
	And      string        // the line before the last of several names
	Some     bool          // it says those of the names that it can
	AtMost   time.Duration // that a for-each may take
	Weight   int           // how particular a remark is
}

// The verbs of a step.
const (
	VerbSay   = "say"
	VerbWake  = "wake"
	VerbSleep = "sleep"
	VerbAct   = "act"
	VerbPause = "pause"
	VerbSound = "sound"
	VerbPlay  = "play"
	VerbRole  = "role"
	VerbDoes  = "does"
	VerbGroup = "steps"

	VerbName    = "name"
	VerbRemark  = "remark"
	VerbFirstOf = "first-of"
	VerbForEach = "for-each"
)

// What a for-each step goes through.
const (
	EachEvent = "event"
	EachAward = "award"
)

// Whose name a step says.
const (
	NameOfPlayer  = "player"
	NameOfVictim  = "victim"
	NameOfWinners = "winners"
	NameOfCard    = "card"
)

var nameKinds = []string{NameOfPlayer, NameOfVictim, NameOfWinners, NameOfCard}

// lines lists those that the step itself could say.
func (st Step) lines() []string {
	switch {
	case st.speaks():
		return []string{st.Name}
	case st.And != "":
		return []string{st.And}
	}
	return nil
}

func (st Step) speaks() bool {
	return st.Verb == VerbSay || st.Verb == VerbWake || st.Verb == VerbSleep
}

// Role is whose turn a role step is.
func (st Step) Role() rules.RoleID { return rules.RoleID(st.Name) }

// tests lists those of both of the step's conditions.
func (st Step) tests() []test { return slices.Concat(st.when, st.unless) }

// visit calls f for each step, nested ones included, but not for those of the scenes that they play.
func visit(steps []Step, f func(Step)) {
	for _, st := range steps {
		f(st)
		visit(st.Steps, f)
	}
}

// Inside returns the steps that a step stands for: its own, or those of the scene that it plays.
func (s *Script) Inside(st Step) []Step {
	if st.Verb == VerbPlay && s.scenes[st.Name] != nil {
		return s.scenes[st.Name].steps
	}
	return st.Steps
}

// reach calls f for each step and remark that the scenes, or every scene if none is named, could come to.
func (s *Script) reach(scenes []string, f func(Step)) {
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
		visit(s.scenes[name].steps, func(st Step) {
			f(st)
			switch st.Verb {
			case VerbPlay:
				queue = append(queue, st.Name)
			case VerbRemark:
				visit(s.remarks[st.Name], f)
			}
		})
	}
}
