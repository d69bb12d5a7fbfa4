// Package terminal is the full-screen front end, and the display of a single night.
package terminal

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

// Run shows the host's screen until the moderator quits.
func Run(ctx context.Context, h *host.Host) error {
	_, err := tea.NewProgram(newModel(h), tea.WithContext(ctx)).Run()
	return err
}

type model struct {
	session       *session.Session
	width, height int

	frame   session.Frame
	action  int
	cursor  int
	scroll  int // of the question's detail, or of the role reference
	input   textinput.Model
	problem string

	showRoles bool
	waiting   chan error        // for a slow command
	entering  bool              // it is the input's text
	typed     []tea.KeyPressMsg // meanwhile
}

func newModel(h *host.Host) *model {
	m := &model{
		session: session.NewGroup(h).Session("terminal"),
		frame:   session.Frame{Moderator: &session.Private{}},
		cursor:  -1,
		width:   80,
		height:  24,
		input:   textinput.New(),
	}
	m.input.Prompt = ""
	m.input.CharLimit = 2000
	m.input.Focus()
	m.refresh()
	return m
}

func (m *model) say(format phrase.Format, args ...any) string {
	return m.frame.Menus.Say(format, args...)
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
		return m, tea.Batch(tick(), m.catchUp())
	case tea.WindowSizeMsg:
		m.width = msg.Width
		m.height = msg.Height
	case tea.PasteMsg:
		if m.frame.Question.Input != nil { // a pasted list has a name a line
			msg.Content = strings.NewReplacer("\r\n", ",", "\r", ",", "\n", ",").Replace(strings.TrimSpace(msg.Content))
			return m, m.edit(msg)
		}
	case tea.KeyPressMsg:
		return m, m.press(msg)
	case noClipboard:
		m.problem = m.say("the clipboard cannot be read: use the terminal's own Paste")
	default:
		return m, m.edit(msg)
	}
	return m, nil
}

type noClipboard struct{}

// paste makes Ctrl-V the same as the terminal's own Paste. The input alone would run a list's lines together.
func paste() tea.Msg {
	content := textinput.Paste()
	if _, failed := content.(error); failed {
		return noClipboard{}
	}
	return tea.PasteMsg{Content: fmt.Sprint(content)}
}

func (m *model) edit(msg tea.Msg) (cmd tea.Cmd) {
	m.input, cmd = m.input.Update(msg)
	return cmd
}

func (m *model) refresh() {
	was := m.frame
	pointed := m.pointed()
	m.frame = m.session.Frame()
	if m.frame.Dark && !was.Dark {
		m.showRoles = false
	}
	q := m.frame.Question
	if m.frame.Moderator.Asking == was.Moderator.Asking {
		m.keepPointing(pointed)
		return
	}
	m.point()
	m.scroll = 0
	m.input.Reset()
	if q.Input != nil {
		m.input.SetValue(q.Input.Value)
	}
}

// tap waits only a moment, so that the screen goes on drawing while a pack is decoded.
func (m *model) tap(t session.Tap) {
	const moment = 200 * time.Millisecond
	t.Stamp = m.frame.Moderator.Stamp
	m.entering = t.Command == "" && t.Text != ""
	answer := make(chan error, 1)
	go func() { answer <- m.session.Tap(t) }()
	m.waiting = answer
	m.await(moment)
}

func (m *model) await(patience time.Duration) {
	select {
	case err := <-m.waiting:
		m.waiting = nil
		if err != nil {
			m.problem = m.frame.Menus.Explain(err)
		}
		m.refresh()
		if err == nil && m.entering {
			m.input.Reset()
			m.point()
		}
	case <-time.After(patience):
	}
}

// catchUp takes a slow command's answer, and then the keys that were pressed meanwhile.
func (m *model) catchUp() tea.Cmd {
	if m.waiting != nil {
		m.await(time.Millisecond)
	}
	for m.waiting == nil && len(m.typed) > 0 {
		key := m.typed[0]
		m.typed = m.typed[1:]
		if m.problem != "" { // they were meant for a screen that never came
			m.typed = nil
		} else if cmd := m.press(key); cmd != nil {
			return cmd
		}
	}
	return nil
}

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	key := msg.String()
	q := m.frame.Question
	if len(key) == 1 {
		key = strings.ToLower(key) // caps lock
	}
	m.problem = ""
	switch {
	case key == "ctrl+c", key == "q" && q.Input == nil && m.waiting == nil:
		return tea.Quit
	case m.waiting != nil:
		m.typed = append(m.typed, msg)
	case key == "pgdown", key == "down" && m.showRoles:
		m.scroll++
	case key == "pgup", key == "up" && m.showRoles:
		m.scroll = max(m.scroll-1, 0)
	case m.showRoles:
		m.showRoles = false
		m.scroll = 0
	case key == "esc", key == "backspace" && q.Input == nil:
		m.tap(session.Tap{Back: true})
	case key == "enter" && q.Input != nil && words.Tidy(m.input.Value()) != "":
		m.tap(session.Tap{Text: m.input.Value()})
	case key == "enter":
		m.choose(m.pointed())
	case m.move(key):
	case key == "ctrl+v" && q.Input != nil:
		return paste
	case q.Input != nil:
		return m.edit(msg)
	case key == "?":
		m.showRoles = true
		m.scroll = 0
	case key == "v":
		m.tap(session.Tap{Peek: true})
	default:
		offered := slices.Concat(q.Choices, m.frame.Moderator.Controls)
		if i := slices.IndexFunc(offered, func(c menu.Choice) bool { return c.Key == key }); i >= 0 {
			m.choose(offered[i])
		}
	}
	return nil
}

func (m *model) choose(c menu.Choice) {
	if c.Command != "" {
		m.tap(session.Tap{Command: c.Command})
	}
}
