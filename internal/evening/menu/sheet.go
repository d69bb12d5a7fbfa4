package menu

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// As an unfinished command, the character sheet reads "fill", and then one of these with what it needs.
const (
	filling game.Verb = "fill"

	oneRole   = "role"
	asText    = "text"
	sharing   = "share"
	receiving = "receive"
	offering  = "offer"
)

// Offering is the unfinished command that asks whether to use another table's sheet.
func Offering(sheet string) string { return command(filling, offering, sheet) }

func askAboutSheet(s host.Snapshot, rest string) (Question, error) {
	switch part, rest := words.Cut(rest); part {
	case oneRole:
		role, err := s.Stage.Roles.Find(rest)
		return askTurn(s, role), err
	case asText:
		return Question{ID: LookUp, Text: say("The first night"), Story: nightText(s.Stage)}, nil
	case sharing:
		q := Question{ID: SharedSheet, Text: say("Pass this sheet on"), Share: s.Stage.SheetText()}
		q.explain(say("The other table enters it under Character sheet, and is shown what it would change."))
		return q, nil
	case receiving:
		return Question{
			ID:    OthersSheet,
			Text:  say("Another table's sheet"),
			Input: &Input{Label: say("Its text or link"), Action: say("Show"), More: true, finish: Offering},
		}, nil
	case offering:
		return askToUse(s, rest)
	}
	return askSheet(s), nil
}

// useTurns is the command that changes the turns, and nothing else.
func useTurns(sheet narrator.Sheet) string { return command(host.Set, settings.Turns, sheet) }

func hearTurn(s host.Snapshot, role rules.Role) Choice {
	c := Choice{Label: say("Hear the turn: %s", role.Name), Sign: "▶", Name: "hear " + string(role.ID), Stay: true}
	if canPreview(s) && s.Stage.Sheet.Index(role.ID) >= 0 {
		c.Command = command(host.Preview, host.Turn, role.ID)
	}
	return c
}

func askSheet(s host.Snapshot) Question {
	sheet := s.Stage.Sheet
	q := Question{ID: Sheet, Text: say("The character sheet"), Selected: NoChoice}
	q.explain(say("The night's turns, in order. Choose a role to change it."))
	if s.Stage.Settings.Get(settings.Wording) == string(narrator.Calls) {
		q.explain(say("The wording is set to calls, so the narrator will not say what each role does."))
	}
	roles := slices.Clone(s.Stage.Roles)
	slices.SortStableFunc(
		roles,
		func(a, b rules.Role) int { return cmp.Compare(uint(sheet.Index(a.ID)), uint(sheet.Index(b.ID))) },
	)
	for _, role := range roles {
		at := sheet.Index(role.ID)
		move := func(by int, sign string, label phrase.Phrase) Choice {
			c := Choice{Label: label, Sign: sign, Name: sign + string(role.ID), Stay: true}
			if to := at + by; to >= 0 && to < len(sheet) {
				next := slices.Clone(sheet)
				next[at], next[to] = next[to], next[at]
				c.Command = useTurns(next)
			}
			return c
		}
		row := opener(say("%s: %s", role.Name, atNight(s.Stage, role.ID)), command(filling, oneRole, role.ID))
		if at >= 0 {
			row.Actions = append(
				row.Actions,
				move(-1, "↑", say("Earlier: %s", role.Name)),
				move(1, "↓", say("Later: %s", role.Name)),
				hearTurn(s, role),
			)
		}
		q.Rows = append(q.Rows, row)
	}
	q.offer(
		Choice{Label: say("Read the night"), Command: command(filling, asText), Key: "r", More: true},
		Choice{Label: say("Only call each role"), Command: Offering(onlyCalls(s.Stage).String()), Key: "c", More: true},
		Choice{Label: say("Pass this sheet on"), Command: command(filling, sharing), Key: "p", More: true},
		Choice{Label: say("Use another table's"), Command: command(filling, receiving), Key: "u", More: true},
		Choice{Label: say("Back to our reading"), Command: Offering(host.OurReading), Key: "o", More: true})
	return q
}

// onlyCalls wakes every role that has a name of its own, in the sheet's order.
func onlyCalls(s *stage.Stage) (sheet narrator.Sheet) {
	roles := rules.PrintedRoles().IDs()
	for _, t := range slices.Backward(s.Sheet) {
		roles = append([]rules.RoleID{t.Role}, roles...)
	}
	for _, role := range roles {
		turn := narrator.Turn{Role: role, Ability: narrator.Call}
		if !s.CanCall(role) {
			turn.Ability = narrator.Own
		}
		if sheet.Index(role) < 0 && (role != rules.Guest || s.Sheet.Index(role) >= 0) {
			sheet = append(sheet, turn)
		}
	}
	return sheet
}

func askToUse(s host.Snapshot, typed string) (Question, error) {
	changes, err := s.SheetChanges(typed)
	if err != nil {
		return Question{}, err
	}
	next, err := s.Stage.With(changes)
	if err != nil {
		return Question{}, err
	}
	q := Question{
		ID:       SureOfSheet,
		Text:     say("Use this sheet?"),
		Detail:   sheetChanges(s.Stage, next),
		Selected: NoChoice,
	}
	if q.Detail == nil {
		q.explain(say("It changes nothing."))
	}
	text := next.SheetText()
	if !next.HasSheet() {
		text = typed
	}
	q.offer(
		Choice{
			Label:   say("Yes, use it"),
			Command: command(host.Sheet, text),
			Key:     "y",
			Primary: true,
			Then:    command(filling),
		},
	)
	return q, nil
}
