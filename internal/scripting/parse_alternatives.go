package scripting

import (
	"slices"

	"deceivers/internal/yamlfile"
)

// alternatives reads a first-of's, each as a group. A narrator may lack the lines of all but the last.
func (p *parser) alternatives(f yamlfile.Field) (groups []Step) {
	items := f.Value.Items()
	if len(items) == 0 {
		f.Key.Fail("first-of needs a list of alternatives, each a step or a list of steps")
		return nil
	}
	outer := p.optional
	for i, item := range items {
		p.optional = outer || i < len(items)-1
		groups = append(groups, Step{at: item.Place, Verb: VerbGroup, Steps: p.steps(item)})
	}
	p.optional = outer
	return p.preferOwn(groups)
}

// preferOwn keeps a pack that gives a line of the last alternative from being passed over for inherited ones.
func (p *parser) preferOwn(groups []Step) []Step {
	last := groups[len(groups)-1]
	if _, own := p.countLines(last); own == 0 {
		return groups
	}
	return slices.DeleteFunc(groups, func(group Step) bool {
		all, own := p.countLines(group)
		return all > 0 && own == 0
	})
}

func (p *parser) countLines(group Step) (all, own int) {
	visit(group.Steps, func(st Step) {
		if !st.speaks() {
			return
		}
		all++
		if p.given[st.Name] {
			own++
		}
	})
	return all, own
}
