package record

import (
	"cmp"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Regular is one person's record over many evenings. A game whose side or card is not known is under neither.
type Regular struct {
	game.Standing
	ID    string  `json:"id"`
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

// Regulars adds the games up for all who are not hidden, most wins first.
func (r Record) Regulars() []Regular {
	all := []Regular{}
	place := map[string]int{}
	seatsOf := r.seater()
	for _, play := range r.Games {
		for _, s := range seatsOf(play) {
			if s.who.Hidden {
				continue
			}
			if _, listed := place[s.who.ID]; !listed {
				place[s.who.ID] = len(all)
				standing := game.Standing{Name: s.who.Name}
				all = append(all, Regular{Standing: standing, ID: s.who.ID, Sides: []Share{}, Roles: []Share{}})
			}
			all[place[s.who.ID]].add(s.Played)
		}
	}
	slices.SortStableFunc(all, func(a, b Regular) int { return cmp.Or(b.Wins-a.Wins, b.Games-a.Games) })
	return all
}

func (r *Regular) add(p game.Played) {
	r.Games++
	if p.Won {
		r.Wins++
	}
	if p.Unknown {
		r.Unknown++
	}
	if p.Side != "" {
		r.Sides = withGame(r.Sides, Share{ID: string(p.Side), Name: sideName(p.Side, p.Leader)}, p.Won)
	}
	if p.Card != "" {
		r.Roles = withGame(r.Roles, Share{ID: string(p.Card), Name: phrase.Verbatim(p.CardName)}, p.Won)
	}
}

// withGame keeps the most played first.
func withGame(shares []Share, under Share, won bool) []Share {
	i := slices.IndexFunc(shares, func(s Share) bool { return s.ID == under.ID })
	if i < 0 {
		i = len(shares)
		shares = append(shares, under)
	}
	shares[i].Games++
	if won {
		shares[i].Wins++
	}
	slices.SortStableFunc(shares, func(a, b Share) int { return b.Games - a.Games })
	return shares
}

func sideName(side rules.Side, leader string) phrase.Phrase {
	if side == rules.GuestSide {
		return say("The guests' side")
	}
	return say("The %s's side", leader)
}

// Rate is the percentage won, of the games whose outcome is known. It is false if there is none.
func Rate(s game.Standing) (percent int, known bool) {
	games := s.Games - s.Unknown
	if games == 0 {
		return 0, false
	}
	return (100*s.Wins + games/2) / games, true
}

// Phrase says a record in a line.
func (r Regular) Phrase() phrase.Phrase {
	if percent, known := Rate(r.Standing); known {
		return say("%s (%d%%)", r.Standing.Phrase(), percent)
	}
	return r.Standing.Phrase()
}

// Lines spells out its sides and roles.
func (r Regular) Lines() (lines []phrase.Phrase) {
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
