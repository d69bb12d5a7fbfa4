package rules

import "fmt"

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

// A Refusal says, in the table's own words, why something cannot be.
type Refusal struct {
	Reason Reason
	Text   string
}

func (r *Refusal) Error() string { return r.Text }

func refuse(why Reason, format string, args ...any) error {
	return &Refusal{Reason: why, Text: fmt.Sprintf(format, args...)}
}
