package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
	"deceivers/internal/words"
)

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
	case c.Disabled:
		return faint.Render(text)
	}
	return text
}

func (m *model) row(i int, row menu.Row, labelWidth int) string {
	var cells []string
	if !row.Label.IsZero() {
		cells = append(cells, fit(words.Line(row.Label.String()), labelWidth))
	}
	switch row.Kind {
	case screen.Slider:
		cells = append(cells, slider(row), row.Value.String())
	case screen.Switch:
		cells = append(cells, switchCells(row)...)
	case screen.Buttons:
		cells = append(cells, m.buttonCells(row, i == m.cursor)...)
	}
	return m.pointer(i) + strings.Join(cells, "  ")
}

func slider(row menu.Row) string {
	before := current(row.Actions)
	after := len(row.Actions) - 1 - before
	return gold.Render(strings.Repeat("━", before)+"●") + faint.Render(strings.Repeat("─", after))
}

func switchCells(row menu.Row) (cells []string) {
	for _, c := range row.Actions {
		dot := faint.Render("○ ")
		if c.Current {
			dot = gold.Render("● ")
		}
		cells = append(cells, dot+c.Label.String())
	}
	return cells
}

func (m *model) buttonCells(row menu.Row, hasCursor bool) (cells []string) {
	const signWidth = 5
	if !row.Value.IsZero() {
		cells = append(cells, fit(row.Value.String(), 2))
	}
	width := m.room() - 2 - signWidth*(len(row.Actions)-1)
	for i, c := range row.Actions {
		pointed := hasCursor && i == m.action
		text := ansi.Truncate(words.Line(c.Label.String()), width-2, "…")
		switch {
		case c.Sign != "" && pointed:
			text = "[" + c.Sign + "]"
		case c.Sign != "":
			text = " " + c.Sign + " "
		case i == 0 && len(row.Actions) > 2: // so that the signs line up
			text = fit(text, width)
		}
		cells = append(cells, styled(c, text, pointed))
	}
	return cells
}

// answers draws the rows and the choices in so many lines, scrolled to the cursor.
func (m *model) answers(height int) []string {
	lines := append(m.rowLines(), m.choiceLines()...)
	if len(lines) <= height {
		return lines
	}
	at := m.cursor
	if rows := len(m.frame.Question.Rows); at >= rows {
		at = rows + (at-rows)%m.choiceRows()
	}
	first := min(max(at-height/2, 0), len(lines)-height)
	hidden := len(lines) - first - height
	lines = lines[first : first+height]
	if hidden > 0 && height > 2 {
		lines[height-1] = faint.Render("  " + m.say("↓ %d more", hidden+1))
	}
	return lines
}

func (m *model) rowLines() (lines []string) {
	rows := m.frame.Question.Rows
	labelWidth := 0
	for _, row := range rows {
		labelWidth = max(labelWidth, ansi.StringWidth(row.Label.String()))
	}
	for i, row := range rows {
		lines = append(lines, m.row(i, row, min(labelWidth, m.room()/2)))
	}
	return lines
}

func (m *model) choiceLines() []string {
	q := m.frame.Question
	width := m.room()
	if m.choiceRows() < len(q.Choices) {
		width = (width - 2) / 2
	}
	var labels, cells []string
	for _, c := range q.Choices {
		labels = append(labels, words.Line(c.Label.String()))
	}
	for i, label := range words.Shorten(labels, width-4, ansi.StringWidth) {
		at := len(q.Rows) + i
		key := faint.Render(fit(q.Choices[i].Key, 2))
		if q.Input() != nil { // which takes the keys
			key = "  "
		}
		cells = append(cells, m.pointer(at)+key+styled(q.Choices[i], label, at == m.cursor))
	}
	return columns(cells, m.choiceRows(), width)
}
