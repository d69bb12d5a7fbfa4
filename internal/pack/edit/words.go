package edit

import (
	"slices"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

// change rewrites one entry of pack.yaml, and only if the pack can still be read.
func (f *Folder) change(section, key string, to func(old *yaml.Node) *yaml.Node) error {
	name := f.Pack.Files.Paths[slices.IndexFunc(f.Pack.Files.Paths, pack.IsManifest)]
	data, err := f.Read(name)
	if err != nil {
		return err
	}
	data, err = yamlfile.Set(data, section, key, to)
	if err != nil {
		return problem.BadPack.Errorf("%s: %w", name, err)
	}
	if err := f.Pack.Admits(data); err != nil {
		return err
	}
	return f.Write(name, data)
}

// text keeps the comments of the value that it replaces.
func text(s string, old *yaml.Node) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: words.Line(s)}
	if old != nil {
		n.HeadComment = old.HeadComment
		n.LineComment = old.LineComment
		n.FootComment = old.FootComment
	}
	return n
}

func addField(mapping *yaml.Node, key, value string) {
	mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key}, text(value, nil))
}

// Reword gives a take new words.
func (f *Folder) Reword(t pack.Take, to string) error {
	if words.Tidy(to) == "" {
		return problem.BadInput.Errorf("a line needs words")
	}
	return f.change("lines", t.Line, func(old *yaml.Node) *yaml.Node {
		if old == nil || old.Kind != yaml.SequenceNode {
			return text(to, old)
		}
		for len(old.Content) < t.Number { // a take past the list has had the first words
			old.Content = append(old.Content, text(t.Words, nil))
		}
		old.Content[t.Number-1] = text(to, old.Content[t.Number-1])
		return old
	})
}

// Rename gives a role a new name.
func (f *Folder) Rename(role rules.RoleID, name string) error {
	return f.change("roles", string(role), func(old *yaml.Node) *yaml.Node {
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
	})
}

// AddRole adds a house role, whose id is made from its name.
func (f *Folder) AddRole(role rules.Role) error {
	if twin, err := f.Pack.Roles.Find(role.Name); err == nil && words.Fold(twin.Name) == words.Fold(role.Name) {
		return problem.BadInput.Errorf("there is a role called %s already", twin.Name)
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
	return f.change("roles", string(role.ID), func(*yaml.Node) *yaml.Node { return entry })
}
