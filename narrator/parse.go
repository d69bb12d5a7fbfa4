package narrator

import (
	"regexp"
	"slices"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
)

// format is the newest version of the script language.
const format = 1

// The bounds of a time to act, in a script or a Style.
const (
	ShortestAct = time.Second
	LongestAct  = 2 * time.Minute
)

// laterLines came after the first release. A Cast or a Voice that was written for that need not have them.
var laterLines = regexp.MustCompile(
	`^(do\.|done|teach\.|practice\.calls|end\.(house|lawyer\.)|card\.lawyer\.|dusk\.(changed|role|skull\.)|sides\.(detective|swap|\w+\.)|vote\.spared)`,
)

var stepKeys = []string{
	verbSay,
	verbWake,
	verbSleep,
	verbAct,
	verbPause,
	verbSound,
	verbPlay,
	verbRole,
	verbDoes,
	verbGroup,
	"warn",
	"at-least",
	"alike",
	"if",
	"unless",
}

// A parser adds files to a script. It keeps a step whose details are wrong,
// so that one mistake is not reported again as a role that never sleeps.
type parser struct {
	cast    Cast
	lines   map[string]string // ids by words.Key
	given   map[string]bool   // the pack's own lines; true if reworded
	builtIn bool              // of the file being read
	facts   []string          // that a condition may name
	script  *Script
}

func (p *parser) file(top yamlfile.Value, builtIn bool) {
	p.builtIn = builtIn
	var scenes, abilities []yamlfile.Field
	fields := top.Fields("format", "options", "abilities", "scenes")
	for _, f := range fields {
		switch f.Name {
		case "options":
			for _, o := range f.Value.Fields() {
				p.option(o, builtIn)
			}
		case "abilities":
			abilities = f.Value.Fields()
		case "scenes":
			scenes = f.Value.Fields()
		}
	}
	for _, f := range abilities {
		p.ability(f)
	}
	if len(scenes)+len(abilities) == 0 && len(top.Faults()) == 0 {
		top.Fail(`the script has no scenes: start from the output of "deceivers script --source"`)
	}
	for _, f := range scenes {
		replaced := p.script.scenes[f.Name]
		p.script.scenes[f.Name] = &scene{
			at:      f.Key.Place,
			steps:   p.steps(f.Value),
			own:     !builtIn,
			builtIn: builtIn || replaced != nil && replaced.builtIn,
		}
	}
}

func (p *parser) option(f yamlfile.Field, builtIn bool) {
	if slices.Contains(factNames, f.Name) {
		f.Key.Fail("%q is a condition already: give the option another name", f.Name)
		return
	}
	o := Option{Name: f.Name, Ask: f.Name, Labels: map[string]string{}}
	add := func(value, label string) {
		o.Values = append(o.Values, value)
		o.Labels[value] = label
	}
	for _, part := range f.Value.Fields("ask", "values") {
		switch {
		case part.Name == "ask":
			o.Ask = part.Value.Text()
		case part.Value.IsMap():
			for _, v := range part.Value.Fields() {
				add(v.Name, v.Value.Text())
			}
		default:
			for _, v := range part.Value.Items() {
				add(words.Fold(v.Text()), v.Text())
			}
		}
	}
	if len(o.Values) == 0 {
		f.Key.Fail("the option %s has no values: add values: [this, that]", f.Name)
		return
	}
	s := p.script
	declared := option{Option: o, builtIn: builtIn, own: !builtIn}
	if i, found := s.optionAt[o.Name]; found {
		declared.builtIn = s.options[i].builtIn
		s.options[i] = declared
	} else {
		s.optionAt[o.Name], s.options, p.facts = len(s.options), append(s.options, declared), append(p.facts, o.Name)
	}
}

func (p *parser) steps(list yamlfile.Value) []step {
	var steps []step
	for _, item := range list.Items() {
		steps = append(steps, p.step(item))
	}
	return steps
}

