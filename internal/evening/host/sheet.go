package host

import (
	"slices"
	"strings"

	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// OurReading follows [Sheet] to go back to the narrator's own night.
const OurReading = "ours"

// SheetChanges reads a whole character sheet, as it is passed between tables.
func (s Snapshot) SheetChanges(typed string) (settings.Choices, error) {
	changes := s.Stage.OurReading()
	if s.Stage.Settings.Wording == narrator.Calls { // or none of it would be heard
		changes = settings.Merge(changes, settings.Defaults().Only(settings.Wording))
	}
	if words.Fold(typed) == OurReading {
		return changes, nil
	}
	turns, err := settings.Parse(settings.Turns, typed)
	return settings.Merge(changes, turns), err
}

// UseSheet makes the [Snapshot.SheetChanges] of a sheet that has this text.
func UseSheet(text string, changes settings.Choices) Command {
	return command(func(from Snapshot) (action, error) { return planSetting(from, changes) }, Sheet, text)
}

// UseTurns changes the night's turns, and nothing else.
func UseTurns(sheet scripting.Sheet) Command {
	c := Choose(settings.Turns, settings.Settings{Turns: sheet.String()})
	if len(sheet) == 0 { // which as a setting would be the narrator's own night
		c.plan = func(Snapshot) (action, error) { return nil, scripting.ErrNoMurder }
	}
	return c
}

// Woken returns the sheet with a turn for each of the roles. One that sleeps gets back
// the turn and the place that it last had, or else those of our reading.
func (s Snapshot) Woken(roles ...rules.RoleID) scripting.Sheet {
	sheet := s.Stage.Sheet
	woken := slices.DeleteFunc(s.withSleepers(), func(t scripting.Turn) bool {
		return !slices.Contains(roles, t.Role) && sheet.Index(t.Role) < 0
	})
	for _, role := range roles {
		if woken.Index(role) < 0 {
			woken = append(woken, scripting.Turn{Role: role, Ability: scripting.Call})
		}
	}
	return woken
}

// LeaveAsleep answers for a turn that is new to the table's sheet. The role can be woken later, as any other.
func LeaveAsleep(s Snapshot) Command {
	return Choose(settings.EarlierTurns, settings.Settings{EarlierTurns: s.withSleepers().String()})
}

// withSleepers returns the sheet with the last turn of every role that has had one.
func (s Snapshot) withSleepers() scripting.Sheet {
	var earlier scripting.Sheet
	for text := range strings.SplitSeq(s.Stage.Settings.EarlierTurns, ",") {
		turn, _ := s.Stage.Script.ParseSheet(text) // one of another narrator's is left out
		earlier = append(earlier, turn...)
	}
	all := overlaid(overlaid(s.Stage.Usual, earlier), s.Stage.Sheet)
	for _, turn := range slices.Backward(s.Stage.Usual) {
		isNew := earlier.Index(turn.Role) < 0 && s.Stage.Sheet.Index(turn.Role) < 0
		if next := s.Stage.Pack.Turn(turn.Role).Before; isNew && next != turn.Role && all.Index(next) >= 0 {
			all = movedBefore(all, turn, next) // as the house role's author has it, wherever the table has put that
		}
	}
	return all
}

func movedBefore(sheet scripting.Sheet, turn scripting.Turn, next rules.RoleID) scripting.Sheet {
	sheet = slices.DeleteFunc(sheet, func(t scripting.Turn) bool { return t.Role == turn.Role })
	return slices.Insert(sheet, sheet.Index(next), turn)
}

// overlaid returns top, with the turns that only under has. Each of those follows the role that it follows there.
func overlaid(under, top scripting.Sheet) scripting.Sheet {
	all := slices.Clone(top)
	place := 0
	for _, turn := range under {
		if all.Index(turn.Role) < 0 {
			all = slices.Insert(all, place, turn)
		}
		place = all.Index(turn.Role) + 1
	}
	return all
}

// turnsLostTo returns the earlier turns to remember, if the next stage puts a role to sleep.
func (s Snapshot) turnsLostTo(next *stage.Stage) settings.Choices {
	lost := func(t scripting.Turn) bool { return next.Sheet.Index(t.Role) < 0 }
	if !slices.ContainsFunc(s.Stage.Sheet, lost) {
		return settings.Choices{}
	}
	return settings.Settings{EarlierTurns: s.withSleepers().String()}.Only(settings.EarlierTurns)
}
