package menu

import (
	"fmt"
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/rules"
)

// roleTurn is one role's part of the character sheet. It offers only what the host would take.
type roleTurn struct{ Role rules.RoleID }

func (r roleTurn) ask(s host.Snapshot) (Question, error) {
	role, known := s.Stage.Roles.Get(r.Role)
	if !known {
		return Question{}, host.ErrStale
	}
	form := turnForm{Snapshot: s, role: role, woken: s.Woken(role.ID)}
	q := Question{ID: RolesTurn, Text: verbatim(role.Name), Selected: NoChoice}
	if role.ID != rules.Killer {
		q.Rows = append(q.Rows, form.wakesRow())
	}
	if role.ID == rules.Lawyer {
		q.Rows = append(q.Rows, settingRows(s.Stage, settings.LawyersMenu)...)
	}
	if s.Stage.Sheet.Index(role.ID) >= 0 {
		q.Rows = append(q.Rows, form.timeRow())
	}
	q.Rows = append(q.Rows, form.abilityRows()...)
	if !s.Stage.CanCall(role.ID) {
		q.explain(say("To give it another ability, record its name for this narrator."))
	}
	return q, nil
}

// A turnForm makes that question's rows.
type turnForm struct {
	host.Snapshot
	role  rules.Role
	woken scripting.Sheet // the table's, with the role in it even if it sleeps
}

func (f turnForm) choice(id string, label phrase.Phrase, sheet scripting.Sheet) Choice {
	return useTurns(label, sheet).named(id).current(slices.Equal(sheet, f.Stage.Sheet)).onlyIf(f.Stage.Takes(sheet))
}

// changing offers the sheet with one change to the role's turn.
func (f turnForm) changing(id string, label phrase.Phrase, change func(*scripting.Turn)) Choice {
	sheet := slices.Clone(f.woken)
	change(&sheet[sheet.Index(f.role.ID)])
	return f.choice(id, label, sheet)
}

func (f turnForm) wakesRow() Row {
	asleep := slices.DeleteFunc(slices.Clone(f.woken), func(t scripting.Turn) bool { return t.Role == f.role.ID })
	return Row{Kind: screen.Switch, Label: say("Wakes"), Actions: []Choice{
		f.choice("never", say("never"), asleep),
		f.changing("first night", say("first night"), func(t *scripting.Turn) { t.FirstNight = true }),
		f.changing("every night", say("every night"), func(t *scripting.Turn) { t.FirstNight = false }),
	}}
}

func (f turnForm) timeRow() Row {
	var choices []Choice
	for _, d := range settings.TimesToAct(f.woken.Turn(f.role.ID).Time) {
		label := verbatim(words.Time(d))
		if d == 0 {
			label = say("as usual")
		}
		choices = append(choices, f.changing(fmt.Sprint("time ", d), label, func(t *scripting.Turn) { t.Time = d }))
	}
	return valueRow(screen.Slider, say("Time to act"), choices...)
}

func (f turnForm) abilityRows() (rows []Row) {
	var abilities []string
	if f.Stage.Usual.Turn(f.role.ID).Ability == scripting.Own {
		abilities = append(abilities, scripting.Own)
	}
	for _, a := range f.Stage.Script.Abilities() {
		abilities = append(abilities, a.ID)
	}
	for _, id := range abilities {
		label := does(f.Stage, scripting.Turn{Role: f.role.ID, Ability: id})
		c := f.changing("ability "+id, label, func(t *scripting.Turn) { t.Ability = id })
		switch {
		case c.Disabled:
		case c.Current:
			rows = append(rows, buttons(c, hearTurn(f.Snapshot, f.role)))
		default:
			rows = append(rows, buttons(c))
		}
	}
	return rows
}
