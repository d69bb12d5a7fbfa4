package game

import (
	"cmp"
	"slices"

	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/words"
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
	left := s.public().Unseen()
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
	switch {
	case !slices.ContainsFunc(cards, wins):
		return lost
	case len(slices.DeleteFunc(cards, wins)) == 0:
		return won
	}
	return unknown
}

// Wanted returns the card of a finished game that it would help most to find,
// and the seats that could have it. There are none once every winner is known.
func (s State) Wanted() (card rules.Role, seats []rules.Seat) {
	for _, seat := range s.Table().FaceDown() {
		if s.now.verdict(seat, knowing) == unknown {
			seats = append(seats, seat)
		}
	}
	if seats == nil {
		return card, nil
	}
	// Finding all the winners or all the losers tells the rest, so ask for the fewer.
	var winners, losers rules.Deck
	for _, stack := range s.now.unaccounted() {
		switch {
		case stack.ID == rules.Killer:
			return stack.Role, seats
		case stack.Side == s.Table().Winner():
			winners = append(winners, stack)
		default:
			losers = append(losers, stack)
		}
	}
	if losers.Cards() < winners.Cards() {
		return losers[0].Role, seats
	}
	return winners[0].Role, seats
}

// CouldBeInTheCentre reports whether [Centre] would take the card.
func (s State) CouldBeInTheCentre(card rules.RoleID) bool { return s.now.admitToCentre(card) == nil }

func (s *step) admitToCentre(card rules.RoleID) error {
	left := s.unaccounted()
	switch name := s.table.Deck().Role(card).Name; {
	case s.table.Phase() != rules.Over:
		return problem.BadInput.Errorf("not now: the centre is turned over only once the game has ended")
	case card == rules.Killer:
		return problem.BadInput.Errorf("the %s is never in the centre", name)
	case left.Copies(card) == 0:
		return problem.BadInput.Errorf("no %s is unaccounted for", name)
	case left.Cards() == len(s.table.FaceDown()):
		return problem.BadInput.Errorf(
			"the centre has only %d cards, and they have all been entered",
			rules.CentreCards,
		)
	}
	return nil
}

// A Standing is one person's evening.
type Standing struct {
	Name    string `json:"name"`
	Games   int    `json:"games"`
	Wins    int    `json:"wins"`
	Unknown int    `json:"unknown"` // games whose outcome for them cannot be told from the cards entered
}

// Score adds up the finished games, most wins first. A person is known by their
// name, and a corrected name takes the score along.
func (s State) Score() []Standing {
	score := []Standing{}
	find := func(name string) int {
		return slices.IndexFunc(score, func(st Standing) bool { return words.Fold(st.Name) == words.Fold(name) })
	}
	add := func(more Standing) {
		if i := find(more.Name); i >= 0 {
			score[i] = Standing{
				more.Name,
				score[i].Games + more.Games,
				score[i].Wins + more.Wins,
				score[i].Unknown + more.Unknown,
			}
		} else {
			score = append(score, more)
		}
	}
	steps := s.now.since(func(*step) bool { return true })
	for i, at := range steps {
		if rename, ok := at.entry.move.(rules.Rename); ok {
			if old := find(at.before.table.Player(rename.Seat).Name); old >= 0 {
				moved := score[old]
				score = slices.Delete(score, old, old+1)
				moved.Name = at.table.Player(rename.Seat).Name
				add(moved)
			}
		}
		if at.public().Phase != rules.Over || i+1 < len(steps) && steps[i+1].match == at.match {
			continue
		}
		for seat, name := range at.table.Names() {
			count := map[verdict]int{at.verdict(rules.Seat(seat), knowing): 1}
			add(Standing{name, 1, count[won], count[unknown]})
		}
	}
	slices.SortStableFunc(score, func(a, b Standing) int { return b.Wins - a.Wins })
	return score
}

// Phrase says a standing in a line.
func (st Standing) Phrase() phrase.Phrase {
	if st.Unknown > 0 {
		return say("%s: won %d of %d, with %d unknown", st.Name, st.Wins, st.Games, st.Unknown)
	}
	return say("%s: won %d of %d", st.Name, st.Wins, st.Games)
}
