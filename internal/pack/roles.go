package pack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/internal/yamlfile"
	"deceivers/rules"
)

var roleKeys = []string{"name", "about", "picture", "side", "banished", "players", "does", "before", "nights", "time"}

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

// RoleRenames turns the names of some roles, in a language, into the pack's own. It is nil where they are the same.
func (p *Pack) RoleRenames(roles rules.Roles, language string) (all words.Replacements) {
	for _, old := range roles {
		if role, _ := p.Roles.Get(old.ID); role.Name != old.Name {
			all = append(all, words.Renaming(language, old.Name, p.withArticle(language, role.Name))...)
		}
	}
	return all
}

// withArticle is a role's name with the one that the pack's words give it, as in "Bruja: la Bruja".
func (p *Pack) withArticle(language, name string) string {
	for _, r := range p.Words {
		if _, noun := words.CutArticle(language, r.New); r.Old == name && noun == name {
			return r.New
		}
	}
	return name
}

// ScreenWords are the pack's own words for screens in a language: its roles' names, and its [Manifest.Words].
func (p *Pack) ScreenWords(language string) (all words.Replacements) {
	if language == "en" {
		all = p.RoleRenames(rules.PrintedRoles(), language)
	} else if p.Base != nil && p.Base.BareLanguage() == language {
		all = p.RoleRenames(p.Base.Roles, language)
	}
	return append(all, p.ownWords(language)...)
}

func (p *Pack) ownWords(language string) (all words.Replacements) {
	for _, r := range p.Words {
		all = append(all, words.Renaming(language, r.Old, r.New)...)
	}
	return all
}

// Without returns a pack like this one that lacks a role.
func (p *Pack) Without(id rules.RoleID) *Pack {
	next := *p
	next.Roles = slices.DeleteFunc(slices.Clone(p.Roles), func(role rules.Role) bool { return role.ID == id })
	next.Turns = slices.DeleteFunc(slices.Clone(p.Turns), func(t scripting.HouseTurn) bool { return t.Role == id })
	return &next
}

// noteTwins warns of roles that the table could not tell apart.
func (p *Pack) noteTwins() {
	for i, role := range p.Roles {
		isTwin := func(other rules.Role) bool { return words.Key(other.Name) == words.Key(role.Name) }
		if slices.ContainsFunc(p.Roles[:i], isTwin) {
			p.note(Fault{Kind: TwinRoles}.Saying("two roles are called %s: rename one", role.Name))
		}
	}
}

func roleID(typed string) rules.RoleID {
	return rules.RoleID(strings.ReplaceAll(words.Key(typed), ".", "-"))
}

func readRole(known rules.Roles, f yamlfile.Field) rules.Role {
	id := roleID(f.Name)
	role, printed := known.Get(id)
	role.ID = id
	oldName := role.Name
	parts := []yamlfile.Field{{Name: "name", Value: f.Value}}
	if f.Value.IsMap() {
		parts = f.Value.Fields(roleKeys...)
	}
	for _, part := range parts {
		switch {
		case part.Name == "name":
			role.Name = part.Value.Text()
		case part.Name == "about":
			role.About = part.Value.Text()
		case part.Name == "picture":
		case printed:
			part.Key.Fail("a printed role keeps its side, its effect and its turn: add a house role under a new id")
		case part.Name == "players":
			role.JoinsAt = readJoinsAt(part.Value)
		case part.Name == "side":
			role.Side = yamlfile.Choose(part.Value, phrase.New("side"), rules.Sides())
		case part.Name == "banished":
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

func readJoinsAt(v yamlfile.Value) int {
	fewest, isOpenEnded := strings.CutSuffix(v.Text(), "+")
	players, err := strconv.Atoi(strings.TrimSpace(fewest))
	if err != nil || !isOpenEnded || players < rules.FewestPrinted || players > rules.MostPlayers {
		v.Fail("expected the tables that it joins, from %d+ to %d+", rules.FewestPrinted, rules.MostPlayers)
	}
	return players
}
