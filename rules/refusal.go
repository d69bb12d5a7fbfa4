package rules

import (
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
)

// A Reason is the kind of a Refusal.
type Reason int

// Why the rules refuse.
const (
	BadRole Reason = iota + 1
	BadDeck
	BadName
	WrongPhase
	WrongPlayer
	BadVote
	ImpossibleCard
)

// code is what a program is told of a refusal.
func (r Reason) code() problem.Code {
	switch r {
	case WrongPhase:
		return problem.NotNow
	case WrongPlayer, BadVote, ImpossibleCard:
		return problem.Illegal
	default:
		return problem.BadInput
	}
}

// A Refusal says, in the table's own words, why something cannot be.
type Refusal struct {
	Reason Reason
	Text   string

	said error // the same, before it was put into English
}

func (r *Refusal) Error() string { return r.Text }

// Unwrap lets this program's screens say the refusal in another language.
func (r *Refusal) Unwrap() error { return r.said }

func refuse(why Reason, format phrase.Format, args ...any) error {
	said := why.code().Errorf(format, args...)
	return &Refusal{Reason: why, Text: said.Error(), said: said}
}
