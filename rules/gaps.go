package rules

import "slices"

// These moves are for a table that does not enter all that happens.
type (
	// Pass leaves the skull unentered at dawn, or by day all that is left of the round.
	Pass struct{}
	// NoSkull takes this morning's murder back, so that it is dawn again.
	NoSkull struct{}
	// TickOff is a card that was shown and had no effect. Its player is out, if they were not already.
	TickOff struct {
		Seat Seat
		Card RoleID
	}
	// Recount says how many are alive, for certain. Once the vote is over, too few is the end of the game.
	Recount struct{ Alive int }
)

func (Pass) apply(t *Table) error {
	if err := t.expect(Dawn, Day, Banishment, LastPick, Victim); err != nil {
		return err
	}
	if t.phase != Banishment && !t.voteIsOver() {
		t.estimated = true
	}
	if t.phase == Dawn {
		t.phase = Day
		return nil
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
	t.phase = Dawn
	return nil
}

func (m TickOff) apply(t *Table) error {
	isBanished := t.phase == Banishment && m.Seat == t.banished
	if err := t.expect(Night, Day); err != nil && !isBanished {
		return err
	}
	if _, err := BeforeNight(t.deck, t.round, append(t.Public().Shown, m.Card)); err != nil {
		return err
	}
	if err := t.seated(m.Seat); err != nil {
		return err
	}
	if err := t.show(m.Seat, m.Card); err != nil {
		return err
	}
	if t.players[m.Seat].Alive() {
		t.players[m.Seat].Fate = Banished
	}
	if isBanished {
		t.callVictim()
	}
	return nil
}

func (m Recount) apply(t *Table) error {
	if t.phase != Night || t.round == 1 {
		if err := t.expect(Day, Banishment, LastPick, Victim); err != nil {
			return err
		}
	}
	living := t.Living()
	couldLive := t.couldLive()
	if most := len(living) + len(couldLive); m.Alive < min(len(living), 1) || m.Alive > most {
		return refuse(WrongPlayer, "between 1 and %d players can be alive now, not %d", most, m.Alive)
	}
	for _, seat := range living[:max(len(living)-m.Alive, 0)] {
		t.players[seat].Fate = Banished
	}
	for _, seat := range couldLive[:max(m.Alive-len(living), 0)] {
		t.players[seat].Fate = ""
	}
	t.estimated = false
	if !t.voteIsOver() || !t.TooFewAlive() {
		return nil
	}
	if t.phase == Night { // which never falls
		t.round--
	}
	t.end(KillerSide)
	return nil
}

// voteIsOver counts a victim who has shown their card, since that is done last.
func (t Table) voteIsOver() bool {
	victimIsFaceUp := t.victim != Nobody && !t.VictimIsFaceDown()
	return t.phase == Night || t.phase == Victim || t.phase == Day && victimIsFaceUp
}

// couldLive lists those whom a wrong count may have put out, the likeliest first.
func (t Table) couldLive() []Seat {
	var murdered, others []Seat
	for _, seat := range slices.Backward(t.PassedOver()) {
		if t.players[seat].Fate == Murdered {
			murdered = append(murdered, seat)
		} else {
			others = append(others, seat)
		}
	}
	return append(murdered, others...)
}

// PassedOver lists those who are out with their cards face down, and whom this round will not ask for them.
func (t Table) PassedOver() []Seat {
	seats := t.seats(func(p Player) bool { return !p.Alive() && p.Card == "" })
	return slices.DeleteFunc(seats, func(s Seat) bool { return s == t.victim || s == t.Awaited() })
}

// Estimated reports whether the count of the living is a guess, after a [Pass]. No game ends by such a count.
func (t Table) Estimated() bool { return t.estimated }
