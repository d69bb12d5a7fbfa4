package stage

import (
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

// This file is about our reading of the night, which only the sheet in a table's box can confirm.

// BoxIsAnswered reports whether the table has confirmed our reading, or chosen something else.
func (s *Stage) BoxIsAnswered() bool {
	return s.Settings.BoxAgrees || s.HasSheet() || s.Settings.Wording == narrator.Calls
}

// TurnIsGuessed reports whether what a role does at night, or that it sleeps, is only our reading.
// That the Killer murders is printed.
func (s *Stage) TurnIsGuessed(role rules.RoleID) bool {
	_, isPrinted := rules.PrintedRoles().Get(role)
	isOurs := s.Sheet.Turn(role).Ability == s.Usual.Turn(role).Ability
	return !s.Settings.BoxAgrees && isPrinted && isOurs && role != rules.Killer
}

// SideIsGuessed likewise. Only the Defense Lawyer's is not printed.
func (s *Stage) SideIsGuessed(role rules.RoleID) bool {
	return !s.Settings.BoxAgrees && role == rules.Lawyer && s.Settings.LawyerSide == rules.KillerSide
}

// OnlyCalls is the sheet that fits any box. It wakes this one's roles in their order,
// and then every other that is not a Hotel Guest.
func (s *Stage) OnlyCalls() (sheet scripting.Sheet) {
	call := func(role rules.RoleID) {
		turn := scripting.Turn{Role: role, Ability: scripting.Call}
		if !s.CanCall(role) {
			turn.Ability = scripting.Own
		}
		sheet = append(sheet, turn)
	}
	for _, turn := range s.Sheet {
		call(turn.Role)
	}
	for _, role := range rules.PrintedRoles().IDs() {
		if role != rules.Guest && sheet.Index(role) < 0 {
			call(role)
		}
	}
	return sheet
}
