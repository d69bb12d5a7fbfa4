package stage

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"deceivers/internal/evening/settings"
	"deceivers/internal/problem"
	"deceivers/internal/scene"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// checkSheet puts the table's character sheet, if it has one, in the place of the script's turns.
func (s *Stage) checkSheet(asked settings.Choices) error {
	s.Script = s.written
	s.Sheet = s.sheetOfOptions()
	if s.HasSheet() {
		if err := s.useSheet(asked); err != nil {
			if err := s.passOver(settings.Turns, asked, err); err != nil {
				return err
			}
		}
	}
	s.turns = s.Script.Turns()
	s.Roles = slices.Clone(s.Pack.Roles)
	lawyer := slices.Index(s.Roles.IDs(), rules.Lawyer)
	s.Roles[lawyer].Side = s.Settings.LawyerSide
	return s.checkSpoken()
}

// HasSheet reports whether the table has changed the script's turns.
func (s *Stage) HasSheet() bool { return s.Settings.Turns != "" }

func (s *Stage) useSheet(asked settings.Choices) error {
	typed := s.Settings.Turns
	if !asked.Has(settings.Turns) {
		typed = s.playable(typed)
	}
	sheet, err := s.written.ParseSheet(typed)
	if err != nil {
		return err
	}
	script, err := s.following(sheet)
	if err != nil {
		return err
	}
	if typed == s.Settings.Turns { // another narrator's turns stay remembered
		s.respell(settings.Turns, settings.Settings{Turns: sheet.String()})
	}
	ownTurns, unplayed := s.written.Rivals()
	if unplayed {
		s.warn(`the script wins over your turns, since its night never plays the scene "turns"`)
		return nil
	}
	if ownTurns {
		s.warn(`your turns win over the script's own scene "turns"`)
	}
	s.Script = script
	s.Sheet = sheet
	s.warnOfOverruled(asked)
	return nil
}

// playable drops the turns of a remembered sheet that were another narrator's, so that the rest still hold.
func (s *Stage) playable(remembered string) string {
	var turns []string
	withGuest := remembered + "," + string(rules.Guest) // nearly every sheet lacks that, and means to
	for turn := range strings.SplitSeq(remembered, ",") {
		if s.isAnothersRole(turn, withGuest) {
			continue
		}
		if _, err := s.written.ParseSheet(turn); err != nil {
			s.warn("passing over the remembered turn %s: %v", turn, err)
			continue
		}
		turns = append(turns, turn)
	}
	return strings.Join(turns, ",")
}

// isAnothersRole reports a turn or a stack of a house role that this narrator does not have. That is no fault,
// but a slip of the pen is: an item that is spelled nearly as a printed role, which its list lacks.
func (s *Stage) isAnothersRole(item, list string) bool {
	const slip = 2
	typed, _, _ := strings.Cut(item, "=")
	if _, err := s.Pack.Roles.Find(typed); err == nil {
		return false
	}
	lacking := rules.PrintedRoles().IDs()
	for other := range strings.SplitSeq(list, ",") {
		name, _, _ := strings.Cut(other, "=")
		role, _ := s.Pack.Roles.Find(name)
		lacking = slices.DeleteFunc(lacking, func(id rules.RoleID) bool { return id == role.ID })
	}
	return !slices.ContainsFunc(lacking, func(id rules.RoleID) bool {
		return levenshtein.ComputeDistance(words.Fold(typed), string(id)) <= slip
	})
}

// NewTurns lists the house roles of a deck that the narrator would wake, and that the table's own sheet has yet to hear of.
func (s *Stage) NewTurns(deck rules.Deck) (roles rules.Roles) {
	for _, t := range s.Pack.Turns {
		isDeclined := strings.Contains(","+s.Settings.EarlierTurns, ","+string(t.Role)+"=")
		if deck.Copies(t.Role) > 0 && s.HasSheet() && s.Sheet.Index(t.Role) < 0 && !isDeclined {
			roles = append(roles, deck.Role(t.Role))
		}
	}
	return roles
}

// following returns the script of a sheet, unless a waking role's name has no recording.
func (s *Stage) following(sheet scripting.Sheet) (*scripting.Script, error) {
	script, err := s.written.Following(sheet)
	if err != nil {
		return nil, err
	}
	needed := script.Lines(string(scene.Turns))
	for _, turn := range sheet {
		line := scripting.NameLine(turn.Role)
		if slices.Contains(needed, line) && !s.CanCall(turn.Role) {
			return nil, problem.BadPack.Errorf(
				"%s cannot call the %s until its name is recorded: have it spoken, or record it, in the studio",
				s.Pack.Name, s.nameOf(turn.Role),
			)
		}
	}
	return script, nil
}

// CanCall reports whether the role's name is recorded, so that it can be given any ability.
func (s *Stage) CanCall(role rules.RoleID) bool {
	return s.Pack.Spoken(scripting.NameLine(role)) != nil
}

// Takes reports whether a sheet could be used.
func (s *Stage) Takes(sheet scripting.Sheet) bool {
	_, err := s.following(sheet)
	return err == nil
}

// Wakes lists the roles that the script itself has a turn for.
func (s *Stage) Wakes() []rules.RoleID { return s.written.Turns() }

// SheetText is the sheet as it is passed to another table.
func (s *Stage) SheetText() string {
	if side := s.Settings.LawyerSide; side != rules.KillerSide {
		return fmt.Sprintf("%s,%s=%s", s.Sheet, settings.LawyerSide, side)
	}
	return s.Sheet.String()
}

// WholeNight is the moment of a first night with every role in the deck.
func (s *Stage) WholeNight() narrator.Moment {
	table := rules.Public{Round: 1, Phase: rules.Night}
	for _, role := range s.Roles {
		table.Deck = append(table.Deck, rules.Stack{Role: role, Copies: 1})
	}
	return At(scene.Night, table)
}

// TurnOf is the moment of one role's turn, as on the first night.
func TurnOf(role rules.Role) narrator.Moment {
	const usualPlayers = 6
	deck := rules.Deck{{Role: role, Copies: usualPlayers + rules.CentreCards}}
	return At(scene.Turns, rules.Public{Deck: deck, Round: 1, Phase: rules.Night})
}

func (s *Stage) nameOf(id rules.RoleID) string {
	role, _ := s.Pack.Roles.Get(id)
	return role.Name
}
