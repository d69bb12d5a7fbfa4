package plain

import (
	"cmp"
	"fmt"
	"strings"

	"deceivers/internal/evening/host"
	"deceivers/internal/words"
)

var queries = map[string]func(host.Screen) []string{
	"status":  Status,
	"secrets": Secrets,
	"roles": func(screen host.Screen) (lines []string) {
		for _, card := range screen.Roles {
			lines = append(lines, fmt.Sprintf("%s: %s If banished: %s.", card.Name, card.About, card.IfBanish))
		}
		return lines
	},
	"help": func(host.Screen) (lines []string) {
		for _, c := range host.Commands() {
			lines = append(lines, c.Usage+": "+c.Help)
		}
		return append(lines, strings.Join(host.Queries, ", "),
			`A player is a name, its start or a seat number. Put "quotes" around a name with spaces.`)
	},
}

// news lists the players whose public state has changed.
func news(before, after host.Screen) (lines []string) {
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

func seatLine(screen host.Screen, i int) string {
	p := screen.Game.Players[i]
	line := fmt.Sprintf("%d. %s: %s", i+1, p.Name, cmp.Or(p.Fate, "alive"))
	if p.Card != nil {
		line += ", " + screen.Role(*p.Card).Name
	}
	return line
}

// Status describes the public table.
func Status(screen host.Screen) []string {
	if screen.Round == 0 {
		return nil
	}
	lines := []string{screen.Title}
	if screen.Game != nil {
		for i := range screen.Game.Players {
			lines = append(lines, seatLine(screen, i))
		}
	}
	if screen.Timer != nil {
		lines = append(lines, "Timer: "+words.Clock(screen.Timer.Left))
	}
	return append(lines, "Face down: "+screen.Unseen())
}

// Secrets lists the face-down cards on the moderator's record.
func Secrets(screen host.Screen) []string {
	if screen.Game == nil || !screen.Game.Dealt {
		return []string{"No deal was entered."}
	}
	var lines []string
	for _, p := range screen.Game.Players {
		if p.Card == nil {
			lines = append(lines, p.Name+" holds: "+screen.Role(cmp.Or(p.Secret, "unknown")).Name)
		}
	}
	return lines
}
