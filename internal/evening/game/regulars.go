package game

import (
	"cmp"
	"fmt"
	"slices"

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

// Regulars adds up the finished games of some evenings, which are in the order of [newestFirst].
// People go by their names, in any case. A game that is in two files, as after a copy, counts once.
func Regulars(evenings []State) []Regular {
	all := []Regular{}
	place := map[string]int{}
	counted := map[string]bool{}
	for _, evening := range evenings {
		for _, last := range evening.now.endings() {
			if last.public.Phase != rules.Over || counted[evening.identityOf(last)] {
				continue
			}
			counted[evening.identityOf(last)] = true
			for seat, id := range last.people.seated {
				name := evening.now.people.name(id)
				if _, listed := place[words.Fold(name)]; !listed {
					place[words.Fold(name)] = len(all)
					all = append(all, Regular{Standing: Standing{Name: name}, Sides: []Share{}, Roles: []Share{}})
				}
				all[place[words.Fold(name)]].add(last, rules.Seat(seat))
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Regular) int { return cmp.Or(b.Wins-a.Wins, b.Games-a.Games) })
	return all
}

// identityOf is the same for a finished game in every copy of its file.
func (s State) identityOf(last *step) string {
	ending := last.since(func(at *step) bool { return at.public.Phase == rules.Over })[0]
	return fmt.Sprintln(s.Setup.Seed, s.Setup.Names, last.match, ending.at.UnixMilli())
}

func (r *Regular) add(last *step, seat rules.Seat) {
	v := last.verdict(seat, knowing)
	r.count(v)
	cards := last.possible(seat, knowing)
	if v == unknown || len(cards) == 0 {
		return
	}
	side := cards[0].Side
	if !slices.ContainsFunc(cards, func(card rules.Role) bool { return card.Side != side }) {
		r.Sides = withGame(r.Sides, Share{ID: string(side), Name: sideName(side, last.public.Deck)}, v)
	}
	if len(cards) == 1 {
		r.Roles = withGame(r.Roles, Share{ID: string(cards[0].ID), Name: phrase.Verbatim(cards[0].Name)}, v)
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

func sideName(side rules.Side, deck rules.Deck) phrase.Phrase {
	if side == rules.GuestSide {
		return say("The guests' side")
	}
	return say("The %s's side", NameOf(rules.RoleID(side), deck))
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
