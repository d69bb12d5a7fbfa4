package rules_test

import (
	"slices"
	"testing"

	"deceivers/internal/testkit"
	. "deceivers/rules"
)

func TestPrintedVotes(t *testing.T) {
	const x, y, skip = ann, bob, Nobody
	for _, c := range []struct {
		counts Counts
		want   Move
	}{
		{Counts{x: 3, y: 2}, Banish{x}},
		{Counts{x: 3, skip: 2, y: 2}, Banish{x}},
		{Counts{skip: 3, x: 2, y: 2}, Skip{}},
		{Counts{x: 3, y: 3}, Split{}},
		{Counts{x: 3, skip: 3, y: 2}, Split{}},
	} {
		if got := c.counts.Result(); got != c.want {
			t.Errorf("%v: got %#v, want %#v", c.counts, got, c.want)
		}
	}
}

// Each way to share up to nine votes among the voters and skip, as counts and as fingers.
func TestEveryVotePattern(t *testing.T) {
	testkit.TooHeavyToRace(t)
	patterns := 0
	for voters := 1; voters <= 9; voters++ {
		table := play(newTable(10), Wake{}, Murder{9})
		for s := voters; s < 9; s++ {
			table = play(table, Leave{Seat(s), table.Cards()[len(table.Cards())-1]})
		}
		var share func(piles []int, left int)
		share = func(piles []int, left int) {
			if len(piles) < voters {
				for n := 0; n <= left; n++ {
					share(append(piles, n), left-n)
				}
				return
			}
			patterns++
			checkVote(t, table, append([]int{left}, piles...))
		}
		share(nil, voters)
	}
	if want := 66196; patterns != want { // the sum of C(2n, n)
		t.Errorf("tried %d patterns, want %d", patterns, want)
	}
}

// checkVote takes the skips first, then a pile a seat.
func checkVote(t *testing.T, table Table, piles []int) {
	t.Helper()
	counts := Counts{}
	fingers := Fingers{}
	for i, n := range piles {
		counts[Seat(i-1)] = n
		for range n {
			fingers[Seat(len(fingers))] = Seat(i - 1)
		}
	}
	top := slices.Index(piles, slices.Max(piles))
	var want Move = Banish{Seat(top - 1)}
	if slices.Contains(piles[top+1:], piles[top]) {
		want = Split{}
	} else if top == 0 {
		want = Skip{}
	}
	awaited := play(table, want).Awaited()
	if counts.Result() != want || play(table, counts).Awaited() != awaited ||
		play(table, fingers).Awaited() != awaited {
		t.Fatalf("%v: got %#v, want %#v", piles, counts.Result(), want)
	}
}
