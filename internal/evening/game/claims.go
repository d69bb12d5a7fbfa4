package game

import (
	"maps"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/rules"
)

// A claim is the card that a player says they have, or "" once they have taken it back. It decides nothing.
type claim struct {
	seat rules.Seat
	card rules.RoleID
}

// OfClaim notes what a player says. With no card, it takes their claim off.
func OfClaim(seat rules.Seat, card rules.RoleID) Entry {
	return Entry{Verb: Claim, claim: &claim{seat: seat, card: card}}
}

func (r *reading) claim() Entry {
	seat := r.seat(r.next())
	card := r.remainder()
	if r.ownWord(card) == Skip {
		return OfClaim(seat, "")
	}
	return OfClaim(seat, r.card(card))
}

func (s *step) noteClaim(c claim) error {
	if s.public.Phase != rules.Day {
		return problem.NotNow.Errorf("not now: cards are claimed by day, before the vote")
	}
	if player := s.table.Player(c.seat); !player.Alive() {
		return problem.Illegal.Errorf("%s is out, and stays silent", player.Name)
	}
	s.claims = map[rules.Seat]rules.RoleID{}
	maps.Copy(s.claims, s.before.claims)
	s.claims[c.seat] = c.card
	if c.card == "" {
		delete(s.claims, c.seat)
	}
	return nil
}

// claimants counts those who claim a card, and whose own is still face down.
func (s *step) claimants(card rules.RoleID) (count int) {
	for seat, claimed := range s.claims {
		count += oneIf(claimed == card && s.table.Player(seat).Card == "")
	}
	return count
}

func (s *step) isContested(card rules.RoleID) bool {
	claimants := s.claimants(card)
	return claimants > 0 && claimants > s.public.Unseen().Copies(card)
}

// Claimants counts a card's, and reports whether they are more than its copies that are face down.
func (s State) Claimants(card rules.RoleID) (count int, contested bool) {
	return s.now.claimants(card), s.now.isContested(card)
}

// claimsAt spells the claims that stood at some step, under the players' present names. It is empty if none did.
func (s *step) claimsAt(then *step) []phrase.Phrase {
	var all []phrase.Phrase
	for _, seat := range slices.Sorted(maps.Keys(then.claims)) {
		all = append(all, say("%s (%s)", s.table.Player(seat).Name, s.public.Deck.Role(then.claims[seat]).Name))
	}
	if all == nil {
		return nil
	}
	return []phrase.Phrase{say("Claims: %s.", phrase.Commas(all))}
}

func (s *step) toldClaim(c claim) phrase.Phrase {
	name := s.table.Player(c.seat).Name
	if c.card == "" {
		return say("%s's claim was taken off.", name)
	}
	return say("%s claimed the %s.", name, s.public.Deck.Role(c.card).Name)
}
