package game

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"
	"unique"

	"deceivers/rules"
)

// A Play is all that the record needs of a deal with names. Those of every evening are held at once, so it is small.
type Play struct {
	ID           PlayID
	Title        string // of its evening
	Begun, Ended time.Time
	Winner       rules.Side // or "", if it was not finished
	Leader       string     // the name of the card that the winning side is called after
	Rounds       int

	seats []unique.Handle[Played]
}

// A PlayID is the same for a game in every copy of its file.
type PlayID [8]byte

func (id PlayID) String() string { return fmt.Sprintf("g-%x", id[:]) }

// Played is how a game went for one player. A side or a card that is not known is empty.
type Played struct {
	Name     string // their latest of that evening
	Was      string // their first
	Won      bool
	Unknown  bool // whether they won cannot be told from the cards entered
	Side     rules.Side
	Leader   string // the name of the card that the side is called after
	Card     rules.RoleID
	CardName string
}

// Seats has each player's part.
func (p Play) Seats() (seats []Played) {
	for _, seat := range p.seats {
		seats = append(seats, seat.Value())
	}
	return seats
}

// Plays lists those of every saved evening, oldest first. One that is in two files, as after a copy, counts once.
func (s Saves) Plays() (plays []Play, unreadable []error) {
	evenings, unreadable := gather(s, s.Paths(), State.Plays)
	type ending struct {
		id PlayID
		at int64 // copies that were played on apart may end one deal in two ways
	}
	counted := map[ending]struct{}{}
	slices.Reverse(evenings)
	plays = slices.DeleteFunc(slices.Concat(evenings...), func(p Play) bool {
		key := ending{id: p.ID, at: p.Ended.UnixMilli()}
		_, isCounted := counted[key]
		counted[key] = struct{}{}
		return isCounted
	})
	slices.SortStableFunc(plays, func(a, b Play) int { return a.Ended.Compare(b.Ended) })
	return plays, unreadable
}

// Plays lists the evening's deals with names that got past their first night, oldest first.
func (s State) Plays() (plays []Play) {
	begun := s.begun().UnixMilli()
	for _, last := range s.now.endings() {
		if last.people.seated == nil || last.public.Round == 1 && last.public.Phase == rules.Night {
			continue
		}
		last = s.asCalledNow(last)
		sum := sha256.Sum256(fmt.Appendln(nil, s.Setup.Seed, s.Setup.Names, begun, last.match))
		p := Play{
			ID:     PlayID(sum[:]),
			Title:  s.Title,
			Begun:  last.deal()[0].at,
			Ended:  last.at,
			Winner: last.public.Winner,
			Rounds: last.public.Round,
		}
		if p.Winner != "" {
			p.Ended = last.since(func(at *step) bool { return at.public.Phase == rules.Over })[0].at
			p.Leader = NameOf(rules.RoleID(p.Winner), last.public.Deck)
		}
		for seat, id := range last.people.seated {
			played := last.playedBy(rules.Seat(seat))
			played.Name = s.now.people.name(id)
			played.Was = s.now.people.all.get(id).firstName
			p.seats = append(p.seats, unique.Make(played))
		}
		plays = append(plays, p)
	}
	return plays
}

func (s *step) playedBy(seat rules.Seat) Played {
	if s.public.Phase != rules.Over {
		return Played{Unknown: true}
	}
	verdict := s.verdict(seat, knowing)
	p := Played{Won: verdict == won, Unknown: verdict == unknown}
	cards := s.possible(seat, knowing)
	if p.Unknown || len(cards) == 0 {
		return p
	}
	side := cards[0].Side
	if !slices.ContainsFunc(cards, func(card rules.Role) bool { return card.Side != side }) {
		p.Side = side
		p.Leader = NameOf(rules.RoleID(side), s.public.Deck)
	}
	if len(cards) == 1 {
		p.Card = cards[0].ID
		p.CardName = cards[0].Name
	}
	return p
}
