package pack

import (
	"cmp"
	"slices"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// readRoles renames inherited roles and adds house roles.
func readRoles(inherited rules.Roles, fields []yamlfile.Field) rules.Roles {
	roles := slices.Clone(inherited)
	for _, f := range fields {
		role := readRole(roles, f)
		if !f.Key.Check(role.Validate()) {
			continue
		}
		if i := slices.Index(roles.IDs(), role.ID); i >= 0 {
			roles[i] = role
		} else {
			roles = append(roles, role)
		}
	}
	return roles
}

func readRole(known rules.Roles, f yamlfile.Field) rules.Role {
	id := rules.RoleID(strings.ReplaceAll(words.Key(f.Name), ".", "-"))
	role, printed := known.Get(id)
	role.ID = id
	oldName := role.Name
	parts := []yamlfile.Field{{Name: "name", Value: f.Value}}
	if f.Value.IsMap() {
		parts = f.Value.Fields("name", "about", "side", "banished")
	}
	for _, part := range parts {
		switch {
		case part.Name == "name":
			role.Name = part.Value.Text()
		case part.Name == "about":
			role.About = part.Value.Text()
		case printed:
			part.Key.Fail("a printed role keeps its side and its effect: add a house role under a new id")
		case part.Name == "side":
			role.Side = yamlfile.Choose(part.Value, phrase.New("side"), rules.Sides())
		default:
			role.Banished = yamlfile.Choose(part.Value, phrase.New("banishment effect"), rules.Effects())
		}
	}
	if !printed {
		role.Name = cmp.Or(role.Name, f.Key.Text())
		role.Banished = cmp.Or(role.Banished, rules.JustOut)
	} else if role.Name != oldName {
		role.Aliases = append(slices.Clone(role.Aliases), oldName)
	}
	return role
}
