package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/evening/menu"
	"deceivers/internal/words"
)

// The cursor runs down the question's rows and then its choices, or is nowhere.
// Within a row of buttons, action says which.

// pointed returns the choice under the cursor, which has no command if there is none.
func (m *model) pointed() menu.Choice {
	q := m.frame.Question
	switch {
	case m.cursor < 0:
		return menu.Choice{}
	case m.cursor >= len(q.Rows):
		return q.Choices[m.cursor-len(q.Rows)]
	case q.Rows[m.cursor].Kind == menu.Buttons:
		return q.Rows[m.cursor].Actions[m.action]
	}
	return menu.Choice{}
}

// point starts the cursor where the question says.
func (m *model) point() {
	q := m.frame.Question
	m.action = 0
	switch {
	case q.Selected != menu.NoChoice && q.Choices != nil:
		m.cursor = len(q.Rows) + q.Selected
	case q.Rows != nil && q.Input == nil:
		m.cursor = max(
			slices.IndexFunc(q.Rows, func(r menu.Row) bool { return r.Kind == menu.Buttons && r.Actions[0].Current }),
			0,
		)
	default:
		m.cursor = -1
	}
}

// keepPointing follows a button that the same question has moved, such as a player's.
func (m *model) keepPointing(was menu.Choice) {
	q := m.frame.Question
	same := func(c menu.Choice) bool { return was.Name != "" && c.Name == was.Name }
	m.cursor = min(m.cursor, len(q.Rows)+len(q.Choices)-1)
	if i := slices.IndexFunc(q.Choices, same); i >= 0 {
		m.cursor = len(q.Rows) + i
	} else if i := slices.IndexFunc(q.Rows, func(r menu.Row) bool { return slices.ContainsFunc(r.Actions, same) }); i >= 0 {
		m.cursor = i
	} else if was.Name != "" {
		m.point()
	}
	m.moveWithin(0)
}

func (m *model) moveWithin(by int) {
	if q := m.frame.Question; m.cursor >= 0 && m.cursor < len(q.Rows) {
		m.action = min(max(m.action+by, 0), len(q.Rows[m.cursor].Actions)-1)
	}
}

// move reports whether the key was one that moves the cursor, or a slider.
func (m *model) move(key string) bool {
	q := m.frame.Question
	n := len(q.Rows) + len(q.Choices)
	across := map[string]int{"left": -1, "right": 1}[key]
	switch {
	case n == 0:
		return false
	case key == "down" || key == "tab":
		m.cursor = (m.cursor + 1) % n
	case key == "up" || key == "shift+tab":
		m.cursor = (max(m.cursor, 0) + n - 1) % n
	case across == 0 || m.input.Value() != "":
		return false
	case m.cursor < 0 || m.cursor >= len(q.Rows):
		if next := m.cursor + across*m.choiceRows(); m.choiceRows() < len(q.Choices) && next >= len(q.Rows) {
			m.cursor = min(next, n-1)
		}
	case q.Rows[m.cursor].Kind != menu.Buttons:
		values := q.Rows[m.cursor].Actions
		if next := current(values) + across; next >= 0 && next < len(values) {
			m.choose(values[next])
		}
	}
	m.moveWithin(across)
	return true
}

func current(values []menu.Choice) int {
	return slices.IndexFunc(values, func(c menu.Choice) bool { return c.Current })
}

// choiceRows puts a long list in two columns, unless that would cut labels other than names.
func (m *model) choiceRows() int {
	choices := m.frame.Question.Choices
	wide := func(c menu.Choice) bool { return c.Seat == 0 && ansi.StringWidth(c.Label.String())+5 > m.room()/2 }
	if len(choices) <= 5 || slices.ContainsFunc(choices, wide) {
		return len(choices)
	}
	return (len(choices) + 1) / 2
}

var lit = gold.Bold(true)

func (m *model) pointer(at int) string {
	if at == m.cursor {
		return lit.Render("› ")
	}
	return "  "
}

func styled(c menu.Choice, text string, pointed bool) string {
	if c.Current && c.Sign == "" {
		text += " ✓"
	}
	switch {
	case pointed:
		return lit.Render(text)
	case c.Command == "":
		return faint.Render(text)
	}
	return text
}

func (m *model) row(i int, row menu.Row, labelWidth int) string {
	var cells []string
	if !row.Label.IsZero() {
		cells = append(cells, fit(words.Line(row.Label.String()), labelWidth))
	}
	switch at := current(row.Actions); row.Kind {
	case menu.Slider:
		cells = append(
			cells,
			gold.Render(strings.Repeat("━", at)+"●")+faint.Render(strings.Repeat("─", len(row.Actions)-1-at)),
			row.Value.String(),
		)
	case menu.Switch:
		for _, c := range row.Actions {
			cells = append(
				cells,
				map[bool]string{true: gold.Render("● "), false: faint.Render("○ ")}[c.Current]+c.Label.String(),
			)
		}
	case menu.Buttons:
		if !row.Value.IsZero() {
			cells = append(cells, fit(row.Value.String(), 2))
		}
		for j, c := range row.Actions {
			text := ansi.Truncate(words.Line(c.Label.String()), m.room()-2-5*(len(row.Actions)-1)-2, "…")
			pointed := i == m.cursor && j == m.action
			if j == 0 && len(row.Actions) > 2 && c.Sign == "" { // so that the signs line up
				text = fit(text, m.room()-2-5*(len(row.Actions)-1))
			}
			if c.Sign != "" {
				text = map[bool]string{true: "[" + c.Sign + "]", false: " " + c.Sign + " "}[pointed]
			}
			cells = append(cells, styled(c, text, pointed))
		}
	}
	return m.pointer(i) + strings.Join(cells, "  ")
}

// answers draws the rows and the choices, scrolled to the cursor.
func (m *model) answers(room int) []string {
	q := m.frame.Question
	var lines, labels, cells []string
	labelWidth := 0
	for _, row := range q.Rows {
		labelWidth = min(max(labelWidth, ansi.StringWidth(row.Label.String())), m.room()/2)
	}
	for i, row := range q.Rows {
		lines = append(lines, m.row(i, row, labelWidth))
	}
	rows := m.choiceRows()
	width := m.room()
	if rows < len(q.Choices) {
		width = (width - 2) / 2
	}
	for _, c := range q.Choices {
		labels = append(labels, words.Line(c.Label.String()))
	}
	for i, label := range words.Shorten(labels, width-4, ansi.StringWidth) {
		at := len(q.Rows) + i
		cells = append(
			cells,
			m.pointer(at)+faint.Render(fit(q.Choices[i].Key, 2))+styled(q.Choices[i], label, at == m.cursor),
		)
	}
	lines = append(lines, columns(cells, rows, width)...)
	if len(lines) <= room {
		return lines
	}
	at := m.cursor
	if at >= len(q.Rows) {
		at = len(q.Rows) + (at-len(q.Rows))%rows
	}
	first := min(max(at-room/2, 0), len(lines)-room)
	lines, hidden := lines[first:first+room], len(lines)-first-room
	if hidden > 0 && room > 2 {
		lines[room-1] = faint.Render("  " + m.say("↓ %d more", hidden+1))
	}
	return lines
}
