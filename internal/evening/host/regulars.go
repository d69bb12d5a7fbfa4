package host

import "deceivers/internal/evening/game"

// Regulars are the records over every saved evening.
type Regulars struct {
	People     []game.Regular
	Unreadable []error
}

func (env Environment) readRegulars() Regulars {
	people, unreadable := env.saves().Regulars()
	return Regulars{People: people, Unreadable: unreadable}
}

// Regulars may have to read them. An open game has its results so far counted.
func (s Snapshot) Regulars() Regulars {
	if s.Game != nil {
		return s.env.readRegulars()
	}
	return s.regulars()
}
