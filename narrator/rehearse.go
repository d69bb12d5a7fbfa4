package narrator

import (
	"maps"
	"slices"
	"strconv"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// Rehearse reports a scene that would run past the limit on some night, before
// that night comes. It tries the named scenes, or all. What is left open is
// tried every way: a nil deck, an empty wording, an option that is not given.
func (s *Script) Rehearse(deck rules.Deck, style Style, voice Voice, scenes ...string) error {
	if len(scenes) == 0 {
		scenes = s.builtInScenes()
	}
	known := s.knownBeforehand(deck, style)
	slowest := longestTakes{voice: voice, lines: map[string][]Take{}}
	for _, name := range scenes {
		if s.scenes[name] == nil {
			continue
		}
		r := rehearsal{script: s, scene: name, style: style, voice: slowest, known: maps.Clone(known), tried: facts{}}
		if err := r.run(deck); err != nil {
			return err
		}
	}
	return nil
}

// knownBeforehand returns the facts that are the same all through a game.
func (s *Script) knownBeforehand(deck rules.Deck, style Style) facts {
	known := facts{}
	if deck != nil {
		known[factPlayers] = strconv.Itoa(deck.Players())
	}
	if style.Wording != "" && style.Wording != Auto {
		known[factWording] = string(style.Wording)
	}
	for _, o := range s.options {
		if _, given := style.Options[o.Name]; given {
			known[o.Name] = s.chosen(o, style)
		}
	}
	return known
}

// A rehearsal settles one fact after another, and gives a branch up as soon as
// all the steps that could still apply would fit.
type rehearsal struct {
	script *Script
	scene  string
	style  Style
	voice  Voice

	cases map[string][]string // the values to try, by fact
	known facts               // those that are settled
	tried facts               // those among them that the rehearsal chose
	work  int                 // steps looked at
}

// Past this many steps a rehearsal stops, and leaves the limit to Compile.
const mostRehearsed = 2_000_000

func (r *rehearsal) steps() []step { return r.script.scenes[r.scene].steps }

func (r *rehearsal) mustFit() bool { return r.atMost(r.steps()) <= SamplesIn(longestScene-nightLeadIn) }

func (r *rehearsal) run(deck rules.Deck) error {
	if r.mustFit() {
		return nil
	}
	r.cases, _ = r.script.cases(r.steps())
	for _, role := range r.roles() {
		inPlay := roleFact(factInPlay, role)
		r.cases[inPlay] = []string{yes, no}
		if deck == nil {
			continue
		}
		dealt := deck.Copies(role) > 0
		r.known[roleFact(factInDeck, role)] = yesNo(dealt)
		if !dealt {
			r.known[inPlay] = no
		}
	}
	if r.style.Wording == Auto { // it follows the night's number
		delete(r.cases, factWording)
		r.cases[factNight] = append(r.cases[factNight], "1", "2")
	}
	asked := slices.Sorted(maps.Keys(r.cases))
	open := slices.DeleteFunc(asked, func(fact string) bool { return r.known[fact] != "" })
	return r.try(open)
}

// roles lists those whose presence changes the scene.
func (r *rehearsal) roles() []rules.RoleID {
	var roles []rules.RoleID
	r.script.reach([]string{r.scene}, func(st step) {
		if st.verb == verbRole {
			roles = append(roles, st.role())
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
func (r *rehearsal) try(open []string) error {
	if r.work > mostRehearsed || r.mustFit() {
		return nil
	}
	if len(open) == 0 {
		_, err := r.script.compile(Moment{Scene: r.scene}, r.style, r.voice, r.known)
		if err != nil {
			return problem.Wrapf("%w%s", err, r.tried.example())
		}
		return nil
	}
	fact := open[0]
	setsWording := fact == factNight && r.style.Wording == Auto
	for _, value := range r.cases[fact] {
		r.known[fact] = value
		r.tried[fact] = value
		if setsWording {
			round, _ := strconv.Atoi(value) // cases made it
			r.known[factWording] = string(Auto.in(round))
		}
		if err := r.try(open[1:]); err != nil {
			return err
		}
	}
	delete(r.known, fact)
	if setsWording {
		delete(r.known, factWording)
	}
	return nil
}

// atMost is no less than the steps can take, whatever the open facts turn out to be.
func (r *rehearsal) atMost(steps []step) Samples {
	var length Samples
	gap := SamplesIn(max(swell, r.style.Pace.stretch(breath)))
	for _, st := range steps {
		r.work++
		absent := st.verb == verbRole && r.known[roleFact(factInPlay, st.role())] == no
		if absent || !st.couldApply(r.known) {
			continue
		}
		switch st.verb {
		case verbSay, verbWake, verbSleep:
			takes, _ := r.voice.Takes(st.name) // longestTakes never fails
			length += gap + takes[0].Length
		case verbRemark:
			length += r.atMost(r.script.remarks[st.name])
		case verbAct:
			length += gap + SamplesIn(r.style.timeToAct(st))
		case verbPause:
			length += gap + SamplesIn(r.style.pause(st))
		case verbSound:
			sound, _ := r.voice.SoundLength(st.name)
			length += gap + sound
		default:
			length += r.atMost(r.script.inside(st))
		}
	}
	return length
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
