package game

import (
	"cmp"
	"fmt"
	"slices"
	"unique"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A Regular is one person's record over many evenings. A game whose side or card is not known is under neither.
type Regular struct {
	Standing
	Sides []Share `json:"sides"`
	Roles []Share `json:"roles"`
}

// A Share is somebody's games on one side, or with one card at the end.
type Share struct {
	ID    string        `json:"id"`
	Name  phrase.Phrase `json:"name"`
	Games int           `json:"games"`
	Wins  int           `json:"wins"`
}

// A finishedGame is all that the regulars need of one. Those of every evening are held at once, so it is small.
type finishedGame struct {
	id    gameID
	seats []unique.Handle[played]
}

// A gameID is the same for a finished game in every copy of its file.
type gameID struct {
	seed  uint64
	names unique.Handle[string] // that the evening began with
	match int
	ended int64
}

// played is how a game went for one player. A side or a card that is not known is empty.
type played struct {
	name     string
	verdict  verdict
	side     rules.Side
	leader   string // the name of the card that the side is called after
	card     rules.RoleID
	cardName string
}

// Regulars adds up the finished games of every saved evening.
// People go by their latest names, in any case. A game that is in two files, as after a copy, counts once.
func (s Saves) Regulars() (_ []Regular, unreadable []error) {
	evenings, unreadable := gather(s, s.Paths(), State.finishedGames)
	return addUp(evenings), unreadable
}

func addUp(evenings [][]finishedGame) []Regular {
	all := []Regular{}
	place := map[string]int{}
	counted := map[gameID]bool{}
	for _, game := range slices.Concat(evenings...) {
		if counted[game.id] {
			continue
		}
		counted[game.id] = true
		for _, seat := range game.seats {
			p := seat.Value()
			key := words.Fold(p.name)
			if _, listed := place[key]; !listed {
				place[key] = len(all)
				all = append(all, Regular{Standing: Standing{Name: p.name}, Sides: []Share{}, Roles: []Share{}})
			}
			all[place[key]].add(p)
		}
	}
	slices.SortStableFunc(all, func(a, b Regular) int { return cmp.Or(b.Wins-a.Wins, b.Games-a.Games) })
	return all
}

func (s State) finishedGames() (games []finishedGame) {
	for _, last := range s.now.endings() {
		if last.public.Phase != rules.Over {
			continue
		}
		last = s.asCalledNow(last)
		game := finishedGame{id: s.idOf(last)}
		for seat, id := range last.people.seated {
			game.seats = append(game.seats, unique.Make(last.playedBy(s.now.people.name(id), rules.Seat(seat))))
		}
		games = append(games, game)
	}
	return games
}

func (s State) idOf(last *step) gameID {
	ending := last.since(func(at *step) bool { return at.public.Phase == rules.Over })[0]
	return gameID{
		seed:  s.Setup.Seed,
		names: unique.Make(fmt.Sprint(s.Setup.Names)),
		match: last.match,
		ended: ending.at.UnixMilli(),
	}
}

func (s *step) playedBy(name string, seat rules.Seat) played {
	p := played{name: name, verdict: s.verdict(seat, knowing)}
	cards := s.possible(seat, knowing)
	if p.verdict == unknown || len(cards) == 0 {
		return p
	}
	side := cards[0].Side
	if !slices.ContainsFunc(cards, func(card rules.Role) bool { return card.Side != side }) {
		p.side = side
		p.leader = NameOf(rules.RoleID(side), s.public.Deck)
	}
	if len(cards) == 1 {
		p.card = cards[0].ID
		p.cardName = cards[0].Name
	}
	return p
}

func (r *Regular) add(p played) {
	r.count(p.verdict)
	if p.side != "" {
		r.Sides = withGame(r.Sides, Share{ID: string(p.side), Name: sideName(p.side, p.leader)}, p.verdict)
	}
	if p.card != "" {
		r.Roles = withGame(r.Roles, Share{ID: string(p.card), Name: phrase.Verbatim(p.cardName)}, p.verdict)
	}
}

// withGame keeps the most played first.
func withGame(shares []Share, under Share, v verdict) []Share {
	i := slices.IndexFunc(shares, func(s Share) bool { return s.ID == under.ID })
	if i < 0 {
		i = len(shares)
		shares = append(shares, under)
	}
	shares[i].Games++
	shares[i].Wins += oneIf(v == won)
	slices.SortStableFunc(shares, func(a, b Share) int { return b.Games - a.Games })
	return shares
}

func sideName(side rules.Side, leader string) phrase.Phrase {
	if side == rules.GuestSide {
		return say("The guests' side")
	}
	return say("The %s's side", leader)
}

// Lines spells a record out.
func (r Regular) Lines() []phrase.Phrase {
	lines := []phrase.Phrase{r.Phrase()}
	if len(r.Sides) > 0 {
		lines = append(lines, say("  By side: %s", sharesOf(r.Sides)))
	}
	if len(r.Roles) > 0 {
		lines = append(lines, say("  By role: %s", sharesOf(r.Roles)))
	}
	return lines
}

func sharesOf(shares []Share) phrase.List {
	var all []phrase.Phrase
	for _, s := range shares {
		all = append(all, say("%s\u00a0%d/%d", s.Name, s.Wins, s.Games))
	}
	return phrase.Commas(all)
}
