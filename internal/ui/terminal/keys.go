package terminal

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	key := msg.String()
	q := m.frame.Question
	if len(key) == 1 {
		key = strings.ToLower(key) // caps lock
	}
	m.problem = ""
	switch {
	case key == "ctrl+c", key == "q" && q.Input() == nil && m.waiting == nil:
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
	case key == "esc", key == "backspace" && q.Input() == nil:
		m.tap(session.Tap{Tap: screen.Tap{Back: true}})
	case key == "enter" && q.Input() != nil && words.Tidy(m.input.Value()) != "":
		m.tap(session.Tap{Tap: screen.Tap{Text: m.text()}})
	case key == "enter":
		m.choose(m.pointed())
	case slices.Contains(cursorKeys, key) && m.canMove(key):
		m.move(key)
	case key == "ctrl+v" && q.Input() != nil:
		return paste
	case q.Input() != nil:
		return m.edit(msg)
	case key == "?":
		m.showRoles = true
		m.scroll = 0
	case key == "c" && q.Parts.ToCopy() != "":
		return tea.SetClipboard(q.Parts.ToCopy())
	case key == "v":
		m.tap(session.Tap{Peek: true})
	default:
		offered := slices.Concat(q.Choices, m.frame.Moderator.Controls.All())
		if i := slices.IndexFunc(offered, func(c menu.Choice) bool { return c.Key == key }); i >= 0 {
			m.choose(offered[i])
		}
	}
	return nil
}

// The input has one line, so it shows a pasted list's rows and columns as marks.
var (
	marked   = strings.NewReplacer("\r\n", "⏎", "\r", "⏎", "\n", "⏎", "\t", "⇥")
	unmarked = strings.NewReplacer("⏎", "\n", "⇥", "\t")
)

// text is what the input has, as it was typed or pasted.
func (m *model) text() string { return unmarked.Replace(m.input.Value()) }

func (m *model) pasted(msg tea.PasteMsg) tea.Cmd {
	input := m.frame.Question.Input()
	if input == nil {
		return nil
	}
	if input.Kind == screen.ListField {
		msg.Content = marked.Replace(strings.Trim(msg.Content, "\r\n"))
	}
	return m.edit(msg)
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
	before := m.input.Value()
	m.input, cmd = m.input.Update(msg)
	if m.input.Value() != before {
		m.keepTyped()
	}
	return cmd
}

func (m *model) keepTyped() { m.tell(session.Tap{Typing: new(m.text())}) }

// A hint says what a key does.
type hint struct{ key, does string }

// hints lists the keys that do something now.
func (m *model) hints() []hint {
	q := m.frame.Question
	if m.showRoles {
		return []hint{{m.say("any key"), m.say("back")}}
	}
	if q.Input() != nil {
		return m.typingHints()
	}
	var hints []hint
	if q.Rows != nil {
		hints = append(hints, hint{"↑↓←→ enter", m.say("choose")})
	} else if q.Choices != nil {
		hints = append(hints, hint{"↑↓ enter", m.say("choose")})
	}
	if len(m.frame.Moderator.Trail) > 0 {
		hints = append(hints, hint{"esc", m.say("back")})
	}
	for _, c := range m.frame.Moderator.Controls.All() {
		key := strings.Replace(c.Key, "space", m.say("space"), 1)
		if !c.Disabled {
			hints = append(hints, hint{key, strings.ToLower(c.Label.String())})
		}
	}
	if q.Parts.ToCopy() != "" {
		hints = append(hints, hint{"c", m.say("copy")})
	}
	if m.frame.Moderator.Secretive {
		hints = append(hints, hint{"v", m.say("secrets")})
	}
	return append(hints, hint{"?", m.say("roles")}, hint{"q", m.say("quit")})
}

func (m *model) typingHints() (hints []hint) {
	if m.frame.Question.Rows != nil {
		hints = append(hints, hint{"↑↓←→", m.say("edit")})
	}
	enter := m.say("done")
	if c := m.pointed(); !c.Disabled && m.input.Value() == "" {
		enter = c.Label.String()
	}
	return append(hints, hint{"enter", enter}, hint{"esc", m.say("back")}, hint{"ctrl+c", m.say("quit")})
}
