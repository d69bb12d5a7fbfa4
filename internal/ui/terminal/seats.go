package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"deceivers/internal/words"
)

// table shows who is in, who is out and as what, and the cards not accounted for.
func (m *model) table() []string {
	if m.frame.Round == 0 || m.frame.Question.Rows != nil {
		return nil
	}
	faceDown := m.faceDown()
	if m.frame.Game == nil {
		return append([]string{m.heads()}, faceDown...)
	}
	players := m.frame.Game.Players
	across := 2 + len(players)/13
	width := (m.room() - 2*(across-1)) / across
	var seats, notes []string
	for i, p := range players {
		seats = append(seats, m.seat(i, width))
		if p.Note != "" {
			notes = append(notes, wrap(italic, m.say("Note on %s: %s", p.Name, p.Note), m.room())...)
		}
	}
	rows := (len(seats) + across - 1) / across
	return slices.Concat(columns(seats, rows, width), notes, faceDown)
}

// faceDown gives way to the night's turns, which are shown only before any card is.
func (m *model) faceDown() []string {
	if m.frame.Question.Parts.Glance != nil {
		return nil
	}
	lines := wrap(faint, m.say("%s", m.frame.FaceDownWithCentre()), m.room())
	for _, line := range m.frame.Contested() {
		lines = append(lines, wrap(blood, m.say("%s", line), m.room())...)
	}
	return lines
}

func (m *model) seat(i, width int) string {
	const numberAndMark = 5
	p := m.frame.Game.Players[i]
	mark := gold.Render("●")
	style := normal
	if !p.Alive {
		mark = blood.Render("✗")
		style = faint
	}
	width -= numberAndMark
	note := ansi.Truncate(m.seatNote(i), width-min(ansi.StringWidth(p.Name), 10), "…")
	name := words.Shorten(m.frame.Game.Names(), width-ansi.StringWidth(note), ansi.StringWidth)[i]
	return fmt.Sprintf("%s %s %s", faint.Render(fmt.Sprintf("%2d", i+1)), mark, style.Render(name+note))
}

func (m *model) seatNote(seat int) string {
	p := m.frame.Game.Players[seat]
	var notes []string
	if marks := m.frame.Question.Parts.Marks; marks != nil && p.Alive {
		notes = append(notes, strings.Repeat("▮", marks[seat].Votes), marks[seat].Points.String())
	}
	notes = append(notes, m.frame.Seats[seat].Fate.String(), m.frame.Seats[seat].Claim.String())
	if p.Card != nil {
		notes = append(notes, m.frame.Role(*p.Card).Name)
	} else if p.Secret != "" {
		notes = append(notes, "("+m.frame.Role(p.Secret).Name+")")
	}
	var text strings.Builder
	for _, note := range notes {
		if note != "" {
			text.WriteString(" · " + note)
		}
	}
	return text.String()
}
