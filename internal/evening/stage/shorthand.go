package stage

import (
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/scripting"
)

// An option such as killer=last is a short way to write a character sheet, and this file alone tells it from others.
// It is stored as it was typed, since it then fits any narrator, whatever roles that has turns for.

// sheetOfOptions returns the sheet of a table that has not written one out.
func (s *Stage) sheetOfOptions() scripting.Sheet { return s.written.Sheet(s.options()) }

// isShorthand reports whether an option only says what a sheet can say.
func (s *Stage) isShorthand(o scripting.Option) bool {
	for _, value := range o.Values[1:] {
		if slices.Equal(s.written.Sheet(map[string]string{o.Name: value}), s.Usual) {
			return false
		}
	}
	return len(o.Values) > 1
}

// OurReading returns the changes that go back to the narrator's own night.
func (s *Stage) OurReading() settings.Choices {
	changes := settings.Defaults().Only(settings.Turns, settings.LawyerSide)
	for _, o := range s.written.Options() {
		if s.isShorthand(o) {
			changes = settings.Merge(changes, settings.ChooseOption(o.Name, o.Values[0]))
		}
	}
	return changes
}

// warnOfOverruled names each option that was asked for, and that the sheet leaves with no effect.
func (s *Stage) warnOfOverruled(asked settings.Choices) {
	for _, o := range s.written.Options() {
		if !asked.Has(settings.Option(o.Name)) || !s.chosen(o.Name) {
			continue
		}
		if slices.Contains(s.Script.Oversights(), scripting.Oversight{Option: o.Name}) {
			s.warn("your turns win over the option %s: change that on the character sheet", o.Name)
		}
	}
}
