package menu

import (
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/scripting"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// sheetEditor is the character sheet, a row for each role. Each change to it counts at once.
type sheetEditor struct{}

func (sheetEditor) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: Sheet, Text: say("The character sheet"), Selected: NoChoice}
	q.explain(say("The night's turns, in order. Choose a role to change it."))
	if s.Stage.Settings.Wording == narrator.Calls {
		q.explain(say("The wording is set to calls, so the narrator will not say what each role does."))
	}
	for _, turn := range s.Stage.Sheet {
		role, _ := s.Stage.Roles.Get(turn.Role)
		earlier := moveTurn(s.Stage.Sheet, role, -1, say("Earlier: %s", role.Name))
		later := moveTurn(s.Stage.Sheet, role, 1, say("Later: %s", role.Name))
		q.Rows = append(q.Rows, buttons(
			openTurn(s, role),
			earlier.named("earlier "+string(role.ID)).sign("↑"),
			later.named("later "+string(role.ID)).sign("↓"),
			hearTurn(s, role),
		))
	}
	for _, role := range s.Stage.Roles {
		if s.Stage.Sheet.Index(role.ID) < 0 {
			q.Rows = append(q.Rows, buttons(openTurn(s, role)))
		}
	}
	if !s.Stage.Settings.BoxAgrees {
		q.offer(boxAgrees())
	}
	q.offer(
		open("read", say("Read the night"), nightText{}).key("r"),
		open("calls", say("Just call each role"), Offering(s.Stage.OnlyCalls().String())).key("c"),
		open("share", say("Pass this sheet on"), sharedSheet{}).key("p"),
		open("receive", say("Use another table's"), othersSheet{}).key("u"),
		open("ours", say("Back to our reading"), Offering(host.OurReading)).key("o"),
	)
	return q, nil
}

// askNewTurns comes before a deal with house roles that the table's own sheet lacks.
func askNewTurns(s host.Snapshot) Question {
	q := Question{ID: NewTurns, Text: say("Add to your character sheet?"), Selected: NoChoice}
	q.explain(say("%s has more in its night than your sheet has. The rest of yours stays as it is.", s.Stage.Pack.Name))
	roles := s.Stage.NewTurns(s.Public().Deck)
	for _, role := range roles {
		q.explain(say("%s: %s.", role.Name, does(s.Stage, s.Stage.Usual.Turn(role.ID))))
	}
	q.offer(
		do(say("Yes, add to it"), host.UseTurns(s.Woken(roles.IDs()...))).named("wake").key("y").primary(),
		do(say("No, leave it as it is"), host.LeaveAsleep(s)).named("sleep").key("n"),
	)
	return q
}

// useTurns changes the turns, and nothing else.
func useTurns(label phrase.Phrase, sheet scripting.Sheet) Choice {
	return do(label, host.UseTurns(sheet)).then(Stay)
}

func openTurn(s host.Snapshot, role rules.Role) Choice {
	return open("turn "+string(role.ID), say("%s: %s", role.Name, atNight(s.Stage, role.ID)), roleTurn{role.ID})
}

func moveTurn(sheet scripting.Sheet, role rules.Role, by int, label phrase.Phrase) Choice {
	from := sheet.Index(role.ID)
	to := from + by
	if to < 0 || to >= len(sheet) {
		return button("", label).onlyIf(false)
	}
	moved := slices.Clone(sheet)
	moved[from], moved[to] = moved[to], moved[from]
	return useTurns(label, moved)
}

func hearTurn(s host.Snapshot, role rules.Role) Choice {
	hear := do(say("Hear the turn: %s", role.Name), host.HearSample(host.OfTurn, string(role.ID)))
	return hear.sign("▶").then(Stay).onlyIf(canPreview(s) && s.Stage.Sheet.Index(role.ID) >= 0)
}

// nightText is the first night as it would be heard, with every role in the deck.
type nightText struct{}

func (nightText) ask(s host.Snapshot) (Question, error) {
	tl, err := s.Stage.Compile(s.Stage.WholeNight(), 0)
	if err != nil {
		return Question{}, err
	}
	q := Question{ID: LookUp, Text: say("The first night")}
	for _, cue := range tl.Script() {
		if cue.Kind == narrator.Act {
			q.Parts.Story = append(q.Parts.Story, say("(%s to act)", words.Time(cue.Length.Duration())))
		} else if cue.Text != "" {
			q.Parts.Story = append(q.Parts.Story, verbatim(cue.Text))
		}
	}
	return q, nil
}
