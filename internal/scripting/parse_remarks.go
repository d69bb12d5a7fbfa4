package scripting

import (
	"cmp"
	"slices"
	"strconv"

	"deceivers/internal/yamlfile"
)

const keyWeight = "weight"

// remarks reads a file's, by event. A "no" in the place of a remark, of an event or of them all silences those.
func (p *parser) remarks(all yamlfile.Value) {
	s := p.script
	if !all.IsMap() {
		if !readYesNo(all) {
			for event := range s.remarks {
				s.remarks[event] = nil
			}
		}
		return
	}
	for _, event := range all.Fields() {
		if !p.builtIn {
			s.ownEvents = append(s.ownEvents, Step{at: event.Key.Place, Name: event.Name})
		}
		s.remarks[event.Name] = p.remarksOf(event, s.remarks[event.Name])
	}
}

// remarksOf returns an event's remarks, each as the step that says it.
func (p *parser) remarksOf(event yamlfile.Field, remarks []Step) []Step {
	if !event.Value.IsMap() {
		if readYesNo(event.Value) {
			return remarks
		}
		return nil
	}
	p.optional = true
	defer func() { p.optional = false }()
	for _, f := range event.Value.Fields() {
		r, wanted := p.remark(f)
		remarks = slices.DeleteFunc(remarks, func(old Step) bool { return old.Name == r.Name })
		if wanted {
			remarks = append(remarks, r)
		}
	}
	return remarks
}

func (p *parser) remark(f yamlfile.Field) (r Step, wanted bool) {
	r = Step{at: f.Key.Place, Verb: VerbSay, Name: p.line(f.Key)}
	if !f.Value.IsMap() {
		return r, readYesNo(f.Value)
	}
	for _, part := range f.Value.Fields(keyIf, keyUnless, keyWeight) {
		switch part.Name {
		case keyIf:
			r.when = p.condition(part.Value)
		case keyUnless:
			r.unless = p.condition(part.Value)
		case keyWeight:
			r.Weight = readWeight(part.Value)
		}
	}
	r.Weight = cmp.Or(r.Weight, len(r.when))
	return r, true
}

func readWeight(v yamlfile.Value) int {
	weight, err := strconv.Atoi(v.Text())
	if err != nil || weight < 1 {
		v.Fail("a weight is a whole number from 1")
	}
	return weight
}
