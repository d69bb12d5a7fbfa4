package scripting

import (
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// The bounds of a time to act, in a script or a setting.
const (
	ShortestAct = time.Second
	LongestAct  = 2 * time.Minute
)

const shortestPause = 10 * time.Millisecond

// What a step may have besides its verb.
const (
	keyWarn     = "warn"
	keyAtLeast  = "at-least"
	keyAlike    = "alike"
	keyOptional = "optional"
	keyIf       = "if"
	keyUnless   = "unless"
	keyJoined   = "joined"
	keyUntil    = "until"
	keyAnd      = "and"
	keySome     = "some"
	keyAtMost   = "at-most"
)

var stepKeys = []string{
	VerbSay, VerbWake, VerbSleep, VerbAct, VerbPause, VerbSound, VerbPlay, VerbRole, VerbDoes, VerbGroup,
	keyWarn, keyAtLeast, keyAlike, keyOptional, keyIf, keyUnless,
	VerbName, VerbRemark, VerbFirstOf, VerbForEach,
	keyJoined, keyUntil, keyAnd, keySome, keyAtMost,
}

func (p *parser) steps(list yamlfile.Value) []Step {
	var steps []Step
	for _, item := range list.Items() {
		steps = append(steps, p.step(item))
	}
	return steps
}

func (p *parser) step(v yamlfile.Value) Step {
	earlierFaults := len(v.Faults())
	fields := v.Fields(stepKeys...)
	alike := isMarked(fields, keyAlike)
	st := Step{at: v.Place, Optional: isMarked(fields, keyOptional)}
	if st.Optional && !p.optional {
		p.optional = true
		defer func() { p.optional = false }()
	}

	grouped := false
	for _, f := range fields {
		switch f.Name {
		case keyAlike, keyOptional: // read above
		case keyIf:
			st.when = p.condition(f.Value)
		case keyUnless:
			st.unless = p.condition(f.Value)
		case keyWarn:
			st.Warn = p.sound(f.Value)
		case keyAtLeast:
			st.AtLeast = readTime(f.Value, shortestPause)
		case keyAtMost:
			st.AtMost = readTime(f.Value, time.Second)
		case keyJoined:
			st.Joined = readYesNo(f.Value)
		case keySome:
			st.Some = readYesNo(f.Value)
		case keyUntil:
			st.Until = yamlfile.Choose(f.Value, phrase.New("value for %s", keyUntil), untils)
		case keyAnd:
			st.And = p.optionalLine(f.Value)
		case VerbGroup:
			st.Steps = p.steps(f.Value)
			grouped = true
		default:
			p.verb(&st, f)
		}
	}

	if st.Verb == VerbGroup && !grouped {
		p.standIn(st.Steps, alike)
	}
	if st.Verb == "" && grouped {
		st.Verb = VerbGroup
	} else if len(v.Faults()) == earlierFaults {
		checkKeys(v, st, grouped)
	}
	return st
}

// checkKeys notes a key that the step's verb needs and lacks, or has no use for.
func checkKeys(v yamlfile.Value, st Step, grouped bool) {
	switch {
	case st.Verb == "":
		v.Fail("this step does nothing: add say, wake, act, sleep, pause, sound, play or role")
	case st.Verb == VerbRole && !grouped:
		v.Fail(`this role has no turn: add "steps:" under it`)
	case st.Verb == VerbForEach && !grouped:
		v.Fail(`for-each has nothing to play: add "steps:" under it`)
	case st.Verb != VerbForEach && st.AtMost != 0:
		v.Fail(`"at-most" goes with for-each, not with %s`, st.Verb)
	case st.Verb != VerbName && (st.Some || st.And != ""):
		v.Fail(`"and" and "some" go with name, not with %s`, st.Verb)
	case st.Verb != VerbRole && st.Verb != VerbForEach && grouped:
		v.Fail(`"steps" goes with role, if or unless, not with %s`, st.Verb)
	case st.Verb != VerbPause && st.AtLeast != 0:
		v.Fail(`"at-least" goes with pause, not with %s`, st.Verb)
	case st.Verb != VerbAct && st.Warn != "":
		v.Fail(`"warn" goes with act, not with %s`, st.Verb)
	}
}

// isMarked reads a key whose value is yes or no.
func isMarked(fields []yamlfile.Field, key string) bool {
	i := slices.IndexFunc(fields, func(f yamlfile.Field) bool { return f.Name == key })
	return i >= 0 && readYesNo(fields[i].Value)
}

func readYesNo(v yamlfile.Value) bool {
	answer, err := words.YesNo(v.Text())
	v.Check(err)
	return answer
}

func readTime(v yamlfile.Value, shortest time.Duration) time.Duration {
	text := v.Text()
	if text == "" {
		return 0 // Text has noted the mistake
	}
	d, err := words.Duration(text, shortest, LongestAct)
	v.Check(err)
	return d
}

func (p *parser) verb(st *Step, f yamlfile.Field) {
	if st.Verb != "" {
		f.Key.Fail(`a step does one thing, and this one has %q already: start a new step with "- "`, st.Verb)
		return
	}
	st.Verb = f.Name
	st.at = f.Value.Place
	switch f.Name {
	case VerbAct:
		st.Time = readTime(f.Value, ShortestAct)
	case VerbPause:
		st.Time = readTime(f.Value, shortestPause)
	case VerbSound:
		st.Name = p.sound(f.Value)
	case VerbPlay, VerbRemark:
		st.Name = words.Fold(f.Value.Text())
	case VerbName:
		st.Name = yamlfile.Choose(f.Value, phrase.New("value for %s", VerbName), nameKinds)
	case VerbForEach:
		st.Name = yamlfile.Choose(f.Value, phrase.New("value for %s", VerbForEach), []string{EachEvent, EachAward})
	case VerbFirstOf:
		st.Steps = p.alternatives(f)
	case VerbRole:
		st.Name = p.role(f.Value)
	case VerbDoes:
		st.Name = p.abilityNamed(f.Value)
	case VerbSay, VerbWake, VerbSleep:
		if f.Value.IsMap() {
			st.Verb = VerbGroup
			st.Steps = p.wordings(f)
		} else {
			st.Name = p.line(f.Value)
		}
	}
}

// wordings reads {full: ID, brief: ID, calls: ID}, which is short for a step a wording.
func (p *parser) wordings(f yamlfile.Field) []Step {
	var steps []Step
	for _, w := range f.Value.Fields(spokenWordings...) {
		steps = append(steps, Step{
			at:   w.Value.Place,
			Verb: f.Name,
			Name: p.line(w.Value),
			when: inWording(Wording(w.Name)),
		})
	}
	return steps
}

// standIn takes one step's wordings. A pack that rewords a turn's full or brief line, and leaves out
// the other, has its words used for both, since the inherited one may now be untrue.
// Where the wordings are alike, any line of the pack's own will do.
func (p *parser) standIn(wordings []Step, alike bool) {
	explains := func(st Step) bool { return !st.Applies(Facts{factWording: string(Calls)}) }
	for _, from := range wordings {
		rewordsTurn := p.reworded[from.Name] && from.Verb != VerbSay
		standsIn := rewordsTurn || (alike && p.given[from.Name])
		if !standsIn || !explains(from) {
			continue
		}
		for i, to := range wordings {
			if explains(to) && !p.given[to.Name] {
				wordings[i].Name = from.Name
			}
		}
	}
}

func (p *parser) line(v yamlfile.Value) string {
	typed := v.Text()
	id, known := p.lines[words.Key(typed)]
	switch {
	case known:
	case p.cast.Lines == nil, p.builtIn && p.optional:
		id = typed
	case typed != "":
		v.Fail("unknown line id %q: %s (a new line's words go in a pack)", typed, words.Suggest(typed, p.cast.Lines))
	}
	if p.optional {
		p.script.optional[id] = true
	}
	return id
}

func (p *parser) optionalLine(v yamlfile.Value) string {
	defer func(was bool) { p.optional = was }(p.optional)
	p.optional = true
	return p.line(v)
}

func (p *parser) sound(v yamlfile.Value) string {
	if p.cast.Sounds == nil {
		return v.Text()
	}
	return yamlfile.Choose(v, phrase.New("sound"), p.cast.Sounds)
}

func (p *parser) role(v yamlfile.Value) string {
	typed := v.Text()
	if typed == "" {
		return ""
	}
	role, err := p.cast.Roles.Find(typed)
	if !v.Check(err) {
		return typed
	}
	return string(role.ID)
}
