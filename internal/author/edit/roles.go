package edit

import (
	"slices"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/rules"
)

// refuseTwin keeps a role from taking another's name.
func (f *Folder) refuseTwin(id rules.RoleID, name string) error {
	for _, role := range f.Pack.Roles {
		if role.ID != id && words.Key(role.Name) == words.Key(name) {
			return problem.BadInput.Errorf("there is a role called %s already", role.Name)
		}
	}
	return nil
}

func namingRole(role rules.RoleID, name string) change {
	return change{section: "roles", key: string(role), to: func(old *yaml.Node) *yaml.Node {
		if old == nil || old.Kind != yaml.MappingNode {
			return text(name, old)
		}
		for i := 0; i < len(old.Content); i += 2 {
			if words.Key(old.Content[i].Value) == "name" {
				old.Content[i+1] = text(name, old.Content[i+1])
				return old
			}
		}
		addField(old, "name", name)
		return old
	}}
}

// AddRole adds a house role, whose id is made from its name.
func (f *Folder) AddRole(role rules.Role) error {
	if err := f.refuseTwin("", role.Name); err != nil {
		return err
	}
	role.ID = rules.RoleID(pack.Slug(role.Name))
	role.Name = words.Tidy(role.Name)
	// A name may make no id, or one that is taken.
	for n := 'a'; n <= 'z' && (role.Validate() != nil || slices.Contains(f.Pack.Roles.IDs(), role.ID)); n++ {
		role.ID = rules.RoleID("house-" + string(n))
	}
	if err := role.Validate(); err != nil {
		return err
	}
	entry := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	addField(entry, "name", role.Name)
	addField(entry, "side", string(role.Side))
	addField(entry, "banished", string(role.Banished))
	return f.apply(setting("roles", string(role.ID), entry))
}

// HouseRoles lists the roles that the pack has added.
func (f *Folder) HouseRoles() rules.Roles { return f.Pack.Roles[len(f.Pack.Base.Roles):] }

// RemoveRole takes a house role out, with the line that calls it, unless the pack's script needs it.
func (f *Folder) RemoveRole(id rules.RoleID) error {
	role, found := f.HouseRoles().Get(id)
	if !found {
		return problem.NotFound.Errorf("the narrator has no such house role")
	}
	_, errWith := f.Pack.Script()
	if _, err := f.Pack.Without(id).Script(); err != nil && errWith == nil {
		return problem.InUse.Errorf("this narrator's own script has a turn for the %s, so that role stays", role.Name)
	}
	call, err := f.Take(scripting.NameLine(id))
	if err != nil {
		return err
	}
	return f.replace(f.called(call.Words), []string{ownClip(call)}, func() error {
		return f.apply(setting("roles", string(id), nil), setting("lines", call.Line, nil))
	})
}
