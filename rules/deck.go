package rules

import (
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/phrase"
)

// The sizes of a table.
const (
	CentreCards = 3 // cards that nobody is dealt

	FewestPrinted = 4 // players with a printed deck
	MostPrinted   = 10
	FewestPlayers = 3 // players with a custom deck
	MostPlayers   = 20

	fewestCards = FewestPlayers + CentreCards
	mostCards   = MostPlayers + CentreCards
)

// A Stack is every copy of one role.
type Stack struct {
	Role
	Copies int `json:"copies"`
}

// A Deck is the cards of one game, the centre included.
type Deck []Stack

// PrintedDeck returns the rulebook's deck for so many players.
func (rs Roles) PrintedDeck(players int) (Deck, error) {
	if players < FewestPrinted || players > MostPrinted {
		return nil, refuse(BadDeck,
			"the printed decks are for %d to %d players, not %d: any other table needs a custom deck",
			FewestPrinted, MostPrinted, players)
	}
	copies := map[RoleID]int{Killer: 1, Detective: 1, Thief: 1, GangLeader: 1, Guest: max(3, players-3)}
	if players >= 5 {
		copies[Lawyer] = 1
	}
	if players >= 6 {
		copies[Investigator] = 1
	}
	deck := rs.stack(copies)
	return deck, deck.Validate()
}

// HouseDeck is the printed deck, or for a table that is too large for one, the largest with more Hotel Guests.
func (rs Roles) HouseDeck(players int) (Deck, error) {
	deck, err := rs.PrintedDeck(min(players, MostPrinted))
	if err != nil || players <= MostPrinted {
		return deck, err
	}
	guests := slices.IndexFunc(deck, func(s Stack) bool { return s.ID == Guest })
	deck[guests].Copies += players - MostPrinted
	return deck, deck.Validate()
}

// JoinedBy returns the deck with each role that joins a table of its size, in the place of a Hotel Guest.
// One Hotel Guest always stays, so the last of many roles may find no place.
func (d Deck) JoinedBy(roles Roles) Deck {
	d = slices.Clone(d)
	guests := slices.IndexFunc(d, func(s Stack) bool { return s.ID == Guest })
	for _, r := range roles {
		if r.JoinsAt > 0 && r.JoinsAt <= d.Players() && d.Copies(Guest) > 1 && d.Copies(r.ID) == 0 {
			d[guests].Copies--
			d = append(d, Stack{Role: r, Copies: 1})
		}
	}
	return d
}

// ParseDeck reads a custom deck such as "killer,thief,guest=5".
func (rs Roles) ParseDeck(list string) (Deck, error) {
	cards, err := rs.ParseCards(list)
	if err != nil {
		return nil, err
	}
	copies := map[RoleID]int{}
	for _, card := range cards {
		copies[card]++
	}
	deck := rs.stack(copies)
	return deck, deck.Validate()
}

// ParseCards reads a list such as "thief,guest=2" as one id a card.
func (rs Roles) ParseCards(list string) ([]RoleID, error) {
	var cards []RoleID
	for item := range strings.SplitSeq(list, ",") {
		if strings.TrimSpace(item) == "" {
			continue
		}
		card, copies, err := rs.parseStack(item)
		if err != nil {
			return nil, err
		}
		if copies > mostCards-len(cards) {
			return nil, refuse(BadDeck, "too many cards: a deck has at most %d, for %d players", mostCards, MostPlayers)
		}
		cards = append(cards, slices.Repeat([]RoleID{card}, copies)...)
	}
	return cards, nil
}

// parseStack reads "thief" or "guest=2".
func (rs Roles) parseStack(item string) (card RoleID, copies int, err error) {
	name, count, counted := strings.Cut(item, "=")
	role, err := rs.Find(strings.TrimSpace(name))
	if err != nil {
		return "", 0, err
	}
	if !counted {
		return role.ID, 1, nil
	}
	copies, err = strconv.Atoi(strings.TrimSpace(count))
	if err != nil || copies < 0 {
		return "", 0, refuse(BadDeck, "%q is not a number of cards: write it like %s=2", count, role.ID)
	}
	return role.ID, copies, nil
}

