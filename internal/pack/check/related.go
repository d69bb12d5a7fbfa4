package check

import (
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/scripting"
)

// related names the inherited lines that a pack's new words may have made untrue.
func related(p *pack.Pack) (faults []pack.Fault) {
	// The built-in turns as they are written, before any line stands in for another.
	script, err := scripting.Load(scripting.Cast{Roles: p.Roles})
	if err != nil || p.Base == nil {
		return nil
	}
	seen := map[string]bool{}
	for _, turn := range script.TurnLines() {
		var changed, left []string
		for _, id := range turn {
			if given, reworded := p.Gives(id); reworded && !seen[id] && !p.OnlyRenames(id) {
				changed = append(changed, id)
				seen[id] = true
			} else if !given && !slices.Contains(left, id) {
				left = append(left, id)
			}
		}
		if changed != nil && left != nil {
			faults = append(faults, pack.Fault{Kind: pack.RelatedLines, Line: changed[0]}.Saying(
				"%s has new words, so look at the inherited lines of the same turn: %s",
				changed[0],
				strings.Join(left, ", "),
			))
		}
	}
	for _, role := range p.Base.Roles {
		renamed, _ := p.Roles.Get(role.ID)
		if strings.Contains(renamed.Name, role.Name) || !p.SpeaksLikeBase() {
			continue
		}
		if old := naming(p, role.Name); len(old) > 0 {
			faults = append(faults, pack.Fault{Kind: pack.RelatedLines, Naming: old}.Saying(
				"the %s is renamed, so look at the lines that are still spoken with that name: %s",
				role.Name,
				strings.Join(old, ", "),
			))
		}
	}
	return faults
}

// naming lists the lines that are spoken with a name in them.
func naming(p *pack.Pack, name string) []string {
	return slices.DeleteFunc(p.LineIDs(), func(id string) bool {
		return !slices.ContainsFunc(p.Spoken(id), func(t pack.Take) bool { return strings.Contains(t.Words, name) })
	})
}
