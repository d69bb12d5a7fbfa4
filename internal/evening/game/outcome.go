package game

import (
	"cmp"
	"slices"

	"deceivers/internal/problem"
	"deceivers/rules"
)

// trusted is the record as far as an audience knows it, unless a real card has shown it to be wrong.
func (s *step) trusted(knows knowledge) rules.Secrets {
	if s.disproved {
		return rules.Secrets{}
	}
	return knows(s)
}

// unaccounted returns the cards that face-down seats could hold.
func (s *step) unaccounted() rules.Deck {
	left := s.public.Unseen()
	for _, card := range s.centre {
		if rest, err := left.Without(card); err == nil { // a card that was shown since was not there after all
			left = rest
		}
	}
	return left
}

// possible lists the cards that a seat could hold.
func (s *step) possible(seat rules.Seat, knows knowledge) rules.Roles {
	deck := s.table.Deck()
	left := s.unaccounted()
	if card := cmp.Or(s.table.Player(seat).Card, s.trusted(knows).Card(seat)); card != "" {
		return rules.Roles{deck.Role(card)}
	}
	if left.Copies(rules.Killer) > 0 && len(s.table.FaceDown()) == 1 { // it is never in the centre
		return rules.Roles{deck.Role(rules.Killer)}
	}
	return left.Roles()[:len(left)]
}

// card is what a seat must hold, or "".
func (s *step) card(seat rules.Seat, knows knowledge) rules.RoleID {
	if slices.Contains(s.unsure, seat) {
		return ""
	}
	if cards := s.possible(seat, knows); len(cards) == 1 {
		return cards[0].ID
	}
	return ""
}

// A verdict is how a finished game went for one player.
type verdict int

const (
	unknown verdict = iota
	won
	lost
)

func (s *step) verdict(seat rules.Seat, knows knowledge) verdict {
	cards := s.possible(seat, knows)
	wins := func(r rules.Role) bool { return r.Side == s.table.Winner() }
	loses := func(r rules.Role) bool { return !wins(r) }
	switch {
	case !slices.ContainsFunc(cards, wins):
		return lost
	case !slices.ContainsFunc(cards, loses):
		return won
	}
	return unknown
}

// withVerdict lists the named players for whom a finished game went one way.
func (s *step) withVerdict(v verdict, knows knowledge) (seats []rules.Seat) {
	for seat := range s.people.seated {
		if s.verdict(rules.Seat(seat), knows) == v {
			seats = append(seats, rules.Seat(seat))
		}
	}
	return seats
}

func (s *step) undecided(knows knowledge) []rules.Seat { return s.withVerdict(unknown, knows) }

func (s *step) winners(knows knowledge) (names []string) {
	for _, seat := range s.withVerdict(won, knows) {
		names = append(names, s.table.Player(seat).Name)
	}
	return names
}

func (s *step) admitToCentre(card rules.RoleID) error {
	left := s.unaccounted()
	name := s.public.Deck.Role(card).Name
	switch {
	case s.table.Phase() != rules.Over:
		return problem.NotNow.Errorf("not now: the centre is turned over only once the game has ended")
	case card == rules.Killer:
		return problem.Illegal.Errorf("the %s is never in the centre", name)
	case left.Copies(card) == 0:
		return problem.Illegal.Errorf("no %s is unaccounted for", name)
	case left.Cards() == len(s.table.FaceDown()):
		return problem.Illegal.Errorf(
			"the centre has only %d cards, and they have all been entered",
			rules.CentreCards,
		)
	}
	return nil
}
