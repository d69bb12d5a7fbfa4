package studio

import (
	"deceivers/internal/screen"
	"deceivers/rules"
)

// The fields of the form that adds a house role.
const (
	addedName     = "added"
	addedSide     = "side"
	addedBanished = "banished"
)

func (j *job) rolesQuestion() (Question, bool) {
	hint := say("A new name goes into every line and screen. You see the lines first.")
	q := j.inside(RolesScreen, say("Rename the roles"), hint)
	q.Forms = []Form{j.renameForm(), j.renameWordForm(), houseRoleForm(j.draft.Pack.Roles, j.place)}
	q.Choices = j.speakingAll()
	for _, role := range j.draft.HouseRoles() {
		sure := j.at(SureToRemoveRole)
		sure.Role = role.ID
		q.Rows = append(
			q.Rows,
			Row{Label: verbatim(role.Name), Actions: []Choice{choice(say("Remove it"), Look, sure)}},
		)
	}
	return q, true
}

func houseRoleForm(roles rules.Roles, at Place) Form {
	killer, _ := roles.Get(rules.Killer) // every pack has these two
	leader, _ := roles.Get(rules.GangLeader)
	sides := []screen.Option{
		{Value: string(rules.GuestSide), Label: say("the guests")},
		{Value: string(rules.KillerSide), Label: say("the %s", killer.Name)},
		{Value: string(rules.GangSide), Label: say("the %s", leader.Name)},
	}
	effects := []screen.Option{
		{Value: string(rules.JustOut), Label: say("Out; play goes on")},
		{Value: string(rules.TakesOne), Label: say("Takes one player along")},
		{Value: string(rules.SideWins), Label: say("Its own side wins")},
		{Value: string(rules.GuestsWin), Label: say("The guests win")},
	}
	return Form{
		Title: say("A house role"),
		Hint:  say("To wake it, have its name spoken or record it, and give it a turn on the character sheet."),
		Fields: []screen.Field{
			{Name: addedName, Kind: screen.NameField, Label: say("Its name")},
			{Name: addedSide, Kind: screen.OptionField, Label: say("Wins with"), Options: sides},
			{Name: addedBanished, Kind: screen.OptionField, Label: say("If banished"), Options: effects},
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

func (j *job) sureToRemoveRole() (Question, bool) {
	role, found := j.draft.HouseRoles().Get(j.place.Role)
	roles := j.at(RolesScreen)
	yes := choice(say("Yes, remove it"), RemoveRole, roles).with(string(role.ID)).of(role.Name)
	return sureToRemove(SureToRemoveRole, say("Remove the %s from this narrator?", role.Name), roles, yes), found
}

// removeRole goes by the name too, since an id is given out again.
func (j *job) removeRole() error {
	role, found := j.draft.HouseRoles().Get(rules.RoleID(j.tap.Value))
	if !found || role.Name != j.tap.Of {
		return errGone
	}
	if err := j.draft.RemoveRole(role.ID); err != nil {
		return err
	}
	for _, thing := range j.draft.Went() { // it is of no use without the role, so it is not offered back here
		j.tell(thing.Told())
	}
	return nil
}
