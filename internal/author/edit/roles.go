package edit

import (
	"iter"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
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
	named := settingOfRole(role, "name", name)
	return change{section: "roles", key: string(role), to: func(old *yaml.Node) *yaml.Node {
		if old == nil || old.Kind != yaml.MappingNode {
			return text(name, old)
		}
		return named.to(old)
	}}
}

// settingOfRole changes one entry under a role, or with no value removes it.
func settingOfRole(role rules.RoleID, key, value string) change {
	c := change{section: "roles", key: string(role), to: func(old *yaml.Node) *yaml.Node {
		entries := old
		if old == nil || old.Kind != yaml.MappingNode {
			entries = &yaml.Node{Kind: yaml.MappingNode}
		}
		if old != nil && old.Kind == yaml.ScalarNode && old.Value != "" { // it had only its name
			entries.Content = append(entries.Content, plain("name"), old)
		}
		entries = yamlfile.WithEntry(entries, key, func(was *yaml.Node) *yaml.Node {
			if value == "" {
				return nil
			}
			return text(value, was)
		})
		if len(entries.Content) == 0 {
			return nil
		}
		return entries
	}}
	if value != "" && !slices.Contains([]string{"name", "about", "side", "banished"}, key) {
		c.format = 3
	}
	return c
}

// A HouseRole is all that there is to say of one.
type HouseRole struct {
	rules.Role
	Turn        scripting.HouseTurn // with no ability, it sleeps, unless a script wakes it
	Wake, Sleep string              // the words of a turn of its own
}

// HouseRoles lists the roles that the pack has added.
func (f *Folder) HouseRoles() rules.Roles { return f.Pack.Roles[len(f.Pack.Base.Roles):] }

// HouseRole returns one of them.
func (f *Folder) HouseRole(id rules.RoleID) (HouseRole, bool) {
	role, found := f.HouseRoles().Get(id)
	wake, _ := f.Take(scripting.WakeLine(id)) // with no such line, it has no words
	sleep, _ := f.Take(scripting.SleepLine(id))
	return HouseRole{Role: role, Turn: f.Pack.Turn(id), Wake: wake.Words, Sleep: sleep.Words}, found
}

// newID is made from a name, unless that makes none, or one that is taken by a role or by lines.
func (f *Folder) newID(role rules.Role) rules.RoleID {
	isFree := func() bool {
		isInherited := f.Pack.Inherits(scripting.WakeLine(role.ID)) || f.Pack.Inherits(scripting.SleepLine(role.ID))
		return role.Validate() == nil && !isInherited && !slices.Contains(f.Pack.Roles.IDs(), role.ID)
	}
	role.ID = rules.RoleID(pack.Slug(role.Name))
	for n := 'a'; n <= 'z' && !isFree(); n++ {
		role.ID = rules.RoleID("house-" + string(n))
	}
	return role.ID
}

// SetRole saves a house role, which is added if it has no id yet.
func (f *Folder) SetRole(h HouseRole) (rules.RoleID, error) {
	h.Name = words.Tidy(h.Name)
	if h.Name == "" {
		return "", problem.BadInput.Errorf("the role needs a name")
	}
	if err := f.refuseTwin(h.ID, h.Name); err != nil {
		return "", err
	}
	was, _ := f.HouseRole(h.ID)
	if h.ID == "" {
		h.ID = f.newID(h.Role)
	}
	if err := h.Validate(); err != nil {
		return "", err
	}
	changes := h.entries()
	var going []string
	for line, to := range h.lines(was) {
		take, _ := f.Take(line) // a new line has none
		switch {
		case h.Turn.Ability == scripting.Own && to == "":
			return "", errNoWords
		case h.Turn.Ability == scripting.Own && to != take.Words:
			changes = append(changes, settingText("lines", line, to))
		case h.Turn.Ability != scripting.Own && was.Turn.Ability == scripting.Own:
			changes = append(changes, setting("lines", line, nil))
			going = append(going, ownClip(take))
		}
	}
	return h.ID, f.replace(f.called(h.Name), going, func() error { return f.apply(changes...) })
}

// lines are the words of its own turn, by their ids. They follow a new name.
func (h HouseRole) lines(was HouseRole) iter.Seq2[string, string] {
	var renaming words.Replacements
	if was.Name != "" && was.Name != h.Name {
		renaming = words.Replacements{{Old: was.Name, New: h.Name}}
	}
	following := func(now, before string) string {
		if words.Line(now) == before {
			return renaming.In(before)
		}
		return words.Line(now)
	}
	return func(yield func(string, string) bool) {
		if yield(scripting.WakeLine(h.ID), following(h.Wake, was.Wake)) {
			yield(scripting.SleepLine(h.ID), following(h.Sleep, was.Sleep))
		}
	}
}

func (h HouseRole) entries() (changes []change) {
	var players, before, nights, time string
	if h.JoinsAt > 0 {
		players = strconv.Itoa(h.JoinsAt) + "+"
	}
	if h.Turn.Ability != "" {
		before = string(h.Turn.Before)
	}
	if h.Turn.Ability != "" && h.Turn.FirstNight {
		nights = pack.FirstNightOnly
	}
	if h.Turn.Ability != "" && h.Turn.Time > 0 {
		time = words.Time(h.Turn.Time)
	}
	for _, entry := range [][2]string{
		{"name", h.Name},
		{"side", string(h.Side)},
		{"banished", string(h.Banished)},
		{"about", words.Line(h.About)},
		{"players", players},
		{"does", h.Turn.Ability},
		{"before", before},
		{"nights", nights},
		{"time", time},
	} {
		changes = append(changes, settingOfRole(h.ID, entry[0], entry[1]))
	}
	return changes
}

// RemoveRole takes a house role out, with its turn, its lines and its picture, unless the pack's script needs it.
func (f *Folder) RemoveRole(id rules.RoleID) error {
	role, found := f.HouseRoles().Get(id)
	if !found {
		return problem.NotFound.Errorf("the narrator has no such house role")
	}
	_, errWith := f.Pack.Script()
	if _, err := f.Pack.Without(id).Script(); err != nil && errWith == nil {
		return problem.InUse.Errorf("this narrator's own script has a turn for the %s, so that role stays", role.Name)
	}
	changes := []change{setting("roles", string(id), nil)}
	going := []string{f.Pack.Picture(id).Path}
	lines := []string{scripting.NameLine(id), scripting.WakeLine(id), scripting.SleepLine(id)}
	for _, t := range f.Pack.AllTakes() {
		if slices.Contains(lines, t.Line) && !f.Pack.Inherits(t.Line) {
			changes = append(changes, setting("lines", t.Line, nil))
			going = append(going, ownClip(t))
		}
	}
	for _, other := range f.Pack.Turns {
		if other.Before == id && other.Role != id { // it keeps its place among the rest
			changes = append(changes, settingOfRole(other.Role, "before", string(f.Pack.Turn(id).Before)))
		}
	}
	return f.replace(f.called(role.Name), going, func() error { return f.apply(changes...) })
}
