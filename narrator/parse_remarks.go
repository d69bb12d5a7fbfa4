package narrator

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
			s.ownEvents = append(s.ownEvents, step{at: event.Key.Place, name: event.Name})
		}
		s.remarks[event.Name] = p.remarksOf(event, s.remarks[event.Name])
	}
}

// remarksOf returns an event's remarks, each as the step that says it.
func (p *parser) remarksOf(event yamlfile.Field, remarks []step) []step {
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
		remarks = slices.DeleteFunc(remarks, func(old step) bool { return old.name == r.name })
		if wanted {
			remarks = append(remarks, r)
		}
	}
	return remarks
}

func (p *parser) remark(f yamlfile.Field) (r step, wanted bool) {
	r = step{at: f.Key.Place, verb: verbSay, name: p.line(f.Key)}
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
			r.weight = readWeight(part.Value)
		}
	}
	r.weight = cmp.Or(r.weight, len(r.when))
	return r, true
}

func readWeight(v yamlfile.Value) int {
	weight, err := strconv.Atoi(v.Text())
	if err != nil || weight < 1 {
		v.Fail("a weight is a whole number from 1")
	}
	return weight
}
