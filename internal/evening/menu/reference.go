package menu

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// does says what a turn's ability is.
func does(s *stage.Stage, t narrator.Turn) phrase.Phrase {
	for _, a := range s.Script.Abilities() {
		if a.ID == t.Ability {
			return stock(a.About)
		}
	}
	return say("Has a turn that the script spells out")
}

// atNight says all that the sheet has for a role.
func atNight(s *stage.Stage, role rules.RoleID) phrase.Phrase {
	i := s.Sheet.Index(role)
	if i < 0 {
		return say("Sleeps")
	}
	t := s.Sheet[i]
	text := does(s, s.Sheet[i])
	if t.FirstNight {
		text = say("%s, on the first night only", text)
	}
	if t.Time > 0 {
		text = say("%s (%s)", text, words.Time(t.Time))
	}
	return text
}

func nameOf(s *stage.Stage, id rules.RoleID) string {
	role, _ := s.Roles.Get(id)
	return role.Name
}

func winsWith(s *stage.Stage, role rules.Role) phrase.Phrase {
	switch leader := rules.RoleID(role.Side); {
	case role.Side == rules.GuestSide:
		return say("Wins with the guests, when the %s falls.", nameOf(s, rules.Killer))
	case role.ID == rules.Killer:
		return say("Wins once two players are left.")
	case role.ID == rules.GangLeader:
		return say("Wins by being banished.")
	default:
		return say("Wins with the %s.", nameOf(s, leader))
	}
}

// Explain is a role's entry in the reference. A pack's own words for it hold only while the sheet leaves the role as the pack has it.
func Explain(s *stage.Stage, role rules.Role) phrase.Phrase {
	turnOn := func(sheet narrator.Sheet) (t narrator.Turn) {
		if i := sheet.Index(role.ID); i >= 0 {
			t, t.Time = sheet[i], 0
		}
		return t
	}
	printed, _ := rules.PrintedRoles().Get(role.ID)
	own, _ := s.Pack.Roles.Get(role.ID)
	if role.About != "" && role.About != printed.About && turnOn(s.Sheet) == turnOn(s.Usual) &&
		cmp.Or(own.Side, role.Side) == role.Side {
		return verbatim(role.About)
	}
	if role.Banished == rules.TakesOne {
		return say("%s. If banished, takes one player along. %s", atNight(s, role.ID), winsWith(s, role))
	}
	return say("%s. %s", atNight(s, role.ID), winsWith(s, role))
}

func turnLines(s *stage.Stage, listed func(rules.RoleID) bool) (lines []phrase.Phrase) {
	for _, t := range s.Sheet {
		if listed(t.Role) {
			lines = append(lines, say("%d. %s: %s.", len(lines)+1, nameOf(s, t.Role), atNight(s, t.Role)))
		}
	}
	return lines
}

// SheetLines is the character sheet in words.
func SheetLines(s *stage.Stage) []phrase.Phrase {
	return append(turnLines(s, func(rules.RoleID) bool { return true }), say("The others sleep. %s", lawyersSide(s)))
}

func lawyersSide(s *stage.Stage) phrase.Phrase {
	lawyer, _ := s.Roles.Get(rules.Lawyer)
	return say("%s: %s", lawyer.Name, winsWith(s, lawyer))
}

// sheetChanges says how one sheet differs from another.
func sheetChanges(from, to *stage.Stage) (changes []phrase.Phrase) {
	for _, role := range to.Roles {
		if was, now := atNight(from, role.ID), atNight(to, role.ID); was.String() != now.String() {
			changes = append(changes, say("%s: %s. (Now: %s.)", role.Name, now, was))
		}
	}
	order := func(s *stage.Stage) (names []string) {
		for _, t := range s.Sheet {
			names = append(names, nameOf(s, t.Role))
		}
		return names
	}
	if !slices.Equal(order(from), order(to)) {
		changes = append(changes, say("The order: %s.", phrase.Commas(order(to))))
	}
	if lawyersSide(from).String() != lawyersSide(to).String() {
		changes = append(changes, lawyersSide(to))
	}
	return changes
}

// nightText is the first night as it would be heard, with every role in the deck.
func nightText(s *stage.Stage) (lines []phrase.Phrase) {
	tl, err := s.Compile(s.WholeNight(), 0)
	if err != nil {
		return []phrase.Phrase{phrase.Of(err)}
	}
	for _, cue := range tl.Script() {
		if cue.Kind == narrator.Act {
			lines = append(lines, say("(%s to act)", words.Time(cue.Length.Duration())))
		} else if cue.Text != "" {
			lines = append(lines, verbatim(cue.Text))
		}
	}
	return lines
}
