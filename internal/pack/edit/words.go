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
	if err == nil {
		data, err = yamlfile.Set(data, section, key, to)
	}
	if err == nil {
		err = f.Pack.Admits(data)
	}
	if err != nil {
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
		old.Content = append(old.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: "name"}, text(name, nil))
		return old
	})
}

// AddRole adds a house role, whose id is made from its name.
func (f *Folder) AddRole(role rules.Role) error {
	if twin, err := f.Pack.Roles.Find(role.Name); err == nil && words.Fold(twin.Name) == words.Fold(role.Name) {
		return problem.BadInput.Errorf("there is a role called %s already", twin.Name)
	}
	role.ID, role.Name = rules.RoleID(pack.Slug(role.Name)), words.Tidy(role.Name)
	for n := 'a'; n <= 'z' && (role.Validate() != nil || slices.Contains(f.Pack.Roles.IDs(), role.ID)); n++ {
		role.ID = rules.RoleID("house-" + string(n))
	}
	if err := role.Validate(); err != nil {
		return err
	}
	entry := &yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}
	for _, field := range [][2]string{{"name", role.Name}, {"side", string(role.Side)}, {"banished", string(role.Banished)}} {
		entry.Content = append(entry.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: field[0]}, text(field[1], nil))
	}
	return f.change("roles", string(role.ID), func(*yaml.Node) *yaml.Node { return entry })
}
