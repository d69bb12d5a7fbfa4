package stage

import (
	"fmt"
	"slices"
	"strings"

	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/narrator"
	"deceivers/rules"
)

// follow puts the table's character sheet, if it has one, in the place of the script's turns.
func (s *Stage) follow(asked settings.Settings) error {
	s.Script, s.Sheet = s.written, s.written.Sheet(s.options())
	if s.HasSheet() {
		if err := s.forgive(settings.Turns, asked, s.takeSheet(asked)); err != nil {
			return err
		}
	}
	s.turns, s.Roles = s.Script.Turns(), slices.Clone(s.Pack.Roles)
	s.Roles[slices.Index(s.Roles.IDs(), rules.Lawyer)].Side = rules.Side(s.Settings.Get(settings.LawyerSide))
	return nil
}

// HasSheet reports whether the table has changed the script's turns.
func (s *Stage) HasSheet() bool { return s.Settings.Get(settings.Turns) != settings.Unchanged }

func (s *Stage) takeSheet(asked settings.Settings) error {
	typed := s.Settings.Get(settings.Turns)
	if asked[settings.Turns] == "" {
		typed = s.playable(typed)
	}
	sheet, err := s.written.ParseSheet(typed)
	if err != nil {
		return err
	}
	script, err := s.written.Following(sheet)
	if err != nil {
		return err
	}
	if err := s.named(script, sheet); err != nil {
		return err
	}
	if typed == s.Settings.Get(settings.Turns) {
		s.Settings[settings.Turns] = sheet.String()
	}
	switch ownTurns, unplayed := s.written.Rivals(); {
	case unplayed:
		s.Warnings = append(
			s.Warnings,
			phrase.New(`the script wins over your turns, since its night never plays the scene "turns"`),
		)
		return nil
	case ownTurns:
		s.Warnings = append(s.Warnings, phrase.New(`your turns win over the script's own scene "turns"`))
	}
	s.Script = script
	s.Sheet = sheet
	for _, o := range s.written.Options() {
		if asked[settings.OptionPrefix+o.Name] != "" && s.chosen(o.Name) &&
			slices.Contains(script.Oversights(), narrator.Oversight{Option: o.Name}) {
			s.Warnings = append(
				s.Warnings,
				phrase.New("your turns win over the option %s: change that on the character sheet", o.Name),
			)
		}
	}
	return nil
}

// playable drops the turns of a remembered sheet that were another narrator's, so that the rest still hold.
func (s *Stage) playable(remembered string) string {
	turns := slices.DeleteFunc(strings.Split(remembered, ","), func(turn string) bool {
		_, err := s.written.ParseSheet(turn)
		if err != nil {
			s.Warnings = append(s.Warnings, phrase.New("passing over the remembered turn %s: %v", turn, err))
		}
		return err != nil
	})
	return strings.Join(turns, ",")
}

// named reports a waking role whose name has no recording.
func (s *Stage) named(script *narrator.Script, sheet narrator.Sheet) error {
	needed := script.Lines(narrator.TurnsScene)
	for _, t := range sheet {
		if line := narrator.NameLine(t.Role); slices.Contains(needed, line) && !s.CanCall(t.Role) {
			return problem.BadInput.Errorf(
				`%s cannot call the %s until its name is recorded: run "deceivers pack voice %s", or add clips/%s.wav`,
				s.Pack.Name,
				t.Role,
				s.Pack.Label,
				line,
			)
		}
	}
	return nil
}

// CanCall reports whether the role's name is recorded, so that it can be given any ability.
func (s *Stage) CanCall(role rules.RoleID) bool { return s.Pack.Spoken(narrator.NameLine(role)) != nil }

// Takes reports whether a sheet could be used.
func (s *Stage) Takes(sheet narrator.Sheet) bool {
	script, err := s.written.Following(sheet)
	return err == nil && s.named(script, sheet) == nil
}

// Wakes lists the roles that the script itself has a turn for.
func (s *Stage) Wakes() []rules.RoleID { return s.written.Turns() }

// SheetText is the sheet as it is passed to another table.
func (s *Stage) SheetText() string {
	if side := s.Settings.Get(settings.LawyerSide); side != string(rules.KillerSide) {
		return fmt.Sprintf("%s,%s=%s", s.Sheet, settings.LawyerSide, side)
	}
	return s.Sheet.String()
}

// Reading returns the changes that go back to the narrator's own night.
func (s *Stage) Reading() settings.Settings {
	changes := settings.Settings{settings.Turns: settings.Unchanged, settings.LawyerSide: string(rules.KillerSide)}
	for _, o := range s.written.Options() {
		if s.ShapesTurns(o) {
			changes[settings.OptionPrefix+o.Name] = o.Values[0]
		}
	}
	return changes
}

// ShapesTurns reports whether an option only says what a sheet can say.
func (s *Stage) ShapesTurns(o narrator.Option) bool {
	return len(o.Values) > 1 && !slices.ContainsFunc(o.Values[1:], func(value string) bool {
		return slices.Equal(s.written.Sheet(map[string]string{o.Name: value}), s.Usual)
	})
}

// WholeNight is the moment of a first night with every role in the deck.
func (s *Stage) WholeNight() narrator.Moment {
	table := rules.Public{Round: 1, Phase: rules.Night}
	for _, role := range s.Roles {
		table.Deck = append(table.Deck, rules.Stack{Role: role, Copies: 1})
	}
	return narrator.Moment{Scene: string(rules.Night), Table: table}
}

// TurnOf is the moment of one role's turn, as on the first night.
func TurnOf(role rules.Role) narrator.Moment {
	const usual = 6
	deck := rules.Deck{{Role: role, Copies: usual + rules.CentreCards}}
	return narrator.Moment{Scene: narrator.TurnsScene, Table: rules.Public{Deck: deck, Round: 1, Phase: rules.Night}}
}
