package terminal

import (
	"fmt"
	"math"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/narrator"
)

const widest = 110

// room is the width inside the margins.
func (m *model) room() int { return max(min(m.width, widest)-2, 1) }

func (m *model) View() tea.View {
	rule := faint.Render(strings.Repeat("─", m.room()))
	top := []string{m.title(), rule}
	bottom := slices.Concat(m.messages(), []string{rule}, m.keys())
	if table := m.table(); !m.showRoles && table != nil && m.height-len(top)-len(bottom)-len(table) > 4 {
		top = slices.Concat(top, table, []string{rule})
	}
	rows := max(m.height-len(top)-len(bottom), 1)
	middle := m.middle(rows)
	middle = append(middle, make([]string, max(rows-len(middle), 0))...)

	lines := slices.Concat(top, middle[:rows], bottom)
	lines = lines[:min(len(lines), max(m.height, 1))]
	for i, line := range lines {
		if m.frame.Dark {
			line = faint.Render(ansi.Strip(line))
		}
		lines[i] = " " + ansi.Truncate(line, m.room(), "")
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen, view.WindowTitle = true, "The Deceivers"
	return view
}

func (m *model) title() string {
	right := m.frame.Title.String()
	if t := m.frame.Timer; t != nil {
		clock := words.Clock(math.Ceil(t.Left))
		if t.Paused {
			clock += " paused"
		}
		right = gold.Render(clock) + "   " + right
	}
	return spread(gold.Bold(true).Render("THE DECEIVERS"), right, m.room())
}

// table shows who is in, who is out and as what, and the cards not accounted for.
func (m *model) table() []string {
	if m.frame.Round == 0 {
		return nil
	}
	var lines []string
	if g := m.frame.Game; g != nil {
		across := 2 + len(g.Players)/13
		width := (m.room() - 2*(across-1)) / across
		var seats []string
		for i, p := range g.Players {
			seats = append(seats, m.seat(i, p, width))
		}
		lines = columns(seats, (len(seats)+across-1)/across, width)
	}
	return append(lines, wrap(faint, m.frame.FaceDown().String(), m.room())...)
}

func (m *model) seat(i int, p game.PlayerView, width int) string {
	mark, style, note := gold.Render("●"), lipgloss.NewStyle(), string(p.Fate)
	if !p.Alive {
		mark, style = blood.Render("✗"), faint
	}
	if p.Card != nil {
		note = m.frame.Role(*p.Card).Name
	} else if p.Secret != "" {
		note = "(" + m.frame.Role(p.Secret).Name + ")"
	}
	if note != "" {
		note = " · " + ansi.Truncate(note, width*11/20, "…")
	}
	name := strings.TrimRight(fit(p.Name, width-5-ansi.StringWidth(note)), " ")
	return fmt.Sprintf("%s %s %s", faint.Render(fmt.Sprintf("%2d", i+1)), mark, style.Render(name+note))
}

func (m *model) middle(rows int) []string {
	if m.showRoles {
		var lines []string
		for _, card := range m.frame.Roles {
			lines = append(lines, spread(bold.Render(card.Name), gold.Render(phrase.New("If banished: %s", card.IfBanished).String()), m.room()))
			lines = append(lines, wrap(lipgloss.NewStyle(), card.About, m.room())...)
		}
		return m.scrolled(lines, rows)
	}
	if !m.frame.Dark {
		return m.ask(rows)
	}
	var question []string
	if m.frame.Question.ID != "" {
		question = m.ask(max(rows-4, 2))
	}
	now := m.frame.Show
	lines := m.captions(lipgloss.NewStyle())
	spare := max(rows-len(question)-1-len(lines), 0)
	lines = slices.Concat(make([]string, spare/2), lines, make([]string, spare-spare/2))
	for i, line := range lines {
		lines[i] = lipgloss.PlaceHorizontal(m.room(), lipgloss.Center, line)
	}
	return slices.Concat(question, lines, []string{progress(now.Position, now.Timeline, now.Paused, m.room())})
}

// captions gives a reader the next line too, to take a breath before it.
func (m *model) captions(style lipgloss.Style) []string {
	now := m.frame.Show
	if now == nil {
		return nil
	}
	cue := now.Cue()
	lines := wrap(style, caption(cue), m.room())
	if now.Outlet == show.Prompter && m.frame.Dark && cue.Kind != narrator.Say {
		for _, next := range now.Timeline.Cues {
			if next.Kind == narrator.Say && next.Start > cue.Start {
				wait := math.Ceil(next.Start.Seconds() - now.Position)
				return append(lines, wrap(style, fmt.Sprintf("In %.0f s, read: %s", wait, next.Text), m.room())...)
			}
		}
	}
	return lines
}

// ask gives the choices their rows first, and the detail what is left.
func (m *model) ask(rows int) []string {
	lines := wrap(bold, m.frame.Question.Text.String(), m.room())
	var input, detail []string
	if in := m.frame.Question.Input; in != nil {
		m.input.SetWidth(max(m.room()-ansi.StringWidth(in.Label.String())-3, 1))
		input = []string{gold.Render(in.Label.String()+": ") + m.input.View()}
	}
	for _, text := range m.frame.Question.Detail {
		detail = append(detail, wrap(lipgloss.NewStyle(), text.String(), m.room())...)
	}
	choices := m.choices(max(rows-len(lines)-len(input)-min(len(detail), 3), 1))
	spare := rows - len(lines) - len(input) - len(choices)
	detail = m.scrolled(detail, spare)
	if spare > len(detail) {
		detail = append(detail, "")
	}
	if spare > len(detail) && !m.frame.Dark {
		lines = append([]string{""}, lines...)
	}
	return slices.Concat(lines, detail, input, choices)
}

func (m *model) scrolled(lines []string, rows int) []string {
	if len(lines) <= rows || rows < 2 {
		return lines[:max(min(len(lines), rows), 0)]
	}
	page := rows - 1
	pages := (len(lines) + page - 1) / page
	m.scroll = min(m.scroll, pages-1)
	shown := slices.Clone(lines[m.scroll*page : min((m.scroll+1)*page, len(lines))])
	return append(shown, faint.Render(fmt.Sprintf("page %d of %d: PgUp, PgDn", m.scroll+1, pages)))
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

func (m *model) choices(room int) []string {
	var cells []string
	for i, c := range m.frame.Question.Choices {
		pointer, label := "  ", words.Line(c.Label.String())
		if c.Current {
			label += " ✓"
		}
		if i == m.cursor {
			pointer, label = gold.Bold(true).Render("› "), gold.Bold(true).Render(label)
		}
		cells = append(cells, pointer+faint.Render(fit(c.Key, 2))+label)
	}
	rows, width := m.choiceRows(), m.room()
	if rows < len(cells) {
		width = (width - 2) / 2
	}
	lines := columns(cells, rows, width)
	if len(lines) <= room {
		return lines
	}
	first := min(max(m.cursor%rows-room/2, 0), len(lines)-room)
	return lines[first : first+room]
}

func (m *model) messages() []string {
	const most = 4
	lines := wrap(blood, m.problem, m.room())
	if m.waiting != nil {
		lines = append(lines, gold.Render("One moment…"))
	}
	for _, notice := range m.frame.Moderator.Notices {
		lines = append(lines, wrap(gold, "Note: "+notice, m.room())...)
	}
	if !m.frame.Dark {
		lines = append(lines, m.captions(italic)...)
	}
	return lines[:min(len(lines), most)]
}

func (m *model) keys() []string {
	var keys [][2]string
	add := func(key, does string) { keys = append(keys, [2]string{key, does}) }
	switch {
	case m.showRoles:
		add("any key", "back")
	case m.frame.Question.Input != nil:
		add("enter", "done")
		add("esc", "back")
		add("ctrl+c", "quit")
	default:
		if len(m.frame.Question.Choices) > 0 {
			add("↑↓ enter", "choose")
		}
		if len(m.frame.Moderator.Trail) > 0 {
			add("esc", "back")
		}
		for _, c := range m.frame.Moderator.Controls {
			add(c.Key, strings.ToLower(c.Label.String()))
		}
		if g := m.frame.Game; g != nil && g.Dealt {
			add("v", "secrets")
		}
		add("?", "roles")
		add("q", "quit")
	}
	lines := []string{""}
	for _, k := range keys {
		item := gold.Render(k[0]) + " " + faint.Render(k[1])
		if last := lines[len(lines)-1]; last != "" && ansi.StringWidth(last+item) > m.room() {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += item + "   "
	}
	return lines
}
