package plain

import (
	"cmp"
	"fmt"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

var queries = map[game.Verb]func(session.Frame) []string{
	host.Status:  Status,
	host.Secrets: Secrets,
	host.Roles: func(frame session.Frame) (lines []string) {
		for _, card := range frame.Roles {
			lines = append(lines, fmt.Sprintf("%s: %s If banished: %s.", card.Name, card.About, card.IfBanished))
		}
		return lines
	},
	host.Help: func(session.Frame) (lines []string) {
		for _, c := range host.Commands() {
			lines = append(lines, c.Usage+": "+c.Help)
		}
		var verbs []string
		for _, verb := range host.Queries {
			verbs = append(verbs, string(verb))
		}
		return append(lines, strings.Join(verbs, ", "),
			`A player is a name, its start or a seat number. Put "quotes" around a name with spaces.`)
	},
}

// news lists the players whose public state has changed.
func news(before, after session.Frame) (lines []string) {
	if before.Game == nil || after.Game == nil {
		return Status(after)
	}
	for i := range after.Game.Players {
		if now := seatLine(after, i); i < len(before.Game.Players) && now != seatLine(before, i) {
			lines = append(lines, now)
		}
	}
	return lines
}

func seatLine(frame session.Frame, i int) string {
	p := frame.Game.Players[i]
	line := fmt.Sprintf("%d. %s: %s", i+1, p.Name, cmp.Or(p.Fate, "alive"))
	if p.Card != nil {
		line += ", " + frame.Role(*p.Card).Name
	}
	return line
}

// Status describes the public table.
func Status(frame session.Frame) []string {
	if frame.Round == 0 {
		return nil
	}
	lines := []string{frame.Title.String()}
	if frame.Game != nil {
		for i := range frame.Game.Players {
			lines = append(lines, seatLine(frame, i))
		}
	}
	if frame.Timer != nil {
		lines = append(lines, "Timer: "+words.Clock(frame.Timer.Left))
	}
	return append(lines, frame.FaceDown().String())
}

// Secrets lists the face-down cards on the moderator's record.
func Secrets(frame session.Frame) []string {
	if frame.Game == nil || !frame.Game.Dealt {
		return []string{"No deal was entered."}
	}
	var lines []string
	for _, p := range frame.Game.Players {
		if p.Card == nil {
			lines = append(lines, p.Name+" holds: "+frame.Role(cmp.Or(p.Secret, "unknown")).Name)
		}
	}
	return lines
}
