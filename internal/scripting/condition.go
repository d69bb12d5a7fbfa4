package scripting

import (
	"iter"
	"maps"
	"math"
	"slices"
	"strconv"

	"deceivers/rules"
)

// A condition holds when all of its tests pass.
type condition []test

// A test passes when a fact is any of some values, or lies in any of some spans.
type test struct {
	fact  string
	role  rules.RoleID // that it asks to be in play or in the deck, if it does
	anyOf []string
	spans []span
	open  bool // the fact has many values besides
}

// A span is a range of numbers, with both of its ends.
type span struct{ from, to int }

func inWording(w Wording) condition {
	return condition{{fact: factWording, anyOf: []string{string(w)}}}
}

var onFirstNight = condition{{fact: factNight, spans: []span{{from: 1, to: 1}}}}

func (t test) passes(f Facts) bool {
	if t.spans == nil {
		return slices.Contains(t.anyOf, f[t.fact])
	}
	n, _ := strconv.Atoi(f[t.fact]) // spans test only facts that are numbers
	return slices.ContainsFunc(t.spans, func(s span) bool { return s.from <= n && n <= s.to })
}

func (c condition) holds(f Facts) bool {
	for _, t := range c {
		if !t.passes(f) {
			return false
		}
	}
	return true
}

// Applies reports whether the step is played.
func (st Step) Applies(f Facts) bool {
	excluded := len(st.unless) > 0 && st.unless.holds(f)
	return st.when.holds(f) && !excluded
}

// The rest is for when only some of the facts are known.

func (t test) decidedBy(known Facts) bool {
	_, found := known[t.fact]
	return found
}

// mustFail reports whether the known facts rule the condition out.
func (c condition) mustFail(known Facts) bool {
	return slices.ContainsFunc(c, func(t test) bool { return t.decidedBy(known) && !t.passes(known) })
}

// mustHold reports whether the known facts are enough for the condition.
func (c condition) mustHold(known Facts) bool {
	return !slices.ContainsFunc(c, func(t test) bool { return !t.decidedBy(known) || !t.passes(known) })
}

// undecided returns the tests of the facts that are not known.
func (c condition) undecided(known Facts) condition {
	return slices.DeleteFunc(slices.Clone(c), func(t test) bool { return t.decidedBy(known) })
}

// CouldApply reports whether the known facts leave the step a chance.
func (st Step) CouldApply(known Facts) bool {
	excluded := len(st.unless) > 0 && st.unless.mustHold(known)
	return !st.when.mustFail(known) && !excluded
}

// cases lists, for each fact that the steps ask about, values on both sides of
// each test. It counts the steps too.
func (s *Script) cases(steps []Step) (cases map[string][]string, size int) {
	cases = map[string][]string{}
	var gather func([]Step)
	gather = func(steps []Step) {
		for _, st := range steps {
			size++
			for _, t := range st.tests() {
				cases[t.fact] = append(cases[t.fact], s.casesOf(t)...)
			}
			gather(s.Inside(st))
		}
	}
	gather(steps)
	for fact := range cases {
		cases[fact] = sortedSet(cases[fact])
	}
	return cases, size + 1
}

// everyCase goes through all the combinations of those. It uses one map again and again.
func everyCase(cases map[string][]string) iter.Seq[Facts] {
	return func(yield func(Facts) bool) {
		f := Facts{}
		var try func(open []string) (goOn bool)
		try = func(open []string) bool {
			if len(open) == 0 {
				return yield(f)
			}
			for _, value := range cases[open[0]] {
				f[open[0]] = value
				if !try(open[1:]) {
					return false
				}
			}
			return true
		}
		try(slices.Sorted(maps.Keys(cases)))
	}
}

// casesOf lists values that pass a test, and values that fail it.
func (s *Script) casesOf(t test) []string {
	if t.fact == factCard || t.open {
		return append(slices.Clone(t.anyOf), "")
	}
	values := s.values(t.fact)
	for _, span := range t.spans {
		values = append(values, "1", strconv.Itoa(max(span.from, 1)))
		if span.to < math.MaxInt {
			values = append(values, strconv.Itoa(span.to+1))
		}
	}
	if values == nil {
		return []string{yes, no}
	}
	return values
}
