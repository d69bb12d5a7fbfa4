package narrator

import (
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// The bounds of a time to act, in a script or a Style.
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
	verbSay, verbWake, verbSleep, verbAct, verbPause, verbSound, verbPlay, verbRole, verbDoes, verbGroup,
	keyWarn, keyAtLeast, keyAlike, keyOptional, keyIf, keyUnless,
	verbName, verbRemark, verbFirstOf, verbForEach,
	keyJoined, keyUntil, keyAnd, keySome, keyAtMost,
}

func (p *parser) steps(list yamlfile.Value) []step {
	var steps []step
	for _, item := range list.Items() {
		steps = append(steps, p.step(item))
	}
	return steps
}

func (p *parser) step(v yamlfile.Value) step {
	earlierFaults := len(v.Faults())
	fields := v.Fields(stepKeys...)
	alike := isMarked(fields, keyAlike)
	st := step{at: v.Place, optional: isMarked(fields, keyOptional)}
	if st.optional && !p.optional {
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
			st.warn = p.sound(f.Value)
		case keyAtLeast:
			st.atLeast = readTime(f.Value, shortestPause)
		case keyAtMost:
			st.atMost = readTime(f.Value, time.Second)
		case keyJoined:
			st.joined = readYesNo(f.Value)
		case keySome:
			st.some = readYesNo(f.Value)
		case keyUntil:
			st.until = yamlfile.Choose(f.Value, phrase.New("value for %s", keyUntil), untils)
		case keyAnd:
			st.and = p.optionalLine(f.Value)
		case verbGroup:
			st.steps = p.steps(f.Value)
			grouped = true
		default:
			p.verb(&st, f)
		}
	}

	if st.verb == verbGroup && !grouped {
		p.standIn(st.steps, alike)
	}
	if st.verb == "" && grouped {
		st.verb = verbGroup
	} else if len(v.Faults()) == earlierFaults {
		checkKeys(v, st, grouped)
	}
	return st
}

// checkKeys notes a key that the step's verb needs and lacks, or has no use for.
func checkKeys(v yamlfile.Value, st step, grouped bool) {
	switch {
	case st.verb == "":
		v.Fail("this step does nothing: add say, wake, act, sleep, pause, sound, play or role")
	case st.verb == verbRole && !grouped:
		v.Fail(`this role has no turn: add "steps:" under it`)
	case st.verb == verbForEach && !grouped:
		v.Fail(`for-each has nothing to play: add "steps:" under it`)
	case st.verb != verbForEach && st.atMost != 0:
		v.Fail(`"at-most" goes with for-each, not with %s`, st.verb)
	case st.verb != verbName && (st.some || st.and != ""):
		v.Fail(`"and" and "some" go with name, not with %s`, st.verb)
	case st.verb != verbRole && st.verb != verbForEach && grouped:
		v.Fail(`"steps" goes with role, if or unless, not with %s`, st.verb)
	case st.verb != verbPause && st.atLeast != 0:
		v.Fail(`"at-least" goes with pause, not with %s`, st.verb)
	case st.verb != verbAct && st.warn != "":
		v.Fail(`"warn" goes with act, not with %s`, st.verb)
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

func (p *parser) verb(st *step, f yamlfile.Field) {
	if st.verb != "" {
		f.Key.Fail(`a step does one thing, and this one has %q already: start a new step with "- "`, st.verb)
		return
	}
	st.verb = f.Name
	st.at = f.Value.Place
	switch f.Name {
	case verbAct:
		st.time = readTime(f.Value, ShortestAct)
	case verbPause:
		st.time = readTime(f.Value, shortestPause)
	case verbSound:
		st.name = p.sound(f.Value)
	case verbPlay, verbRemark:
		st.name = words.Fold(f.Value.Text())
	case verbName:
		st.name = yamlfile.Choose(f.Value, phrase.New("value for %s", verbName), nameKinds)
	case verbForEach:
		st.name = yamlfile.Choose(f.Value, phrase.New("value for %s", verbForEach), []string{eachEvent, eachAward})
	case verbFirstOf:
		st.steps = p.alternatives(f)
	case verbRole:
		st.name = p.role(f.Value)
	case verbDoes:
		st.name = p.abilityNamed(f.Value)
	case verbSay, verbWake, verbSleep:
		if f.Value.IsMap() {
			st.verb = verbGroup
			st.steps = p.wordings(f)
		} else {
			st.name = p.line(f.Value)
		}
	}
}

// wordings reads {full: ID, brief: ID, calls: ID}, which is short for a step a wording.
func (p *parser) wordings(f yamlfile.Field) []step {
	var steps []step
	for _, w := range f.Value.Fields(spokenWordings...) {
		steps = append(steps, step{
			at:   w.Value.Place,
			verb: f.Name,
			name: p.line(w.Value),
			when: inWording(Wording(w.Name)),
		})
	}
	return steps
}

// standIn takes one step's wordings. A pack that rewords a turn's full or brief line, and leaves out
// the other, has its words used for both, since the inherited one may now be untrue.
// Where the wordings are alike, any line of the pack's own will do.
func (p *parser) standIn(wordings []step, alike bool) {
	explains := func(st step) bool { return !st.applies(facts{factWording: string(Calls)}) }
	for _, from := range wordings {
		rewordsTurn := p.reworded[from.name] && from.verb != verbSay
		standsIn := rewordsTurn || (alike && p.given[from.name])
		if !standsIn || !explains(from) {
			continue
		}
		for i, to := range wordings {
			if explains(to) && !p.given[to.name] {
				wordings[i].name = from.name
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
