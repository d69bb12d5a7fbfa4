package rules

import (
	"slices"

	"deceivers/internal/phrase"
)

// Cards lists what a face-down card could turn out to be.
func (t Table) Cards() []RoleID {
	var cards []RoleID
	for _, s := range t.deck {
		if t.couldShow(s.ID) == nil {
			cards = append(cards, s.ID)
		}
	}
	return cards
}

// Moves lists the legal moves of this phase, with the vote as its result.
// [Leave], [Rename] and [Spare] are not among the printed ones, and are not listed.
func (t Table) Moves() []Move {
	var moves []Move
	switch t.phase {
	case Night:
		moves = append(moves, Wake{})
	case Dawn:
		for _, s := range t.Living() {
			moves = append(moves, Murder{Seat: s})
		}
		moves = append(moves, Murder{Seat: Nobody})
	case Day:
		for _, s := range t.Living() {
			moves = append(moves, Banish{Seat: s})
		}
		moves = append(moves, Skip{})
		if len(t.Living()) > 1 {
			moves = append(moves, Split{})
		}
	case LastPick:
		for _, s := range t.Living() {
			moves = append(moves, Take{Seat: s})
		}
	case Banishment, Victim:
		moves = t.reveals(t.Awaited())
	case Over:
		moves = t.reveals(t.FaceDown()...)
	}
	return moves
}

func (t Table) reveals(seats ...Seat) []Move {
	var moves []Move
	for _, s := range seats {
		for _, card := range t.Cards() {
			moves = append(moves, Reveal{Seat: s, Card: card})
		}
	}
	return moves
}

// couldShow refuses a card that no deal could put among the face-down ones.
func (t Table) couldShow(card RoleID) error {
	shown := append(t.Public().Shown, card)
	if _, err := t.deck.Without(shown...); err != nil {
		return err
	}
	if len(shown) == len(t.players) && !slices.Contains(shown, Killer) {
		return refuse(ImpossibleCard, "the last face-down card has to be the %s", t.deck.Role(Killer).Name)
	}
	return nil
}

// seated refuses a seat that the table does not have.
func (t Table) seated(s Seat) error {
	if s < 0 || int(s) >= len(t.players) {
		return refuse(WrongPlayer, "there is no seat %d: they run from 1 to %d", s+1, len(t.players))
	}
	return nil
}

// alive refuses a player who is out.
func (t Table) alive(s Seat) error {
	if err := t.seated(s); err != nil {
		return err
	}
	if p := t.players[s]; !p.Alive() {
		return refuse(WrongPlayer, "%s is already out (%s)", p.Name, phrase.Stock(string(p.Fate)))
	}
	return nil
}

// expect refuses any other phase than these.
func (t Table) expect(phases ...Phase) error {
	if !slices.Contains(phases, t.phase) {
		return refuse(WrongPhase, "not now: %s", t.waiting())
	}
	return nil
}

// waiting says what has to happen next.
func (t Table) waiting() phrase.Phrase {
	unnamed := t.Awaited() != Nobody && t.players[t.Awaited()].Name == ""
	if unnamed && t.phase == LastPick {
		return phrase.New("the table waits for the banished player to take someone along")
	}
	if unnamed {
		return phrase.New("the table waits for a card")
	}
	switch t.phase {
	case Night:
		return phrase.New("the night has to be played first")
	case Dawn:
		return phrase.New("it is dawn, and the table waits to hear who has the skull")
	case Day:
		return phrase.New("it is day, and the table waits for the vote")
	case LastPick:
		return phrase.New("the table waits for %s to take someone along", t.players[t.banished].Name)
	case Banishment, Victim:
		return phrase.New("the table waits for %s's card", t.players[t.Awaited()].Name)
	default:
		return phrase.New("the game is over")
	}
}
