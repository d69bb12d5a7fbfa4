package menu

import (
	"slices"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// askTurn is one role's part of the character sheet. It offers only what the host would take.
func askTurn(s host.Snapshot, role rules.Role) Question {
	sheet := s.Stage.Sheet
	at := s.Stage.Sheet.Index(role.ID)
	turn := narrator.Turn{Role: role.ID, Ability: narrator.Call}
	if i := s.Stage.Usual.Index(role.ID); at >= 0 {
		turn = sheet[at]
	} else if i >= 0 {
		turn.Ability = s.Stage.Usual[i].Ability
	}
	others := slices.DeleteFunc(slices.Clone(sheet), func(t narrator.Turn) bool { return t.Role == role.ID })
	place := at
	if at < 0 { // a role that is woken goes last
		place = len(others)
	}
	choice := func(label phrase.Phrase, next narrator.Sheet) Choice {
		c := Choice{Label: label, Current: slices.Equal(next, sheet), Stay: true}
		if s.Stage.Takes(next) {
			c.Command = useTurns(next)
		}
		return c
	}
	with := func(label phrase.Phrase, change func(*narrator.Turn)) Choice {
		changed := turn
		change(&changed)
		return choice(label, slices.Insert(slices.Clone(others), place, changed))
	}
	q := Question{ID: RolesTurn, Text: verbatim(role.Name), Selected: NoChoice}
	if role.ID != rules.Killer {
		q.Rows = append(q.Rows, Row{Kind: Switch, Label: say("Wakes"), Actions: []Choice{
			choice(say("never"), others),
			with(say("first night"), func(t *narrator.Turn) { t.FirstNight = true }),
			with(say("every night"), func(t *narrator.Turn) { t.FirstNight = false }),
		}})
	}
	if role.ID == rules.Lawyer {
		sides := []value{
			{string(rules.KillerSide), say("the %s", nameOf(s.Stage, rules.Killer))},
			{string(rules.GuestSide), say("the guests")},
		}
		q.Rows = append(q.Rows, dial{settings.LawyerSide, say("Wins with"), Switch, sides}.row(s.Stage.Settings))
	}
	if at >= 0 {
		row := Row{Kind: Slider, Label: say("Time to act")}
		for _, d := range turnTimes(turn.Time) {
			label := map[bool]phrase.Phrase{true: say("as usual"), false: verbatim(words.Time(d))}[d == 0]
			row.Actions = append(row.Actions, with(label, func(t *narrator.Turn) { t.Time = d }))
			if d == turn.Time {
				row.Value = label
			}
		}
		q.Rows = append(q.Rows, row)
	}
	if !s.Stage.CanCall(role.ID) {
		q.explain(
			say("To give it another ability, record its name in the pack: the line %s.", narrator.NameLine(role.ID)),
		)
	}
	abilities := s.Stage.Script.Abilities()
	if i := s.Stage.Usual.Index(role.ID); i >= 0 && s.Stage.Usual[i].Ability == narrator.Own {
		abilities = append([]narrator.Ability{{ID: narrator.Own}}, abilities...)
	}
	for _, a := range abilities {
		c := with(does(s.Stage, narrator.Turn{Ability: a.ID}), func(t *narrator.Turn) { t.Ability = a.ID })
		c.Name = a.ID
		if c.Command != "" {
			row := Row{Kind: Buttons, Actions: []Choice{c}}
			if c.Current {
				row.Actions = append(row.Actions, hearTurn(s, role))
			}
			q.Rows = append(q.Rows, row)
		}
	}
	return q
}

func turnTimes(current time.Duration) []time.Duration {
	all := []time.Duration{0, current}
	for _, seconds := range actionTimes {
		all = append(all, seconds*time.Second)
	}
	slices.Sort(all)
	return slices.Compact(all)
}
