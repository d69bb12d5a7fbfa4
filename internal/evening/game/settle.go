package game

import (
	"deceivers/internal/problem"
	"deceivers/rules"
)

// This file is about a finished game whose winners are not all known.

// An Unsettled is the question that would tell most about such a game.
type Unsettled struct {
	Game  int // of the evening, from 1
	Table rules.Table
	Card  rules.Role
	Seats []rules.Seat // that could have had it

	MayBeInCentre bool
	IsEarlier     bool // than the deal that is on the table
}

// HeldBy is the answer: a seat, or Nobody for the centre.
func (u Unsettled) HeldBy(seat rules.Seat) Entry {
	held := settling{game: u.Game, seat: seat, card: u.Card.ID}
	if u.IsEarlier {
		return Entry{Verb: Settle, settling: &held}
	}
	return held.afterTheEnd()
}

// Unsettled returns the question about the game on the table, and false unless that is over and has one.
func (s State) Unsettled() (Unsettled, bool) {
	if s.now.public.Phase != rules.Over {
		return Unsettled{}, false
	}
	return s.now.unsettled(s.now.gameNumber())
}

// AllUnsettled has the question of each game that can still be settled, the latest first.
func (s State) AllUnsettled() (all []Unsettled) {
	if u, open := s.Unsettled(); open {
		all = append(all, u)
	}
	for _, d := range s.now.latestGames() {
		if u, open := s.asCalledNow(d.last).underNames(s.now.people).unsettled(d.games); open {
			u.IsEarlier = true
			all = append(all, u)
		}
	}
	return all
}

func (s *step) unsettled(game int) (Unsettled, bool) {
	seats := s.undecided(knowing)
	if seats == nil {
		return Unsettled{}, false
	}
	card := s.mostTelling()
	return Unsettled{
		Game:          game,
		Table:         s.table,
		Card:          card,
		Seats:         seats,
		MayBeInCentre: s.admitToCentre(card.ID) == nil,
	}, true
}

// mostTelling is the Killer, or else one of the winners or of the losers, whichever are fewer. Those tell the rest.
func (s *step) mostTelling() rules.Role {
	var winners, losers rules.Deck
	for _, stack := range s.unaccounted() {
		switch {
		case stack.ID == rules.Killer:
			return stack.Role
		case stack.Side == s.table.Winner():
			winners = append(winners, stack)
		default:
			losers = append(losers, stack)
		}
	}
	if losers.Cards() < winners.Cards() {
		return losers[0].Role
	}
	return winners[0].Role
}

// A settling says who had a card at the end of an earlier game. Nobody is the centre.
type settling struct {
	game int
	seat rules.Seat
	card rules.RoleID
}

// afterTheEnd is the entry that would have said so before the rematch.
func (held settling) afterTheEnd() Entry {
	if held.seat == rules.Nobody {
		return OfCentre(held.card)
	}
	return OfMove(rules.Reveal{Seat: held.seat, Card: held.card})
}

// Settling a game copies the record of those since, so it reaches only this far back.
const mostGamesBack = 20

// latestGames are the earlier ones that can be settled, the latest first.
func (s *step) latestGames() (games []*earlierDeal) {
	deals, _ := s.earlier.counts()
	for d := s.earlier; d != nil && d.deals > deals-mostGamesBack; d = d.before {
		if d.finished() {
			games = append(games, d)
		}
	}
	return games
}

// earlierGame returns the end of one, with its players called as they are now.
func (s *step) earlierGame(number int) (*step, error) {
	for _, d := range s.latestGames() {
		if d.games == number {
			return d.last.underNames(s.people), nil
		}
	}
	return s, problem.NotFound.Errorf("there is no game %d among the %d before this one", number, mostGamesBack)
}

func (r *reading) settling() *settling {
	typed := r.next()
	game, isNumber := number(typed)
	if !isNumber {
		r.fail(errUsage)
	}
	then, err := r.at.earlierGame(game)
	if err != nil {
		r.fail(err)
	}
	r.at = then
	return &settling{game: game, seat: r.seatOrNobody(r.next()), card: r.card(r.remainder())}
}

func (s *step) settle(held settling) error {
	then, err := s.earlierGame(held.game)
	if err != nil {
		return err
	}
	last, err := history{now: then}.enter(entry{Entry: held.afterTheEnd()}, then.at)
	if err != nil {
		return err
	}
	s.earlier = s.earlier.endingIn(last)
	return nil
}

// endingIn returns the deals up to this one, with a later last step for one of them.
func (d *earlierDeal) endingIn(last *step) *earlierDeal {
	next := *d
	if d.last.match == last.match {
		next.last = last
		next.winners = last.seenWinners()
	} else {
		next.before = d.before.endingIn(last)
	}
	return &next
}
