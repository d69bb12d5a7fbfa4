package menu

import (
	"slices"
	"strings"

	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// does says what a turn's ability is.
func does(s *stage.Stage, t scripting.Turn) phrase.Phrase {
	for _, a := range s.Script.Abilities() {
		if a.ID == t.Ability {
			return stock(a.About)
		}
	}
	if role, _ := s.Pack.Roles.Get(t.Role); s.Pack.Turn(t.Role).Ability != "" && role.About != "" {
		return verbatim(strings.TrimSuffix(ownAbout(s, role), "."))
	}
	return say("Has a turn in the narrator's own words")
}

// ownAbout is the pack's sentence about a role, which may have been written before a rename.
func ownAbout(s *stage.Stage, role rules.Role) string {
	return s.Pack.ScreenWords(s.Pack.BareLanguage()).In(role.About)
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
		return say("Wins with the guests, when the %s falls", nameOf(s, rules.Killer))
	case role.ID == rules.Killer:
		return say("Wins once two players are left")
	case role.ID == rules.GangLeader:
		return say("Wins by being banished")
	default:
		return say("Wins with the %s", nameOf(s, leader))
	}
}

// Explain is a role's entry in the reference, for menus in a language.
func Explain(s *stage.Stage, role rules.Role, menus languages.Menus) phrase.Phrase {
	turnIsGuessed := s.TurnIsGuessed(role.ID)
	night := marked(atNight(s, role.ID), turnIsGuessed)
	wins := marked(winsWith(s, role), s.SideIsGuessed(role.ID))
	switch {
	case ownWordsHold(s, role, menus):
		own := ownAbout(s, role)
		return marked(verbatim(own), turnIsGuessed)
	case role.Banished == rules.TakesOne:
		return say("%s. If banished, takes one player along. %s.", night, wins)
	default:
		return say("%s. %s.", night, wins)
	}
}

// ownWordsHold reports whether a pack has words for a role that are true at this table, and in its language.
// Nothing else can tell what a house role does, so its words are used in any language.
func ownWordsHold(s *stage.Stage, role rules.Role, menus languages.Menus) bool {
	printed, isPrinted := rules.PrintedRoles().Get(role.ID)
	if role.About == "" || role.About == printed.About {
		return false
	}
	if isPrinted && languages.For(s.Pack.Language).Tag != menus.Tag {
		return false
	}
	if own, known := s.Pack.Roles.Get(role.ID); known && own.Side != role.Side {
		return false
	}
	now := s.Sheet.Turn(role.ID)
	usual := s.Usual.Turn(role.ID)
	return now.Ability == usual.Ability && now.FirstNight == usual.FirstNight
}

// A TurnLine is one turn of the night, in short.
type TurnLine struct {
	Role rules.RoleID  `json:"role"`
	Name string        `json:"name"`
	Does phrase.Phrase `json:"does"`
}

// Phrase says it in a line.
func (t TurnLine) Phrase() phrase.Phrase { return say("%s: %s.", t.Name, t.Does) }

func turnLine(s *stage.Stage, role rules.RoleID) TurnLine {
	return TurnLine{Role: role, Name: nameOf(s, role), Does: atNight(s, role)}
}

func turnsInDeck(s *stage.Stage, deck rules.Deck) (turns []TurnLine) {
	for _, t := range s.Sheet {
		if deck.Copies(t.Role) > 0 {
			line := turnLine(s, t.Role)
			line.Does = marked(line.Does, s.TurnIsGuessed(t.Role))
			turns = append(turns, line)
		}
	}
	return turns
}

// Reminder says what a role may do, for the screen during its turn. It is empty where only the table knows.
func Reminder(s *stage.Stage, role rules.RoleID) phrase.Phrase {
	t := s.Sheet.Turn(role)
	if s.Settings.Wording == narrator.Calls || slices.Contains([]string{"", scripting.Own, scripting.Call}, t.Ability) {
		return phrase.Phrase{}
	}
	return does(s, t)
}

// SheetLines is the character sheet in words.
func SheetLines(s *stage.Stage) (lines []phrase.Phrase) {
	for i, t := range s.Sheet {
		lines = append(lines, say("%d. %s: %s.", i+1, nameOf(s, t.Role), atNight(s, t.Role)))
	}
	return append(lines, say("The others sleep. %s", lawyersSide(s)))
}

func lawyersSide(s *stage.Stage) phrase.Phrase {
	lawyer, _ := s.Roles.Get(rules.Lawyer)
	return say("%s: %s.", lawyer.Name, winsWith(s, lawyer))
}
