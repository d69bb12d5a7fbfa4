package menu

import (
	"slices"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
)

type sharedSheet struct{}

func (sharedSheet) ask(s host.Snapshot) (Question, error) {
	q := Question{ID: SharedSheet, Text: say("Pass this sheet on"), Parts: Parts{Share: s.Stage.SheetText()}}
	q.explain(say("The other table enters it under Character sheet, and is shown what it would change."))
	return q, nil
}

type othersSheet struct{}

func (othersSheet) ask(host.Snapshot) (Question, error) {
	answer := func(typed string) Choice { return Choice{Way: Forward, Step: Offering(typed)} }
	return Question{
		ID:    OthersSheet,
		Text:  say("Another table's sheet"),
		Forms: textForm(say("Its text or link"), "", say("Show"), answer),
	}, nil
}

// Offering is the step that asks whether to use a sheet, as it was passed from another table.
func Offering(sheet string) Step { return offeredSheet{sheet} }

type offeredSheet struct{ Text string }

func (o offeredSheet) ask(s host.Snapshot) (Question, error) {
	changes, err := s.SheetChanges(o.Text)
	if err != nil {
		return Question{}, err
	}
	next, err := s.Stage.With(changes)
	if err != nil {
		return Question{}, err
	}
	q := Question{ID: SureOfSheet, Text: say("Use this sheet?"), Selected: NoChoice}
	q.explain(differences(s.Stage, next)...)
	if q.Detail == nil {
		q.explain(say("It changes nothing."))
	}
	q.explain(next.Warnings...)
	text := next.SheetText()
	if !next.HasSheet() {
		text = o.Text
	}
	q.offer(do(say("Yes, use it"), host.UseSheet(text, changes)).named("use").thenAsk(sheetEditor{}).key("y").primary())
	return q, nil
}

// differences says all that a sheet changes, which is more than its turns.
func differences(from, to *stage.Stage) (changes []phrase.Phrase) {
	for _, role := range to.Roles {
		if from.Sheet.Turn(role.ID) != to.Sheet.Turn(role.ID) {
			changes = append(
				changes,
				say("%s: %s. (Now: %s.)", role.Name, atNight(to, role.ID), atNight(from, role.ID)),
			)
		}
	}
	if !slices.Equal(wakingOrder(from), wakingOrder(to)) {
		changes = append(changes, say("The order: %s.", phrase.Commas(wakingOrder(to))))
	}
	if from.Settings.LawyerSide != to.Settings.LawyerSide {
		changes = append(changes, lawyersSide(to))
	}
	if from.Settings.Wording != to.Settings.Wording {
		changes = append(changes, say(
			"The wording goes from %s to %s, so that each turn is explained.",
			from.Settings.Label(settings.Wording),
			to.Settings.Label(settings.Wording),
		))
	}
	return changes
}

func wakingOrder(s *stage.Stage) (names []string) {
	for _, t := range s.Sheet {
		names = append(names, nameOf(s, t.Role))
	}
	return names
}