// stack makes a deck in the order of the roles.
func (rs Roles) stack(copies map[RoleID]int) Deck {
	var deck Deck
	for _, r := range rs {
		if copies[r.ID] > 0 {
			deck = append(deck, Stack{Role: r, Copies: copies[r.ID]})
		}
	}
	return deck
}

// Validate reports what keeps d from being dealt.
func (d Deck) Validate() error {
	for _, s := range d {
		if err := s.Validate(); err != nil {
			return err
		}
		if s.Copies < 1 || s.Copies > mostCards || s.Copies != d.Copies(s.ID) {
			return refuse(BadDeck, "the deck must list %s once, with its number of copies", s.ID)
		}
	}
	switch killers := d.Copies(Killer); {
	case killers == 0:
		return refuse(BadDeck, "the deck has no Killer: add killer to it")
	case killers > 1:
		return refuse(BadDeck, "the deck has %d Killers: the rules are for exactly one", killers)
	case d.Players() < FewestPlayers || d.Players() > MostPlayers:
		size := phrase.Count("%d card", "%d cards", d.Cards())
		return refuse(BadDeck,
			"a deck of %s is the wrong size: it needs one a player and %d for the centre, %d to %d in all",
			size, CentreCards, fewestCards, mostCards)
	}
	return nil
}

// Seats reports why d does not deal to so many players, if it does not.
func (d Deck) Seats(players int) error {
	if players != d.Players() {
		return refuse(BadDeck,
			"a deck of %d cards is for %d players, not %d: it needs one card a player and %d for the centre",
			d.Cards(), d.Players(), players, CentreCards)
	}
	return nil
}

// Cards counts the deck.
func (d Deck) Cards() int {
	n := 0
	for _, s := range d {
		n += s.Copies
	}
	return n
}

// Players is how many the deck deals to.
func (d Deck) Players() int { return d.Cards() - CentreCards }

// Copies counts one role's cards.
func (d Deck) Copies(id RoleID) int {
	n := 0
	for _, s := range d {
		if s.ID == id {
			n += s.Copies
		}
	}
	return n
}

// Roles returns the deck's roles, then the printed ones that it leaves out.
func (d Deck) Roles() Roles {
	var rs Roles
	for _, s := range d {
		rs = append(rs, s.Role)
	}
	for _, r := range PrintedRoles() {
		if d.Copies(r.ID) == 0 {
			rs = append(rs, r)
		}
	}
	return rs
}

// Role returns the role of one of the deck's cards, or else the printed one. Any other is known only by its id.
func (d Deck) Role(id RoleID) Role {
	for _, s := range d {
		if s.ID == id {
			return s.Role
		}
	}
	if r, ok := PrintedRoles().Get(id); ok {
		return r
	}
	return Role{ID: id, Name: string(id)}
}

// Without returns what is left once these cards are set aside.
func (d Deck) Without(cards ...RoleID) (Deck, error) {
	left := slices.Clone(d)
	for _, card := range cards {
		i := slices.IndexFunc(left, func(s Stack) bool { return s.ID == card })
		switch {
		case d.Copies(card) == 0:
			return nil, refuse(ImpossibleCard, "the deck has no %s", d.Role(card).Name)
		case i < 0:
			copies := phrase.Count("%d %s card", "%d %s cards", d.Copies(card), d.Role(card).Name)
			return nil, refuse(ImpossibleCard, "the deck has only %s", copies)
		}
		left[i].Copies--
		if left[i].Copies == 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left, nil
}

// Recast returns the deck with its cards as these roles describe them. Other cards stay as they are.
func (d Deck) Recast(roles Roles) Deck {
	d = slices.Clone(d)
	for i, stack := range d {
		if role, found := roles.Get(stack.ID); found {
			d[i].Role = role
		}
	}
	return d
}
