package terminal

import (
	"math"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"deceivers/internal/evening/menu"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// This file has what a page would picture.

// picture draws the moment above its question, or nothing if that would take more than so many lines.
func (m *model) picture(most int) []string {
	var lines []string
	switch f := m.frame; {
	case f.Screen == session.DiscussionScreen:
		lines = m.largeClock()
	case f.Question.ID == menu.Cheer:
		lines = m.banner()
	case f.Screen == session.CardScreen && f.Turned != nil:
		lines = m.turnedCard()
		if len(lines) > most || f.Question.ID == menu.Card ||
			f.Question.ID == menu.VictimsCard { // which is another card
			return wrap(gold, m.say("%s: %s. %s", f.Turned.Whose, f.Turned.Name, f.Turned.Means), m.room())
		}
	}
	if len(lines) > most {
		return nil
	}
	return m.centred(lines)
}

func (m *model) centred(lines []string) []string {
	for i, line := range lines {
		lines[i] = lipgloss.PlaceHorizontal(m.room(), lipgloss.Center, line)
	}
	return lines
}

// figures are three lines high, in the order of figureNames.
var figures = [3][]string{
	{"█▀█", "▀█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█", "▄"},
	{"█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█", "▄"},
	{"▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", " "},
}

const figureNames = "0123456789:"

func (m *model) largeClock() (lines []string) {
	var seconds float64
	if m.frame.Timer != nil {
		seconds = math.Ceil(m.frame.Timer.Left)
	} else if m.frame.Talked != nil {
		seconds = math.Floor(*m.frame.Talked)
	}
	for _, row := range figures {
		var cells []string
		for _, name := range words.Clock(seconds) {
			cells = append(cells, row[strings.IndexRune(figureNames, name)])
		}
		lines = append(lines, gold.Render(strings.Join(cells, " ")))
	}
	return lines
}

var framed = lipgloss.NewStyle().BorderForeground(lipgloss.Yellow).Padding(0, 3).Align(lipgloss.Center)

func (m *model) boxed(border lipgloss.Border, texts ...[]string) []string {
	return strings.Split(framed.Border(border).Render(strings.Join(slices.Concat(texts...), "\n")), "\n")
}

func (m *model) turnedCard() []string {
	card := m.frame.Turned
	width := m.room() - 8
	return m.boxed(
		lipgloss.RoundedBorder(),
		wrap(lit, m.say("%s: %s", card.Whose, strings.ToUpper(card.Name)), width),
		wrap(normal, card.Means.String(), width),
	)
}

func (m *model) banner() []string {
	victory := strings.ToUpper(m.frame.Question.Text.String())
	return m.boxed(lipgloss.DoubleBorder(), []string{""}, wrap(lit, victory, m.room()-8), []string{""})
}

// turn names the role that is awake, with what it may do and its time running out.
func (m *model) turn() []string {
	now := m.frame.Show
	cue := now.Cue()
	if cue.Kind != narrator.Act || cue.Role == "" {
		return nil
	}
	role := m.frame.Role(cue.Role)
	width := min(m.room(), 30)
	left := min(max((cue.End().Seconds()-now.Position)/cue.Length.Seconds(), 0), 1)
	filled := int(math.Ceil(left * float64(width)))
	return slices.Concat(
		wrap(normal, strings.ToUpper(role.Name), m.room()),
		wrap(normal, role.Reminder.String(), m.room()),
		[]string{strings.Repeat("▮", filled) + strings.Repeat("·", width-filled)},
	)
}

// touch tells a helper when to tap a shoulder.
func (m *model) touch() []string {
	if m.frame.Show == nil {
		return nil
	}
	t := m.frame.Show.Touch(m.frame.Touches)
	if t == nil {
		return nil
	}
	return wrap(lit, "▶ "+m.say("%s (%s)", t.Helper, t.Means), m.room())
}

// heads stands for the seats, in a game without names.
func (m *model) heads() string {
	count := m.frame.Heads
	out := count.Players - count.Alive
	return gold.Render(
		strings.Repeat("● ", count.Alive),
	) + blood.Render(
		strings.Repeat("✗ ", out),
	) + count.Text.String()
}
