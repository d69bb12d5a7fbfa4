package rules

// A Move is something that the whole table saw happen. Besides those here, [Counts],
// [Fingers] and [Rename] are moves.
type Move interface{ apply(*Table) error }

type (
	// Wake ends the night.
	Wake struct{}
	// Murder says who has the skull: a seat, or Nobody.
	Murder struct{ Seat Seat }
	// Banish is a vote that one player won.
	Banish struct{ Seat Seat }
	// Skip is a vote that the upward fingers won.
	Skip struct{}
	// Split is a tied vote.
	Split struct{}
	// Take is the banished Investigator's pick.
	Take struct{ Seat Seat }
	// Spare is a vote or a pick that an ability has cancelled, before the card was shown.
	Spare struct{ Seat Seat }
	// Reveal turns a player's card face up.
	Reveal struct {
		Seat Seat
		Card RoleID
	}
	// Leave is a player who shows their card and goes home.
	Leave struct {
		Seat Seat
		Card RoleID
	}
)

func (Wake) apply(t *Table) error {
	if err := t.expect(Night); err != nil {
		return err
	}
	t.phase = Dawn
	return nil
}

func (m Murder) apply(t *Table) error {
	if err := t.expect(Dawn); err != nil {
		return err
	}
	t.phase = Day
	t.victim = m.Seat
	if m.Seat == Nobody {
		return nil
	}
	return t.putOut(m.Seat, Murdered)
}

func (m Banish) apply(t *Table) error { return t.banish(Day, m.Seat, Banished) }

func (m Take) apply(t *Table) error { return t.banish(LastPick, m.Seat, Taken) }

func (m Spare) apply(t *Table) error {
	if err := t.expect(Day, Banishment); err != nil {
		return err
	}
	if t.phase == Banishment {
		if m.Seat != t.banished {
			return refuse(WrongPlayer, "only %s is being banished", t.players[t.banished].Name)
		}
		t.players[m.Seat].Fate = ""
	}
	if err := t.alive(m.Seat); err != nil {
		return err
	}
	t.callVictim()
	return nil
}

func (Skip) apply(t *Table) error {
	if err := t.expect(Day); err != nil {
		return err
	}
	t.callVictim()
	return nil
}

func (Split) apply(t *Table) error {
	if t.phase == Day && len(t.Living()) < 2 {
		return refuse(BadVote, "it takes two voters to split a vote")
	}
	return Skip{}.apply(t)
}

func (m Reveal) apply(t *Table) error {
	if err := t.expect(Banishment, Victim, Over); err != nil {
		return err
	}
	if err := t.seated(m.Seat); err != nil {
		return err
	}
	if t.phase != Over && m.Seat != t.Awaited() {
		return refuse(WrongPlayer, "%s's card stays as it is: %s", t.players[m.Seat].Name, t.waiting())
	}
	if err := t.show(m.Seat, m.Card); err != nil {
		return err
	}
	switch {
	case t.phase == Banishment:
		t.resolveBanishment(t.deck.Role(m.Card))
	case t.phase == Victim && m.Card == Killer:
		t.end(GuestSide)
	case t.phase == Victim:
		t.countHeads()
	}
	return nil
}

func (m Leave) apply(t *Table) error {
	if err := t.seated(m.Seat); err != nil {
		return err
	}
	p := &t.players[m.Seat]
	if t.phase == Banishment && m.Seat == t.banished {
		return refuse(WrongPlayer, "%s is banished already, so the card counts: reveal it", p.Name)
	}
	if err := t.show(m.Seat, m.Card); err != nil {
		return err
	}
	if p.Alive() && t.phase != Over {
		p.Fate = WentHome
	}
	switch {
	case t.phase == Over: // the result stands
	case m.Card == Killer:
		t.end(GuestSide)
	case t.phase == Victim: // it may have been the victim who left
		t.callVictim()
	case t.phase == LastPick && len(t.Living()) == 0: // nobody is left to pick
		t.callVictim()
	}
	return nil
}

func (t *Table) banish(during Phase, s Seat, how Fate) error {
	if err := t.expect(during); err != nil {
		return err
	}
	t.phase = Banishment
	t.banished = s
	return t.putOut(s, how)
}

// resolveBanishment gives a banished card its effect.
func (t *Table) resolveBanishment(card Role) {
	switch {
	case card.Banished == GuestsWin:
		t.end(GuestSide)
	case card.Banished == SideWins:
		t.end(card.Side)
	case card.Banished == TakesOne && len(t.Living()) > 0:
		t.phase = LastPick
	default:
		t.callVictim()
	}
}

// callVictim waits for the victim's card, or ends the round if there is none to show.
func (t *Table) callVictim() {
	if t.VictimIsFaceDown() {
		t.phase = Victim
		return
	}
	t.countHeads()
}

// countHeads ends the round, and with two players or fewer, the game.
func (t *Table) countHeads() {
	if t.TooFewAlive() && !t.estimated {
		t.end(KillerSide)
		return
	}
	t.nextRound()
}

func (t *Table) nextRound() {
	t.round++
	t.phase = Night
	t.victim = Nobody
	t.banished = Nobody
}

func (t *Table) end(winner Side) {
	t.phase = Over
	t.winner = winner
}

func (t *Table) putOut(s Seat, how Fate) error {
	if err := t.alive(s); err != nil {
		return err
	}
	t.players[s].Fate = how
	return nil
}

func (t *Table) show(s Seat, card RoleID) error {
	p := &t.players[s]
	if p.Card != "" {
		return refuse(WrongPlayer, "%s has already shown the %s", p.Name, t.deck.Role(p.Card).Name)
	}
	err := t.couldShow(card)
	if err != nil && p.Name == "" {
		return err
	}
	if err != nil {
		return refuse(ImpossibleCard, "%s cannot be the %s: %v. Undo a wrong entry, or deal again with rematch",
			p.Name, t.deck.Role(card).Name, err)
	}
	p.Card = card
	return nil
}
