package plain

import (
	"cmp"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

var say = phrase.New

var queries = map[game.Verb]func(host.Snapshot) []phrase.Phrase{
	host.Status:  func(s host.Snapshot) []phrase.Phrase { return Status(session.Public(s)) },
	host.Secrets: func(s host.Snapshot) []phrase.Phrase { return Secrets(session.Moderator(s)) },
	host.Roles: func(s host.Snapshot) (lines []phrase.Phrase) {
		for _, card := range session.Public(s).Roles {
			lines = append(lines, say("%s: %s If banished: %s.", card.Name, card.Explained, card.IfBanished))
		}
		return lines
	},
	host.Score: ofGame(func(s host.Snapshot) []phrase.Phrase { return menu.Standings(s.Game) }),
	host.Turns: func(s host.Snapshot) []phrase.Phrase {
		return append(menu.SheetLines(s.Stage), say("As text: %s", s.Stage.SheetText()))
	},
	host.Votes: ofGame(menu.EarlierVotes),
	host.Games: func(s host.Snapshot) (lines []phrase.Phrase) {
		if s.Game != nil {
			return []phrase.Phrase{say("Past games are listed in the lobby.")}
		}
		for i, g := range s.Past {
			lines = append(append(lines, say("%d. %s", i+1, menu.PastGame(g))), menu.Story(g)...)
		}
		return lines
	},
	host.Help: func(host.Snapshot) (lines []phrase.Phrase) {
		for _, c := range host.Commands() {
			lines = append(lines, say("%s: %s", c.Usage, c.Help))
		}
		return append(lines, say("%s", phrase.Commas(host.Queries)),
			say(`A player is a name, its start or a seat number. Put "quotes" around a name with spaces.`))
	},
}

func ofGame(look func(host.Snapshot) []phrase.Phrase) func(host.Snapshot) []phrase.Phrase {
	return func(s host.Snapshot) []phrase.Phrase {
		if s.Game == nil {
			return []phrase.Phrase{say("No game is open.")}
		}
		return look(s)
	}
}

// news lists the players whose public state has changed.
func news(before, after session.Frame) (lines []phrase.Phrase) {
	if before.Game == nil || after.Game == nil || len(before.Game.Players) != len(after.Game.Players) {
		return Status(after)
	}
	for i := range after.Game.Players {
		if now := seatLine(after, i); now.String() != seatLine(before, i).String() {
			lines = append(lines, now)
		}
	}
	return lines
}

func seatLine(frame session.Frame, i int) phrase.Phrase {
	p := frame.Game.Players[i]
	fate := say("alive")
	if p.Fate != "" {
		fate = phrase.Stock(string(p.Fate))
	}
	if p.Card != nil {
		return say("%d. %s: %s, %s", i+1, p.Name, fate, frame.Role(*p.Card).Name)
	}
	return say("%d. %s: %s", i+1, p.Name, fate)
}

// Status describes the public table.
func Status(frame session.Frame) []phrase.Phrase {
	if frame.Round == 0 {
		return nil
	}
	lines := []phrase.Phrase{frame.Title}
	if frame.Game != nil {
		for i := range frame.Game.Players {
			lines = append(lines, seatLine(frame, i))
		}
	}
	if frame.Timer != nil {
		lines = append(lines, say("Timer: %s", words.Clock(frame.Timer.Left)))
	}
	return append(lines, frame.FaceDown())
}

// Secrets lists the face-down cards on the moderator's record.
func Secrets(frame session.Frame) (lines []phrase.Phrase) {
	if frame.Game == nil || !frame.Game.Dealt {
		lines = append(lines, say("No deal was entered."))
	} else if frame.Game.Disproved {
		lines = append(lines, say("A real card has shown this record to be wrong."))
	}
	if frame.Game == nil {
		return lines
	}
	for _, p := range frame.Game.Players {
		if p.Card == nil && frame.Game.Dealt {
			lines = append(lines, say("%s holds: %s", p.Name, frame.Role(cmp.Or(p.Secret, "unknown")).Name))
		}
		if p.Note != "" {
			lines = append(lines, say("Note on %s: %s", p.Name, p.Note))
		}
	}
	return lines
}
