package game

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Standing is one person's evening.
type Standing struct {
	Name    string `json:"name"`
	Games   int    `json:"games"`
	Wins    int    `json:"wins"`
	Unknown int    `json:"unknown"` // games whose outcome for them cannot be told from the cards entered
}

// HasScore reports whether some game with names has been finished.
func (s State) HasScore() bool {
	_, games := s.now.earlier.counts()
	return s.now.people.seated != nil && (games > 0 || s.now.public.Phase == rules.Over)
}

// Score adds up the finished games by person, most wins first.
func (s State) Score() []Standing {
	people := s.now.people
	score := []Standing{}
	place := map[personID]int{}
	for _, last := range s.now.endings() {
		if last.public.Phase != rules.Over {
			continue
		}
		for seat, id := range last.people.seated {
			id = people.identity(id)
			if _, listed := place[id]; !listed {
				place[id] = len(score)
				score = append(score, Standing{Name: people.name(id)})
			}
			score[place[id]].count(last.verdict(rules.Seat(seat), knowing))
		}
	}
	slices.SortStableFunc(score, func(a, b Standing) int { return b.Wins - a.Wins })
	return score
}

func (st *Standing) count(v verdict) {
	st.Games++
	switch v {
	case won:
		st.Wins++
	case unknown:
		st.Unknown++
	case lost:
	}
}

// Phrase says a standing in a line.
func (st Standing) Phrase() phrase.Phrase {
	if st.Unknown > 0 {
		return say("%s: won %d of %d, with %d unknown", st.Name, st.Wins, st.Games, st.Unknown)
	}
	return say("%s: won %d of %d", st.Name, st.Wins, st.Games)
}
