package menu_test

import (
	"strings"
	"testing"

	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase/languages"
)

func TestARoleThatIsWokenAgainHasItsAbilityAndItsPlace(t *testing.T) {
	const sheet = "thief=tap:12s,killer=skull,gang-leader=centre-card,detective=own-card"
	m := after(t, "sheet "+sheet)
	for _, role := range []string{"Thief", "Gang Leader"} {
		m.tap("Narrator and", "Character sheet", role, "never")
		m.restart()
	}
	m.expect(m.host.Snapshot().Stage.Sheet, "killer=skull,detective=own-card")
	for _, role := range []string{"Thief", "Gang Leader"} {
		m.tap("Narrator and", "Character sheet", role, "every night")
		m.restart()
	}
	m.expect(m.host.Snapshot().Stage.Sheet, sheet)
}

func TestAConfirmationNamesAllThatASheetChanges(t *testing.T) {
	for commands, want := range map[string]string{
		"lobby":                  "It changes nothing.",
		"set wording calls":      "The wording goes from calls to auto",
		"set lawyer-side guests": "Defense Lawyer: Wins with the Killer.",
		"set killer last":        "The order: Killer, Defense Lawyer",
		"set thief blind":        "Thief: May swap",
		"set lawyer first":       "on the first night only.)",
	} {
		m := after(t, commands)
		m.tap("Narrator and", "Character sheet", "Back to our reading")
		m.isAsked(menu.SureOfSheet, want)
		before := m.host.Snapshot().Stage.Pinned().Choices
		m.tap("Yes, use it")
		changed := before.Changing(m.host.Snapshot().Stage.Pinned().Settings)
		if changed.IsZero() != (commands == "lobby") {
			t.Errorf("after %s it said %q, and changed %v", commands, want, changed.Names())
		}
	}
}

func TestTheRolesAreExplainedInTheLanguageOfTheMenus(t *testing.T) {
	s := after(t, "set pack mayordomo;welcome agrees").host.Snapshot().Stage
	for tag, word := range map[string]string{"en": "wins", "es": "gana"} {
		menus := languages.For(tag)
		for _, role := range s.Roles {
			explained := menu.Explain(s, role, menus).In(menus.Language)
			if !strings.Contains(strings.ToLower(explained), word) && explained != role.About ||
				tag == "en" && explained == role.About {
				t.Errorf("in %s, the %s: %s", tag, role.ID, explained)
			}
		}
	}
}
