package rules

import "slices"

// Secrets is what a moderator who is not playing believes about the face-down
// cards. No Table depends on it. The zero value knows nothing.
type Secrets struct {
	cards     []RoleID // by seat; empty where the record has lost track
	swappedIn int      // the last round whose swap was entered
	swaps     int      // how many were, in that round
}

// Deal records the card at each seat, before the first night.
func Deal(t Table, cards []RoleID) (Secrets, error) {
	if t.round > 1 || t.phase != Night {
		return Secrets{}, refuse(WrongPhase, "the deal can only be entered before the first night")
	}
	for i, p := range t.players {
		if i >= len(cards) || cards[i] == "" {
			return Secrets{}, refuse(WrongPlayer, "the deal has no card for %s", p.Name)
		}
		if p.Card != "" && p.Card != cards[i] {
			return Secrets{}, refuse(ImpossibleCard, "%s has shown the %s", p.Name, t.deck.Role(p.Card).Name)
		}
	}
	if err := t.deck.Seats(len(cards)); err != nil {
		return Secrets{}, err
	}
	if _, err := t.deck.Without(cards...); err != nil {
		return Secrets{}, err
	}
	if !slices.Contains(cards, Killer) {
		return Secrets{}, refuse(ImpossibleCard,
			"nobody has the Killer, which never goes to the centre: check the cards, or deal again")
	}
	return Secrets{cards: slices.Clone(cards)}, nil
}

// Dealt reports whether the deal was entered.
func (s Secrets) Dealt() bool { return s.cards != nil }

// Card returns the card on record for a seat, which is empty when unknown.
func (s Secrets) Card(seat Seat) RoleID {
	if seat < 0 || int(seat) >= len(s.cards) {
		return ""
	}
	return s.cards[seat]
}

// SwapDue reports whether tonight's swap is still to be entered. It is due
// wherever the Thief is, so that asking gives nothing away.
func (s Secrets) SwapDue(t Table) bool {
	return s.Dealt() && (t.phase == Night || t.phase == Dawn) && s.swappedIn != t.round
}

// Swaps counts those that have been entered tonight.
func (s Secrets) Swaps(t Table) int {
	if s.swappedIn != t.round {
		return 0
	}
	return s.swaps
}

// Swap records that two living players' cards changed places tonight, or with
// Nobody twice, that none did. A night has as many as it has turns that swap.
func (s Secrets) Swap(t Table, a, b Seat) (Secrets, error) {
	if err := t.expect(Night, Dawn); err != nil {
		return s, err
	}
	if !s.Dealt() {
		return s, refuse(WrongPhase, "a swap needs the deal, which was not entered before the first night")
	}
	next := Secrets{cards: slices.Clone(s.cards), swappedIn: t.round, swaps: s.Swaps(t) + 1}
	if a == Nobody && b == Nobody {
		return next, nil
	}
	for _, seat := range []Seat{a, b} {
		if err := t.alive(seat); err != nil {
			return s, err
		}
	}
	if a == b {
		return s, refuse(WrongPlayer, "a swap takes two different players")
	}
	next.cards[a] = s.cards[b]
	next.cards[b] = s.cards[a]
	return next, nil
}

// Correct lets the face-up cards win over the record. A face-down card that
// can no longer be what was recorded becomes unknown.
func (s Secrets) Correct(t Table) Secrets {
	if !s.Dealt() {
		return s
	}
	s.cards = slices.Clone(s.cards)
	copies := map[RoleID]int{}
	for i, p := range t.players {
		if p.Card != "" {
			s.cards[i] = p.Card
		}
		copies[s.cards[i]]++
	}
	for _, seat := range t.FaceDown() {
		if card := s.cards[seat]; copies[card] > t.deck.Copies(card) {
			s.cards[seat] = ""
		}
	}
	return s
}
