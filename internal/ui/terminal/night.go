package terminal

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"deceivers/internal/phrase/languages"
	"deceivers/internal/sound/player"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Playing is a timeline that a player has started.
type Playing struct {
	Timeline narrator.Timeline
	Playback *player.Playback
	Menus    languages.Menus
}

func (p Playing) cue() narrator.Cue {
	at, _ := p.Playback.Position()
	return p.Timeline.At(narrator.SamplesIn(at))
}

// Caption prints each line as it is spoken, until the end.
func (p Playing) Caption(ctx context.Context, w io.Writer) error {
	var said narrator.Cue
	for ticks := time.Tick(200 * time.Millisecond); ; {
		select {
		case <-p.Playback.Done():
			return p.Playback.Wait()
		case <-ctx.Done():
			return ctx.Err()
		case <-ticks:
			if cue := p.cue(); cue != said && cue.Kind == narrator.Say {
				said = cue
				fmt.Fprintf(w, "%s  %s\n", words.Clock(cue.Start.Seconds()), cue.Text)
			}
		}
	}
}

// Show draws captions and progress until the end. Space pauses, and Ctrl-C stops.
func (p Playing) Show(ctx context.Context) error {
	m := &nightModel{Playing: p, width: 80}
	_, err := tea.NewProgram(m, tea.WithContext(ctx), tea.WithFPS(10), tea.WithoutSignalHandler()).Run()
	return cmp.Or(ctx.Err(), m.err, err)
}

type nightModel struct {
	Playing
	width int
	err   error
}

type doneMsg struct{ err error }

func (m *nightModel) Init() tea.Cmd {
	return tea.Batch(tick(), func() tea.Msg { return doneMsg{m.Playback.Wait()} })
}

func (m *nightModel) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tickMsg:
		return m, tick()
	case doneMsg:
		m.err = msg.err
		return m, tea.Quit
	case tea.WindowSizeMsg:
		m.width = max(min(msg.Width, widest), 20)
	case tea.KeyPressMsg:
		switch msg.String() {
		case "space":
			_, paused := m.Playback.Position()
			m.Playback.Pause(!paused)
		case "ctrl+c", "q":
			m.Playback.Stop()
		}
	}
	return m, nil
}

func (m *nightModel) View() tea.View {
	at, paused := m.Playback.Position()
	lines := wrap(normal, caption(m.cue(), m.Menus), m.width-1)
	lines = append(lines, make([]string, max(2-len(lines), 0))...)
	lines = append(
		lines,
		faint.Render(progress(at.Seconds(), m.Timeline, paused, m.width-1, m.Menus)),
		faint.Render(m.Menus.Say("space pause   ctrl+c stop")),
		"",
	)
	return tea.NewView(strings.Join(lines, "\n"))
}

// PrintScript writes a timeline for a person to read aloud.
func PrintScript(w io.Writer, tl narrator.Timeline) {
	for _, cue := range tl.Script() {
		text := cue.Text
		switch cue.Kind {
		case narrator.Act:
			text = fmt.Sprintf("[%s: %.3g s to act]", cmp.Or(cue.Role, "everyone"), cue.Length.Seconds())
		case narrator.Pause:
			text = fmt.Sprintf("[wait %.3g s]", cue.Length.Seconds())
		case narrator.Sound:
			text = "[" + cue.ID + "]"
		case narrator.Say:
		}
		fmt.Fprintf(w, "%s  %s\n", words.Clock(cue.Start.Seconds()), text)
	}
	fmt.Fprintf(w, "%s  [end]\n", words.Clock(tl.Length.Seconds()))
}
