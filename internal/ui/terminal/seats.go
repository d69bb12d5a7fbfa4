package terminal

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/words"
)

// table shows who is in, who is out and as what, and the cards not accounted for.
func (m *model) table() []string {
	if m.frame.Round == 0 || m.frame.Question.Rows != nil {
		return nil
	}
	var lines []string
	if g := m.frame.Game; g != nil {
		across := 2 + len(g.Players)/13
		width := (m.room() - 2*(across-1)) / across
		var seats []string
		for i, p := range g.Players {
			mark := gold.Render("●")
			style := lipgloss.NewStyle()
			if !p.Alive {
				mark = blood.Render("✗")
				style = faint
			}
			note := ansi.Truncate(m.seatNote(i), width-5-min(ansi.StringWidth(p.Name), 10), "…")
			name := words.Shorten(g.Names(), width-5-ansi.StringWidth(note), ansi.StringWidth)[i]
			seats = append(
				seats,
				fmt.Sprintf("%s %s %s", faint.Render(fmt.Sprintf("%2d", i+1)), mark, style.Render(name+note)),
			)
		}
		lines = columns(seats, (len(seats)+across-1)/across, width)
		for _, p := range g.Players {
			if p.Note != "" {
				lines = append(lines, wrap(italic, m.say("Note on %s: %s", p.Name, p.Note), m.room())...)
			}
		}
	}
	return append(lines, wrap(faint, m.say("%s", m.frame.FaceDown()), m.room())...)
}

func (m *model) seatNote(seat int) string {
	p := m.frame.Game.Players[seat]
	notes := []string{""}
	if marks := m.frame.Question.Marks; marks != nil && p.Alive {
		notes = append(notes, strings.Repeat("▮", marks[seat].Votes), marks[seat].Points.String())
	}
	notes = append(notes, m.frame.Seats[seat].Fate.String())
	if p.Card != nil {
		notes = append(notes, m.frame.Role(*p.Card).Name)
	} else if p.Secret != "" {
		notes = append(notes, "("+m.frame.Role(p.Secret).Name+")")
	}
	return strings.Join(
		append(notes[:1], slices.DeleteFunc(notes[1:], func(note string) bool { return note == "" })...),
		" · ",
	)
}