func (p *parser) step(v yamlfile.Value) step {
	st := step{at: v.Place}
	before := len(v.Faults())
	grouped := false
	alike := false
	for _, f := range v.Fields(stepKeys...) {
		switch f.Name {
		case "if":
			st.when = p.condition(f.Value)
		case "unless":
			st.unless = p.condition(f.Value)
		case "alike":
			var err error
			alike, err = words.YesNo(f.Value.Text())
			f.Value.Check(err)
		case "warn":
			st.warn = p.sound(f.Value)
		case "at-least":
			var err error
			st.least, err = words.Duration(f.Value.Text(), 10*time.Millisecond, LongestAct)
			f.Value.Check(err)
		case verbGroup:
			st.steps = p.steps(f.Value)
			grouped = true
		default:
			if st.verb != "" {
				f.Key.Fail(`a step does one thing, and this one has %q already: start a new step with "- "`, st.verb)
				continue
			}
			p.verb(&st, f)
		}
	}
	if !grouped && st.verb == verbGroup {
		p.standIn(st.steps, alike)
	}
	switch {
	case st.verb == "" && grouped:
		st.verb = verbGroup
	case len(v.Faults()) > before:
	case st.verb == "":
		v.Fail("this step does nothing: add say, wake, act, sleep, pause, sound, play or role")
	case st.verb == verbRole && !grouped:
		v.Fail(`this role has no turn: add "steps:" under it`)
	case st.verb != verbRole && grouped:
		v.Fail(`"steps" goes with role, if or unless, not with %s`, st.verb)
	case st.verb != verbAct && st.warn != "":
		v.Fail(`"warn" goes with act, not with %s`, st.verb)
	}
	return st
}

func (p *parser) verb(st *step, f yamlfile.Field) {
	st.verb = f.Name
	st.at = f.Value.Place
	duration := func(least time.Duration) (d time.Duration) {
		if text := f.Value.Text(); text != "" {
			var err error
			d, err = words.Duration(text, least, LongestAct)
			f.Value.Check(err)
		}
		return d
	}
	switch f.Name {
	case verbAct:
		st.time = duration(ShortestAct)
	case verbPause:
		st.time = duration(10 * time.Millisecond)
	case verbSound:
		st.name = p.sound(f.Value)
	case verbPlay:
		st.name = words.Fold(f.Value.Text())
	case verbRole:
		st.name = p.role(f.Value)
	case verbDoes:
		st.name = p.abilityNamed(f.Value)
	default:
		if !f.Value.IsMap() {
			st.name = p.line(f.Value)
			return
		}
		// One line a wording is shorthand for a step a wording.
		st.verb = verbGroup
		for _, w := range f.Value.Fields(spokenWordings...) {
			st.steps = append(st.steps, step{
				at: w.Value.Place, verb: f.Name, name: p.line(w.Value),
				when: condition{{fact: factWording, anyOf: []string{w.Name}}},
			})
		}
	}
}

// standIn takes one step's wordings. A pack that rewords a turn's full or brief line, and leaves out the
// other, has its words used for both, since the inherited one may now be untrue. Where the wordings are alike, any line of its own will do.
func (p *parser) standIn(wordings []step, alike bool) {
	explains := func(st step) bool { return st.when[0].anyOf[0] != string(Calls) }
	for _, from := range wordings {
		reworded, given := p.given[from.name]
		if standsIn := given && alike || reworded && from.verb != verbSay; !explains(from) || !standsIn {
			continue
		}
		for i, to := range wordings {
			if _, given := p.given[to.name]; !given && explains(to) {
				wordings[i].name = from.name
			}
		}
	}
}

func (p *parser) line(v yamlfile.Value) string {
	typed := v.Text()
	if p.cast.Lines == nil {
		return typed
	}
	id, ok := p.lines[words.Key(typed)]
	if !ok && p.builtIn && laterLines.MatchString(typed) {
		return typed
	}
	if !ok && typed != "" {
		v.Fail("unknown line id %q: %s (a new line's words go in a pack)", typed, words.Suggest(typed, p.cast.Lines))
	}
	return id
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
