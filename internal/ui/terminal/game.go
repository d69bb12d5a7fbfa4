// Package terminal is the full-screen front end, and the display of a single night.
package terminal

import (
	"context"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"deceivers/internal/evening/host"
	"deceivers/internal/words"
)

// Run shows the host's screen until the moderator quits.
func Run(ctx context.Context, h *host.Host) error {
	_, err := tea.NewProgram(newModel(h), tea.WithContext(ctx)).Run()
	return err
}

type model struct {
	host          *host.Host
	width, height int

	screen   host.Screen
	question host.Question
	trail    []string // unfinished commands, the current one last
	cursor   int
	scroll   int // of the question's detail, or of the role reference
	input    textinput.Model
	problem  string

	showRoles, showSecrets bool
}

func newModel(h *host.Host) *model {
	m := &model{host: h, width: 80, height: 24, input: textinput.New()}
	m.input.Prompt, m.input.CharLimit = "", 800
	m.input.Focus()
	m.refresh()
	return m
}

type tickMsg struct{}

func tick() tea.Cmd {
	return tea.Tick(100*time.Millisecond, func(time.Time) tea.Msg { return tickMsg{} })
}

func (m *model) Init() tea.Cmd { return tick() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tickMsg:
		m.refresh()
		return m, tick()
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.PasteMsg:
		if m.question.Input != nil { // a pasted list has a name a line
			msg.Content = strings.NewReplacer("\r\n", ",", "\r", ",", "\n", ",").Replace(strings.TrimSpace(msg.Content))
			m.input, _ = m.input.Update(msg)
		}
	case tea.KeyPressMsg:
		return m, m.press(msg)
	}
	return m, nil
}

// refresh takes the host's screen. An open menu's question is kept, since only
// this model can change what it asks.
func (m *model) refresh() {
	wasDark := m.screen.Dark
	m.screen = m.host.Screen(host.Moderator)
	if m.screen.Dark && !wasDark {
		m.showRoles = false
	}
	if len(m.trail) == 0 && m.screen.Question.Text != m.question.Text {
		m.pose(m.screen.Question)
	}
}

func (m *model) pose(q host.Question) {
	m.question, m.cursor, m.scroll = q, q.Selected, 0
	m.input.Reset()
	if q.Input != nil {
		m.input.SetValue(q.Input.Value)
	}
}

// walk moves to another trail of unfinished commands, if the host has a question for it.
func (m *model) walk(trail []string) {
	m.refresh()
	q := m.screen.Question
	if len(trail) > 0 {
		var err error
		if q, err = m.host.Ask(trail[len(trail)-1]); err != nil {
			m.problem = err.Error()
			return
		}
	}
	m.trail = trail
	m.pose(q)
}

func (m *model) back() { m.walk(m.trail[:max(len(m.trail)-1, 0)]) }

func (m *model) choose(c host.Choice) {
	if c.More {
		m.walk(append(slices.Clone(m.trail), c.Command))
		return
	}
	if _, err := m.host.Do(c.Command); err != nil {
		m.problem = err.Error()
		return
	}
	m.showSecrets = false
	if c.Back {
		m.back()
	} else {
		m.walk(nil)
	}
}

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	key, choices := msg.String(), m.question.Choices
	if len(key) == 1 {
		key = strings.ToLower(key) // caps lock
	}
	m.problem = ""
	switch {
	case key == "ctrl+c", key == "q" && m.question.Input == nil:
		return tea.Quit
	case key == "pgdown", key == "down" && m.showRoles:
		m.scroll++
	case key == "pgup", key == "up" && m.showRoles:
		m.scroll = max(m.scroll-1, 0)
	case m.showRoles:
		m.showRoles, m.scroll = false, 0
	case key == "esc", key == "backspace" && m.input.Value() == "":
		m.back()
	case key == "enter" && m.question.Input != nil && words.Tidy(m.input.Value()) != "":
		m.choose(m.question.Input.Answer(m.input.Value()))
	case key == "enter":
		if len(choices) > 0 {
			m.choose(choices[m.cursor])
		}
	case m.question.Input != nil:
		m.input, _ = m.input.Update(msg)
	case key == "?":
		m.showRoles, m.scroll = true, 0
	case key == "v":
		m.showSecrets = !m.showSecrets
	default:
		m.move(key)
		offered := slices.Concat(choices, m.controls())
		if i := slices.IndexFunc(offered, func(c host.Choice) bool { return c.Key == key }); i >= 0 {
			m.choose(offered[i])
		}
	}
	return nil
}

// controls are put away while a menu is open, except at night.
func (m *model) controls() []host.Choice {
	if len(m.trail) > 0 && !m.screen.Dark {
		return nil
	}
	return m.screen.Controls
}

func (m *model) move(key string) {
	n := len(m.question.Choices)
	if n == 0 {
		return
	}
	switch rows := m.choiceRows(); key {
	case "down", "tab":
		m.cursor = (m.cursor + 1) % n
	case "up", "shift+tab":
		m.cursor = (m.cursor + n - 1) % n
	case "right":
		if rows < n && m.cursor < rows {
			m.cursor = min(m.cursor+rows, n-1)
		}
	case "left":
		if m.cursor >= rows {
			m.cursor -= rows
		}
	}
}
