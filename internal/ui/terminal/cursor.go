package terminal

import (
	"slices"

	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
)

// The cursor runs down the question's rows and then its choices, or is nowhere.
// Within a row of buttons, action says which.

// pointed returns the choice under the cursor, which is disabled if there is none.
func (m *model) pointed() menu.Choice {
	q := m.frame.Question
	switch {
	case m.cursor >= len(q.Rows):
		return q.Choices[m.cursor-len(q.Rows)]
	case m.cursor >= 0 && q.Rows[m.cursor].Kind == screen.Buttons:
		return q.Rows[m.cursor].Actions[m.action]
	default:
		return menu.Choice{Choice: screen.Choice{Disabled: true}}
	}
}

// point starts the cursor where the question says.
func (m *model) point() {
	q := m.frame.Question
	chosen := func(r menu.Row) bool { return r.Kind == screen.Buttons && r.Actions[0].Current }
	m.action = 0
	switch {
	case q.Selected != menu.NoChoice && q.Choices != nil:
		m.cursor = len(q.Rows) + q.Selected
	case q.Rows != nil && q.Input() == nil:
		m.cursor = max(slices.IndexFunc(q.Rows, chosen), 0)
	default:
		m.cursor = -1
	}
}

// keepPointing stays with a button that the same question has moved, such as a player's.
func (m *model) keepPointing(was menu.Choice) {
	q := m.frame.Question
	same := func(c menu.Choice) bool { return c.ID == was.ID }
	hasSame := func(r menu.Row) bool { return slices.ContainsFunc(r.Actions, same) }
	choice := slices.IndexFunc(q.Choices, same)
	row := slices.IndexFunc(q.Rows, hasSame)
	switch {
	case choice >= 0:
		m.cursor = len(q.Rows) + choice
	case row >= 0:
		m.cursor = row
	case was.ID != "":
		m.point()
	default:
		m.cursor = min(m.cursor, len(q.Rows)+len(q.Choices)-1)
	}
	m.moveWithinRow(0)
}

var cursorKeys = []string{"up", "down", "tab", "shift+tab", "left", "right"}

// canMove leaves left and right to an input that has text in it.
func (m *model) canMove(key string) bool {
	q := m.frame.Question
	sideways := key == "left" || key == "right"
	return len(q.Rows)+len(q.Choices) > 0 && (!sideways || m.input.Value() == "")
}

func (m *model) move(key string) {
	q := m.frame.Question
	places := len(q.Rows) + len(q.Choices)
	switch key {
	case "down", "tab":
		m.cursor = (m.cursor + 1) % places
	case "up", "shift+tab":
		m.cursor = (max(m.cursor, 0) + places - 1) % places
	case "left":
		m.moveAcross(-1)
	case "right":
		m.moveAcross(1)
	}
	m.moveWithinRow(0)
}

// moveAcross goes to the other column of choices, to a row's next button, or to its next value.
func (m *model) moveAcross(by int) {
	q := m.frame.Question
	switch {
	case m.cursor < 0 || m.cursor >= len(q.Rows):
		next := m.cursor + by*m.choiceRows()
		if m.choiceRows() < len(q.Choices) && next >= len(q.Rows) {
			m.cursor = min(next, len(q.Rows)+len(q.Choices)-1)
		}
	case q.Rows[m.cursor].Kind == screen.Buttons:
		m.moveWithinRow(by)
	default:
		values := q.Rows[m.cursor].Actions
		if next := current(values) + by; next >= 0 && next < len(values) {
			m.choose(values[next])
		}
	}
}

func (m *model) moveWithinRow(by int) {
	if q := m.frame.Question; m.cursor >= 0 && m.cursor < len(q.Rows) {
		m.action = min(max(m.action+by, 0), len(q.Rows[m.cursor].Actions)-1)
	}
}

func current(values []menu.Choice) int {
	return slices.IndexFunc(values, func(c menu.Choice) bool { return c.Current })
}
