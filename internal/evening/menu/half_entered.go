package menu

import "slices"

// HalfEntered reports whether somebody's work is in the trail and nowhere else, as opposed to a menu that is only open.
func (t Trail) HalfEntered() bool { return slices.ContainsFunc(t, holdsWork) }

func holdsWork(step Step) bool {
	switch step := step.(type) {
	case pointing:
		return len(step.Fingers) > 0
	case dealing:
		return len(step.Cards) > 0
	case roster, deckEditor, secondSwapped, leaversCard, samePerson, offeredSheet:
		return true
	}
	return false
}
