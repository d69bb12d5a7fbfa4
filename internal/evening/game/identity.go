package game

import (
	"crypto/sha256"
	"fmt"
	"time"

	"deceivers/internal/phrase"
)

func (s State) begun() time.Time { return s.now.endings()[0].deal()[0].at }

// ID tells a saved evening from any other, even one that has its path later. It is never a number, and names no file.
func (s State) ID() string {
	return fmt.Sprintf("e-%.6x", sha256.Sum256(fmt.Appendln(nil, s.Path, s.begun().UnixMilli(), s.Setup.Names)))
}

// When is how an evening's time is shown.
func When(at time.Time) phrase.Phrase {
	at = at.Local()
	day := phrase.Stock(at.Format("Mon"))
	month := phrase.Stock(at.Format("Jan"))
	return say("%s %d %s %s", day, at.Day(), month, at.Format("15:04"))
}

// Phrase describes the evening in a line.
func (s Summary) Phrase() phrase.Phrase {
	evening := When(s.LastPlayed)
	if s.Title != "" {
		evening = say("%s (%s)", s.Title, evening)
	}
	if s.Games > 1 {
		return say("%s, %d games: %s", evening, s.Games, s.Who)
	}
	return say("%s: %s", evening, s.Who)
}
