package rules

import "slices"

// This file is for a table that only counts heads. Its players have no names, so any living seat stands
// for whoever is out next. It enters as much or as little of each day as it likes, and the rules are the same.

// NewHeadCount returns a table of players without names, before the first night.
func NewHeadCount(deck Deck) (Table, error) {
	if err := deck.Validate(); err != nil {
		return Table{}, err
	}
	return Table{deck: slices.Clone(deck), players: make([]Player, deck.Players())}.Rematch(), nil
}

type (
	// PassDay goes on to the next night, with the rest of the day not entered.
	PassDay struct{}
	// NoSkull takes this morning's murder back.
	NoSkull struct{}
	// TickOff is a card that was shown, with no word of how. It has no effect, and ends no game.
	TickOff struct{ Card RoleID }
	// Recount says how many are alive. Once the victim's card is face up, it is the count that ends a round.
	Recount struct{ Alive int }
)

func (PassDay) apply(t *Table) error {
	if err := t.expect(Day, Banishment, LastPick, Victim); err != nil {
		return err
	}
	t.nextRound()
	return nil
}

func (NoSkull) apply(t *Table) error {
	if err := t.expect(Day); err != nil {
		return err
	}
	if !t.VictimIsFaceDown() {
		return refuse(WrongPlayer, "there is no murder to take back")
	}
	t.players[t.victim].Fate = ""
	t.victim = Nobody
	return nil
}

// apply gives the card to a seat that is out already if it can, so that the count is never too low.
func (m TickOff) apply(t *Table) error {
	if err := t.expect(Night, Day); err != nil {
		return err
	}
	if _, err := BeforeNight(t.deck, t.round, append(t.Public().Shown, m.Card)); err != nil {
		return err
	}
	seat := slices.Concat(t.OutUnseen(), t.outAndFaceDown(), t.Living())[0]
	t.players[seat].Card = m.Card
	if t.players[seat].Alive() {
		t.players[seat].Fate = Banished
	}
	return nil
}

func (m Recount) apply(t *Table) error {
	if err := t.expect(Day); err != nil {
		return err
	}
	living := t.Living()
	couldLive := t.OutUnseen()
	if most := len(living) + len(couldLive); m.Alive < 1 || m.Alive > most {
		return refuse(WrongPlayer, "between 1 and %d players can be alive now, not %d", most, m.Alive)
	}
	for _, seat := range living[:max(len(living)-m.Alive, 0)] {
		t.players[seat].Fate = Banished
	}
	slices.Reverse(couldLive)
	for _, seat := range couldLive[:max(m.Alive-len(living), 0)] {
		t.players[seat].Fate = ""
	}
	if t.victim != Nobody && !t.VictimIsFaceDown() && t.TooFewAlive() {
		t.end(KillerSide)
	}
	return nil
}

func (t Table) outAndFaceDown() []Seat {
	return t.seats(func(p Player) bool { return !p.Alive() && p.Card == "" })
}

// OutUnseen lists those who are out with their cards face down, but for this round's victim.
func (t Table) OutUnseen() []Seat {
	return slices.DeleteFunc(t.outAndFaceDown(), func(s Seat) bool { return s == t.victim })
}
