package plain

import (
	"cmp"
	"fmt"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

var queries = map[game.Verb]func(host.Snapshot) []string{
	host.Status:  func(s host.Snapshot) []string { return Status(session.Public(s)) },
	host.Secrets: func(s host.Snapshot) []string { return Secrets(session.Moderator(s)) },
	host.Roles: func(s host.Snapshot) (lines []string) {
		for _, card := range session.Public(s).Roles {
			lines = append(lines, fmt.Sprintf("%s: %s If banished: %s.", card.Name, card.Explained, card.IfBanished))
		}
		return lines
	},
	host.Score: ofGame(func(s host.Snapshot) []phrase.Phrase { return menu.Standings(s.Game) }),
	host.Turns: func(s host.Snapshot) []string {
		return append(phrase.Strings(menu.SheetLines(s.Stage)), "As text: "+s.Stage.SheetText())
	},
	host.Votes: ofGame(menu.EarlierVotes),
	host.Games: func(s host.Snapshot) (lines []string) {
		if s.Game != nil {
			return []string{"Past games are listed in the lobby."}
		}
		for i, g := range s.Past {
			lines = append(lines, fmt.Sprintf("%d. %s", i+1, menu.PastGame(g)))
			lines = append(lines, phrase.Strings(menu.Story(g))...)
		}
		return lines
	},
	host.Help: func(host.Snapshot) (lines []string) {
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

func ofGame(look func(host.Snapshot) []phrase.Phrase) func(host.Snapshot) []string {
	return func(s host.Snapshot) []string {
		if s.Game == nil {
			return []string{"No game is open."}
		}
		return phrase.Strings(look(s))
	}
}

// news lists the players whose public state has changed.
func news(before, after session.Frame) (lines []string) {
	if before.Game == nil || after.Game == nil || len(before.Game.Players) != len(after.Game.Players) {
		return Status(after)
	}
	for i := range after.Game.Players {
		if now := seatLine(after, i); now != seatLine(before, i) {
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
func Secrets(frame session.Frame) (lines []string) {
	if frame.Game == nil {
		return []string{"No deal was entered."}
	}
	if !frame.Game.Dealt {
		lines = []string{"No deal was entered."}
	} else if frame.Game.Disproved {
		lines = []string{"A real card has shown this record to be wrong."}
	}
	for _, p := range frame.Game.Players {
		if p.Card == nil && frame.Game.Dealt {
			lines = append(lines, p.Name+" holds: "+frame.Role(cmp.Or(p.Secret, "unknown")).Name)
		}
		if p.Note != "" {
			lines = append(lines, fmt.Sprintf("Note on %s: %s", p.Name, p.Note))
		}
	}
	return lines
}
