package terminal

import (
	"cmp"
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/phrase/languages"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// The terminal's own palette suits both light and dark themes. No meaning rests on colour alone.
var (
	normal = lipgloss.NewStyle()
	gold   = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
	blood  = lipgloss.NewStyle().Foreground(lipgloss.Red)
	faint  = lipgloss.NewStyle().Faint(true)
	bold   = lipgloss.NewStyle().Bold(true)
	italic = lipgloss.NewStyle().Italic(true)
)

// Terminals disagree on how wide joined emoji are, so they are drawn apart.
var emojiJoiner = regexp.MustCompile(`([\p{So}\p{Sk}])[\x{fe0f}\x{200d}]+`)

// fit cuts or pads text to exactly so many columns.
func fit(text string, width int) string {
	text = emojiJoiner.ReplaceAllString(text, "$1")
	text = ansi.Truncate(text, max(width, 0), "…")
	return text + strings.Repeat(" ", max(width-ansi.StringWidth(text), 0))
}

// spread puts one text at each end of a line.
func spread(left, right string, width int) string {
	return fit(left, width-ansi.StringWidth(right)-1) + " " + right
}

func wrap(style lipgloss.Style, text string, width int) []string {
	if text == "" {
		return nil
	}
	lines := strings.Split(ansi.Wrap(words.Safe(text), max(width, 1), ""), "\n")
	for i, line := range lines {
		lines[i] = style.Render(line)
	}
	return lines
}

// columns lays cells out downward, then across.
func columns(cells []string, rows, cellWidth int) []string {
	lines := make([]string, min(rows, len(cells)))
	for i, cell := range cells {
		if i >= rows {
			lines[i%rows] += "  "
		}
		lines[i%rows] += fit(cell, cellWidth)
	}
	return lines
}

func progress(at float64, tl narrator.Timeline, paused bool, width int, menus languages.Menus) string {
	total := tl.Length.Seconds()
	clock := " " + words.Clock(min(at, total)) + " / " + words.Clock(total)
	if paused {
		clock += "  " + menus.Say("paused")
	}
	room := max(width-ansi.StringWidth(clock), 0)
	done := min(int(float64(room)*at/total), room)
	return strings.Repeat("━", done) + strings.Repeat("┄", room-done) + clock
}

// caption is what to show for a cue.
func caption(cue narrator.Cue, menus languages.Menus) string {
	if cue.Kind == narrator.Act {
		return menus.Say("( time to act )")
	}
	return cmp.Or(cue.Caption, cue.Text)
}
