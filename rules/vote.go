package rules

import (
	"maps"
	"slices"

	"deceivers/internal/phrase"
)

// Counts is a vote as the size of each pile. Nobody's pile is the skips.
type Counts map[Seat]int

// Fingers is a vote as where each living player points. Upward is Nobody.
type Fingers map[Seat]Seat

// Result returns Banish or Skip for the single largest pile, or else Split.
func (c Counts) Result() Move {
	var result Move = Split{}
	largest := 0
	for pile, n := range c {
		switch {
		case n < largest:
		case n == largest:
			result = Split{}
		case pile == Nobody:
			result = Skip{}
		default:
			result = Banish{Seat: pile}
		}
		largest = max(largest, n)
	}
	return result
}

// Counts piles the fingers up.
func (f Fingers) Counts() Counts {
	c := Counts{}
	for _, target := range f {
		c[target]++
	}
	return c
}

func (c Counts) apply(t *Table) error {
	if err := t.expect(Day); err != nil {
		return err
	}
	living := len(t.Living())
	total := 0
	for _, pile := range slices.Sorted(maps.Keys(c)) {
		if pile != Nobody {
			if err := t.alive(pile); err != nil {
				return refuse(WrongPlayer, "%v, and cannot be voted for", err)
			}
		}
		if c[pile] < 0 || c[pile] > living {
			return refuse(BadVote, "no pile can have %d votes: %d players are voting", c[pile], living)
		}
		total += c[pile]
	}
	if total != living {
		votes := phrase.Count("%d vote", "%d votes", total)
		return refuse(BadVote, "that adds up to %s, but %d players are alive and each votes once", votes, living)
	}
	return c.Result().apply(t)
}

func (f Fingers) apply(t *Table) error {
	if err := t.expect(Day); err != nil {
		return err
	}
	for _, voter := range slices.Sorted(maps.Keys(f)) {
		if err := t.alive(voter); err != nil {
			return refuse(WrongPlayer, "%v, and cannot vote", err)
		}
	}
	var silent []string
	for _, s := range t.Living() {
		if _, voted := f[s]; !voted {
			silent = append(silent, t.players[s].Name)
		}
	}
	if len(silent) > 0 {
		return refuse(BadVote, "everyone alive votes, and there is no vote from %s", phrase.Or(silent))
	}
	return f.Counts().apply(t)
}
