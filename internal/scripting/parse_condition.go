package scripting

import (
	"math"
	"regexp"
	"slices"
	"strconv"

	"deceivers/internal/phrase"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

func (p *parser) condition(v yamlfile.Value) condition {
	if v.IsEmpty() {
		v.Fail("the condition is missing: write it like {night: 1}")
	}
	var c condition
	for _, f := range v.Fields(p.conditions...) {
		c = append(c, p.entry(f)...)
	}
	return c
}

// entry reads one entry of a condition, such as "night: 2+".
func (p *parser) entry(f yamlfile.Field) []test {
	_, isOption := p.script.optionAt[f.Name]
	isNumber := f.Name == factNight || f.Name == factPlayers || !isOption && slices.Contains(numberFacts, f.Name)
	hasOneValue := isOption || isNumber || f.Name == factEvent || f.Name == factTaught
	if !hasOneValue && slices.Contains(unreservedFacts, f.Name) {
		if f.Value.IsEmpty() {
			f.Key.Fail("%s needs a value", f.Name)
		}
		if f.Name == factDoes || f.Name == factSide {
			return p.testsByRole(f)
		}
		return flagTests(f)
	}

	items := f.Value.Items()
	if len(items) == 0 {
		f.Key.Fail("%s needs a value", f.Name)
		return nil
	}
	if f.Name == factInPlay || f.Name == factInDeck {
		return p.presenceTests(f.Name, items)
	}
	t := test{fact: f.Name}
	for _, item := range items {
		if isNumber {
			t.spans = append(t.spans, readSpan(item))
		} else {
			t.anyOf = append(t.anyOf, p.factValue(f.Name, item))
		}
	}
	return []test{t}
}

// presenceTests reads "in-play: [thief, lawyer]", which needs every role.
func (p *parser) presenceTests(fact string, roles []yamlfile.Value) []test {
	var tests []test
	for _, item := range roles {
		role := rules.RoleID(p.role(item))
		tests = append(tests, test{fact: roleFact(fact, role), role: role, anyOf: []string{yes}})
	}
	return tests
}

// flagTests reads "tonight: [swap, turn-after-skull]", which needs every flag.
func flagTests(f yamlfile.Field) []test {
	var tests []test
	for _, item := range f.Value.Items() {
		flag := yamlfile.Choose(item, phrase.New("value for %s", f.Name), flags[f.Name])
		tests = append(tests, test{fact: flagFact(f.Name, flag), anyOf: []string{yes}})
	}
	return tests
}

// testsByRole reads "does: {thief: swap}" and "side: {lawyer: killer}".
func (p *parser) testsByRole(f yamlfile.Field) []test {
	var tests []test
	for _, of := range f.Value.Fields() {
		role := rules.RoleID(p.role(of.Key))
		t := test{fact: roleFact(f.Name, role), open: true}
		for _, item := range of.Value.Items() {
			if f.Name == factDoes {
				t.anyOf = append(t.anyOf, p.abilityNamed(item))
			} else {
				t.anyOf = append(t.anyOf, yamlfile.Choose(item, phrase.New("side"), asStrings(rules.Sides())))
			}
		}
		tests = append(tests, t)
	}
	return tests
}

func (p *parser) factValue(fact string, v yamlfile.Value) string {
	_, isOption := p.script.optionAt[fact]
	switch {
	case fact == factCard:
		return p.role(v)
	case fact == factAgain, fact == factTaught && !isOption:
		return yesNo(readYesNo(v))
	default:
		return yamlfile.Choose(v, phrase.New("value for %s", fact), p.script.values(fact))
	}
}

var spanPattern = regexp.MustCompile(`^(\d{1,4}) ?(?:(\+)|[-–] ?(\d{1,4}))?$`)

// readSpan reads 2, 2+ or 2-4.
func readSpan(v yamlfile.Value) span {
	m := spanPattern.FindStringSubmatch(v.Text())
	if m == nil {
		v.Fail("expected a number such as 2, 2+ or 2-4")
		return span{}
	}
	from, _ := strconv.Atoi(m[1]) // the pattern admits only digits
	to := from
	if m[2] == "+" {
		to = math.MaxInt
	} else if m[3] != "" {
		to, _ = strconv.Atoi(m[3])
	}
	if to < from {
		v.Fail("this range runs backwards: write %d-%d", to, from)
	}
	return span{from: from, to: to}
}
