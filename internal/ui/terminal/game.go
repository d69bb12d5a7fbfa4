// Package terminal is the full-screen front end, and the display of a single night.
package terminal

import (
	"cmp"
	"context"
	"time"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/screen"
	"deceivers/internal/ui/session"
)

// Run shows the host's screen until the moderator quits.
func Run(ctx context.Context, h *host.Host) error {
	changes, stop := h.Watch(host.Captioner)
	defer stop()
	m := newModel(h)
	m.changes = changes
	_, err := tea.NewProgram(m, tea.WithContext(ctx)).Run()
	return err
}

type model struct {
	session       *session.Session
	changes       <-chan struct{} // of the host
	width, height int

	frame   session.Frame
	asOf    time.Time // that the frame's clocks are right for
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

func (m *model) menus() languages.Menus { return languages.For(m.frame.Menus) }

func (m *model) say(format phrase.Format, args ...any) string { return m.menus().Say(format, args...) }

type (
	tickMsg   struct{} // the clocks move on
	changeMsg struct{} // the host has a new frame
)

func tick() tea.Cmd {
	return tea.Tick(100*time.Millisecond, func(time.Time) tea.Msg { return tickMsg{} })
}

func (m *model) nextChange() tea.Msg {
	<-m.changes
	return changeMsg{}
}

func (m *model) Init() tea.Cmd { return tea.Batch(tick(), m.nextChange) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case changeMsg:
		m.refresh()
		return m, m.nextChange
	case tickMsg:
		m.moveClocks()
		return m, tea.Batch(tick(), m.catchUp())
	case tea.WindowSizeMsg:
		m.width = msg.Width
		m.height = msg.Height
	case tea.PasteMsg:
		return m, m.pasted(msg)
	case tea.KeyPressMsg:
		return m, m.press(msg)
	case noClipboard:
		m.problem = m.say("the clipboard cannot be read: use the terminal's own Paste")
	default:
		return m, m.edit(msg)
	}
	return m, nil
}

// moveClocks goes by the wall clock, as the timer does, since the other one stops while a laptop sleeps.
func (m *model) moveClocks() {
	now := time.Now().Round(0)
	m.frame = m.frame.After(now.Sub(m.asOf))
	m.asOf = now
}

func (m *model) refresh() {
	was := m.frame
	pointed := m.pointed()
	m.frame = m.session.Frame()
	if m.frame.Moderator.Reopen {
		m.tell(session.Tap{Tap: screen.Tap{Reopen: true}})
		m.frame = m.session.Frame()
	}
	m.asOf = time.Now().Round(0)
	if m.frame.Dark && !was.Dark {
		m.showRoles = false
	}
	if m.frame.Moderator.Asking == was.Moderator.Asking {
		m.keepPointing(pointed)
		return
	}
	m.point()
	m.scroll = 0
	m.input.Reset()
	if input := m.frame.Question.Input(); input != nil {
		m.input.SetValue(marked.Replace(cmp.Or(m.frame.Moderator.Typed, input.Value)))
	}
}

// tell sends a tap that the moderator did not make. A stale one is of no more use.
func (m *model) tell(t session.Tap) {
	t.Stamp = m.frame.Moderator.Stamp
	_ = m.session.Tap(t)
}

func (m *model) choose(c menu.Choice) {
	if !c.Disabled {
		m.tap(session.Tap{Tap: screen.Tap{Choice: c.ID}})
	}
}

// tap waits only a moment, so that the screen goes on drawing while a pack is decoded.
func (m *model) tap(t session.Tap) {
	const moment = 200 * time.Millisecond
	t.Stamp = m.frame.Moderator.Stamp
	m.entering = t.Choice == "" && t.Text != ""
	answer := make(chan error, 1)
	go func() { answer <- m.session.Tap(t) }()
	m.waiting = answer
	m.await(moment)
}

func (m *model) await(patience time.Duration) {
	select {
	case err := <-m.waiting:
		m.answered(err)
	case <-time.After(patience):
	}
}

func (m *model) answered(err error) {
	m.waiting = nil
	m.refresh()
	if err != nil {
		m.problem = m.menus().Explain(err)
	} else if m.entering {
		m.input.Reset()
		m.point()
	} else if input := m.frame.Question.Input(); input != nil && m.input.Value() != input.Value {
		m.keepTyped()
	}
}

// catchUp takes a slow command's answer, and then the keys that were pressed meanwhile.
func (m *model) catchUp() tea.Cmd {
	if m.waiting != nil {
		m.await(time.Millisecond)
	}
	for m.waiting == nil && len(m.typed) > 0 {
		if m.problem != "" { // they were meant for a screen that never came
			m.typed = nil
			break
		}
		key := m.typed[0]
		m.typed = m.typed[1:]
		if cmd := m.press(key); cmd != nil {
			return cmd
		}
	}
	return nil
}
