package narrator

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// What a condition can ask about, besides the script's options.
const (
	factNight   = "night"
	factPlayers = "players"
	factWording = "wording"
	factAgain   = "again"
	factInPlay  = "in-play"
	factInDeck  = "in-deck"
	factPhase   = "phase"
	factCard    = "card"
	factWinner  = "winner"
	factTonight = "tonight"
	factDoes    = "does"
	factSide    = "side"

	factLastNight = "last-night"
	factWonBy     = "won-by"
	factHeard     = "heard"
	lastNightSwap = "last-night swap"
	houseWin      = "won-by house-card"
)

// What tonight's turns come to.
const (
	turnAfterSkull = "turn-after-skull"
	skullTouched   = "skull-touched"
	anySwap        = "swap"
	turnAfterSwap  = "turn-after-swap"
)

// sheetFacts give way to an option of the same name, which an older script may have.
var sheetFacts = []string{factTonight, factDoes, factSide, factLastNight, factWonBy, factHeard}

var factNames = []string{
	factNight,
	factPlayers,
	factWording,
	factAgain,
	factInPlay,
	factInDeck,
	factPhase,
	factCard,
	factWinner,
}

// facts holds the value of everything that a condition can ask about.
type facts map[string]string

// roleFact names a yes-or-no fact about one role.
func roleFact(fact string, role rules.RoleID) string { return fact + " " + string(role) }

func yesNo(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

// A condition holds when all of its tests pass.
type condition []test

// A test passes when a fact is any of some values, or lies in any of some spans.
type test struct {
	fact  string
	role  rules.RoleID // that the fact is about, if any
	anyOf []string
	spans [][2]int
	open  bool // the fact has many values besides
}

func (c condition) holds(f facts) bool {
	return !slices.ContainsFunc(c, func(t test) bool { return !t.passes(f[t.fact]) })
}

func (t test) passes(value string) bool {
	if t.spans == nil {
		return slices.Contains(t.anyOf, value)
	}
	n, _ := strconv.Atoi(value) // spans test only facts that are numbers
	return slices.ContainsFunc(t.spans, func(s [2]int) bool { return s[0] <= n && n <= s[1] })
}

func (st step) applies(f facts) bool {
	return st.when.holds(f) && (len(st.unless) == 0 || !st.unless.holds(f))
}

func (p *parser) condition(v yamlfile.Value) condition {
	if v.IsEmpty() {
		v.Fail("the condition is missing: write it like {night: 1}")
	}
	var c condition
	for _, f := range v.Fields(p.facts...) {
		if _, isOption := p.script.optionAt[f.Name]; !isOption && slices.Contains(sheetFacts, f.Name) {
			c = append(c, p.sheetTests(f)...)
			continue
		}
		items := f.Value.Items()
		if len(items) == 0 {
			f.Key.Fail("%s needs a value", f.Name)
		}
		t := test{fact: f.Name}
		for _, item := range items {
			switch f.Name {
			case factInPlay, factInDeck:
				role := rules.RoleID(p.role(item))
				c = append(c, test{fact: roleFact(f.Name, role), role: role, anyOf: []string{"yes"}})
			case factNight, factPlayers:
				t.spans = append(t.spans, span(item))
			default:
				t.anyOf = append(t.anyOf, p.factValue(f.Name, item))
			}
		}
		if t.spans != nil || t.anyOf != nil {
			c = append(c, t)
		}
	}
	return c
}

func (p *parser) sheetTests(f yamlfile.Field) (c condition) {
	if f.Value.IsEmpty() {
		f.Key.Fail("%s needs a value", f.Name)
	}
	events := map[string][]string{
		factTonight:   {turnAfterSkull, skullTouched, anySwap, turnAfterSwap},
		factLastNight: {anySwap},
		factHeard:     {"noises"},
		factWonBy:     {"house-card"},
	}
	if events[f.Name] != nil {
		for _, item := range f.Value.Items() {
			what := yamlfile.Choose(item, phrase.New("value for %s", f.Name), events[f.Name])
			c = append(c, test{fact: f.Name + " " + what, anyOf: []string{"yes"}})
		}
		return c
	}
	for _, of := range f.Value.Fields() {
		t := test{fact: roleFact(f.Name, rules.RoleID(p.role(of.Key))), open: true}
		for _, item := range of.Value.Items() {
			if f.Name == factDoes {
				t.anyOf = append(t.anyOf, p.abilityNamed(item))
			} else {
				t.anyOf = append(t.anyOf, string(yamlfile.Choose(item, phrase.New("side"), rules.Sides())))
			}
		}
		c = append(c, t)
	}
	return c
}

func (p *parser) factValue(fact string, v yamlfile.Value) string {
	switch fact {
	case factCard:
		return p.role(v)
	case factAgain:
		yes, err := words.YesNo(v.Text())
		v.Check(err)
		return yesNo(yes)
	default:
		return yamlfile.Choose(v, phrase.New("value for %s", fact), p.script.values(fact))
	}
}

// values lists what a fact can be, where the choices are few.
func (s *Script) values(fact string) []string {
	switch fact {
	case factWording:
		return spokenWordings
	case factPhase:
		return plain(rules.Phases())
	case factWinner:
		return plain(rules.Sides())
	}
	if i, found := s.optionAt[fact]; found {
		return s.options[i].Values
	}
	return nil
}

func plain[S ~string](values []S) []string {
	out := make([]string, len(values))
	for i, v := range values {
		out[i] = string(v)
	}
	return out
}

var spanPattern = regexp.MustCompile(`^(\d{1,4}) ?(?:(\+)|[-–] ?(\d{1,4}))?$`)

// span reads 2, 2+ or 2-4.
func span(v yamlfile.Value) [2]int {
	m := spanPattern.FindStringSubmatch(v.Text())
	if m == nil {
		v.Fail("expected a number such as 2, 2+ or 2-4")
		return [2]int{}
	}
	from, _ := strconv.Atoi(m[1]) // the pattern admits only digits
	to := from
	if m[2] != "" {
		to = math.MaxInt
	} else if m[3] != "" {
		to, _ = strconv.Atoi(m[3])
	}
	if to < from {
		v.Fail("this range runs backwards: write %d-%d", to, from)
	}
	return [2]int{from, to}
}

// cases lists, for each fact that the steps ask about, values on both sides of
// each test. It counts the steps too.
func (s *Script) cases(steps []step) (cases map[string][]string, size int) {
	cases = map[string][]string{}
	var gather func([]step)
	gather = func(steps []step) {
		for _, st := range steps {
			size++
			for _, t := range slices.Concat(st.when, st.unless) {
				cases[t.fact] = append(cases[t.fact], s.sides(t)...)
			}
			gather(s.inside(st))
		}
	}
	gather(steps)
	for fact := range cases {
		slices.Sort(cases[fact])
		cases[fact] = slices.Compact(cases[fact])
	}
	return cases, size + 1
}

func (s *Script) sides(t test) []string {
	values := s.values(t.fact)
	for _, span := range t.spans {
		values = append(values, "1", strconv.Itoa(max(span[0], 1)))
		if span[1] < math.MaxInt {
			values = append(values, strconv.Itoa(span[1]+1))
		}
	}
	switch {
	case t.fact == factCard || t.open:
		return append(slices.Clone(t.anyOf), "")
	case values == nil:
		return []string{"yes", "no"}
	}
	return values
}
