package plain

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/internal/ui/session"
	"deceivers/internal/words"
)

var say = phrase.New

// news lists the players whose public state has changed, and says if the timer has been paused.
func news(before, after session.Frame) (lines []phrase.Phrase) {
	if before.Game == nil || after.Game == nil || len(before.Game.Players) != len(after.Game.Players) {
		return Status(after)
	}
	for i, p := range after.Game.Players {
		was := before.Game.Players[i]
		if !looksAlike(p, was) || p.Claim != was.Claim && after.Round == before.Round {
			lines = append(lines, seatLine(after, i))
		}
	}
	if contested := after.Contested(); !slices.Equal(phrase.Strings(contested), phrase.Strings(before.Contested())) {
		lines = append(lines, contested...)
	}
	if isPaused(after) && !isPaused(before) {
		lines = append(lines, timerLine(*after.Timer))
	}
	return lines
}

func looksAlike(a, b game.PlayerView) bool {
	sameCard := a.Card == b.Card || a.Card != nil && b.Card != nil && *a.Card == *b.Card
	return a.Name == b.Name && a.Fate == b.Fate && sameCard
}

func isPaused(frame session.Frame) bool { return frame.Timer != nil && frame.Timer.Paused }

func timeIsUp(frame session.Frame) bool { return frame.Timer != nil && frame.Timer.Left == 0 }

func seatLine(frame session.Frame, i int) phrase.Phrase {
	p := frame.Game.Players[i]
	fate := say("alive")
	if p.Fate != "" {
		fate = phrase.Stock(string(p.Fate))
	}
	if p.Card != nil {
		return say("%d. %s: %s, %s", i+1, p.Name, fate, frame.Role(*p.Card).Name)
	}
	if claim := frame.Seats[i].Claim; !claim.IsZero() {
		return say("%d. %s: %s, claims %s", i+1, p.Name, fate, claim)
	}
	return say("%d. %s: %s", i+1, p.Name, fate)
}

var timeUp = say("Time is up.")

func timerLine(t session.Countdown) phrase.Phrase {
	switch {
	case t.Paused:
		return say("Timer: %s, paused", words.Clock(t.Left))
	case t.Left == 0:
		return timeUp
	default:
		return say("Timer: %s", words.Clock(t.Left))
	}
}

// Status describes the public table.
func Status(frame session.Frame) []phrase.Phrase {
	if frame.Round == 0 {
		return nil
	}
	lines := []phrase.Phrase{frame.Status}
	for i := range frame.Seats {
		lines = append(lines, seatLine(frame, i))
	}
	if frame.Heads != nil && frame.Heads.Alive < frame.Heads.Players {
		lines = append(lines, frame.Heads.Text)
	}
	if frame.Timer != nil {
		lines = append(lines, timerLine(*frame.Timer))
	}
	return append(append(lines, frame.FaceDown()), frame.Contested()...)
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
