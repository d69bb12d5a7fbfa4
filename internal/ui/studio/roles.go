package studio

import "deceivers/rules"

// The fields of the forms about roles.
const (
	renamedRole   = "role"
	renamedName   = "renamed"
	addedName     = "added"
	addedSide     = "side"
	addedBanished = "banished"
)

func (j *job) rolesSection() Section {
	section := j.newSection("roles")
	section.Title = say("The roles")
	section.Forms = []Form{
		renameForm(j.draft.Pack.Roles, section.Place),
		houseRoleForm(j.draft.Pack.Roles, section.Place),
	}
	return section
}

func renameForm(roles rules.Roles, at Place) Form {
	var options []Option
	for _, role := range roles {
		options = append(options, Option{Value: string(role.ID), Label: verbatim(role.Name)})
	}
	return Form{
		Fields: []Field{
			{Name: renamedRole, Kind: OptionField, Label: say("Role"), Options: options},
			{Name: renamedName, Kind: NameField, Label: say("Its new name")},
		},
		Submit: choice(say("Rename the role"), Rename, at),
	}
}

func (j *job) renameRole() error {
	return j.draft.Rename(rules.RoleID(j.tap.Fields[renamedRole]), j.tap.Fields[renamedName])
}

func houseRoleForm(roles rules.Roles, at Place) Form {
	killer, _ := roles.Get(rules.Killer) // every pack has these two
	leader, _ := roles.Get(rules.GangLeader)
	sides := []Option{
		{Value: string(rules.GuestSide), Label: say("the guests")},
		{Value: string(rules.KillerSide), Label: say("the %s", killer.Name)},
		{Value: string(rules.GangSide), Label: say("the %s", leader.Name)},
	}
	effects := []Option{
		{Value: string(rules.JustOut), Label: say("Out; play goes on")},
		{Value: string(rules.TakesOne), Label: say("Takes one player along")},
		{Value: string(rules.SideWins), Label: say("Its own side wins")},
		{Value: string(rules.GuestsWin), Label: say("The guests win")},
	}
	return Form{
		Title: say("A house role"),
		Hint:  say("Record its name under Names and abilities, and give it a turn on the character sheet."),
		Fields: []Field{
			{Name: addedName, Kind: NameField, Label: say("Its name")},
			{Name: addedSide, Kind: OptionField, Label: say("Wins with"), Options: sides},
			{Name: addedBanished, Kind: OptionField, Label: say("If banished"), Options: effects},
		},
		Submit: choice(say("Add the role"), AddRole, at),
	}
}

func (j *job) addRole() error {
	return j.draft.AddRole(rules.Role{
		Name:     j.tap.Fields[addedName],
		Side:     rules.Side(j.tap.Fields[addedSide]),
		Banished: rules.Effect(j.tap.Fields[addedBanished]),
	})
}
