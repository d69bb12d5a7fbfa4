package rules_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"deceivers/internal/testkit"
	. "deceivers/rules"
)

const ann, bob, cat, dan, eve, fay Seat = 0, 1, 2, 3, 4, 5

func newTable(players int) Table {
	names := []string{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo"}
	return testkit.Must(NewTable(testkit.Must(PrintedRoles().PrintedDeck(players)), names[:players]))
}

func play(t Table, moves ...Move) Table {
	for _, m := range moves {
		t = testkit.Must(t.Apply(m))
	}
	return t
}

func TestRounds(t *testing.T) {
	day := []Move{Wake{}, Murder{bob}}
	then := func(more ...Move) []Move { return slices.Concat(day, more) }
	pick := then(Banish{cat}, Reveal{cat, Investigator})
	for _, c := range []struct {
		name    string
		players int
		moves   []Move
		want    string
	}{
		{"the Killer is banished", 6, then(Banish{cat}, Reveal{cat, Killer}), "1 over guests"},
		{"the Gang Leader is banished", 6, then(Banish{cat}, Reveal{cat, GangLeader}), "1 over gang-leader"},
		{"a guest is banished", 6, then(Banish{cat}, Reveal{cat, Guest}), "1 victim "},
		{"the victim's card ends the round", 6, then(Skip{}, Reveal{bob, Guest}), "2 night "},
		{"the Investigator picks", 6, pick, "1 last-pick "},
		{"the Investigator takes the Killer", 6, append(slices.Clip(pick), Take{dan}, Reveal{dan, Killer}), "1 over guests"},
		{"the Investigator takes the Gang Leader", 6, append(slices.Clip(pick), Take{dan}, Reveal{dan, GangLeader}), "1 over gang-leader"},
		{"a murdered Gang Leader is just out", 6, then(Split{}, Reveal{bob, GangLeader}), "2 night "},
		{"a murdered Investigator is just out", 6, then(Split{}, Reveal{bob, Investigator}), "2 night "},
		{"the victim was the Killer", 6, then(Skip{}, Reveal{bob, Killer}), "1 over guests"},
		{"heads wait for the victim's card", 4, then(Banish{cat}, Reveal{cat, Guest}), "1 victim "},
		{"two are left", 4, then(Banish{cat}, Reveal{cat, Guest}, Reveal{bob, Guest}), "1 over killer"},
		{"two alive at dawn still vote", 4, then(Skip{}, Reveal{bob, Guest}, Wake{}, Murder{cat}), "2 day "},
		{"heads are counted after a skip", 4, then(Skip{}, Reveal{bob, Guest}, Wake{}, Murder{cat}, Skip{}, Reveal{cat, Guest}), "2 over killer"},
		{"no skull, so no victim", 4, []Move{Wake{}, Murder{Nobody}, Skip{}}, "2 night "},
		{"the Killer goes home", 6, []Move{Leave{ann, Killer}}, "1 over guests"},
		{"the Gang Leader goes home", 6, then(Leave{ann, GangLeader}), "1 day "},
		{"the victim goes home", 6, then(Leave{bob, Guest}, Skip{}), "2 night "},
		{"nobody is left to pick", 6, append(slices.Clip(pick), Leave{ann, Guest}, Leave{dan, Guest}, Leave{eve, Guest}, Leave{fay, Thief}), "1 victim "},
	} {
		end := play(newTable(c.players), c.moves...)
		if got := fmt.Sprint(end.Round(), " ", end.Phase(), " ", end.Winner()); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	night := newTable(4)
	day := play(night, Wake{}, Murder{bob})
	banishment := play(day, Banish{cat})
	last := play(banishment, Reveal{cat, Thief}, Reveal{bob, Guest}, Reveal{ann, Guest})
	for _, c := range []struct {
		table Table
		move  Move
		why   Reason
		text  string
	}{
		{night, Murder{bob}, WrongPhase, "the night has to be played first"},
		{day, Banish{bob}, WrongPlayer, "Bob is already out (murdered)"},
		{day, Banish{9}, WrongPlayer, "no seat 10"},
		{day, Counts{bob: 3}, WrongPlayer, "cannot be voted for"},
		{day, Counts{cat: 2}, BadVote, "2 votes, but 3 players are alive"},
		{day, Counts{cat: 4, Nobody: -1}, BadVote, "no pile can have"},
		{day, Fingers{ann: cat, bob: cat, cat: ann, dan: ann}, WrongPlayer, "cannot vote"},
		{day, Fingers{ann: cat}, BadVote, "no vote from Cat or Dan"},
		{banishment, Reveal{bob, Guest}, WrongPlayer, "waits for Cat's card"},
		{banishment, Reveal{cat, Lawyer}, ImpossibleCard, "the deck has no Defense Lawyer"},
		{banishment, Leave{cat, GangLeader}, WrongPlayer, "the card counts"},
		{play(banishment, Reveal{cat, Thief}), Reveal{bob, Thief}, ImpossibleCard, "only 1 Thief card"},
		{last, Reveal{dan, Guest}, ImpossibleCard, "has to be the Killer. Undo"},
		{last, Wake{}, WrongPhase, "the game is over"},
		{night, Rename{ann, "BOB"}, BadName, "two players are called"},
	} {
		after, err := c.table.Apply(c.move)
		testkit.Refused(t, err, c.text)
		if refusal, ok := errors.AsType[*Refusal](
			err,
		); !ok || refusal.Reason != c.why ||
			!reflect.DeepEqual(after, c.table) {
			t.Errorf("%#v: got %#v, or the table changed", c.move, err)
		}
	}
}

// position leaves out the round and the order of the seats, which no rule reads.
func position(t Table) string {
	var seats []string
	for s, p := range t.Players() {
		seats = append(seats, fmt.Sprint(p.Alive(), p.Fate == Murdered && p.Card == "", p.Card, Seat(s) == t.Awaited()))
	}
	slices.Sort(seats)
	return fmt.Sprint(t.Phase(), t.Winner(), seats)
}

func withLeaving(t Table) []Move {
	moves := t.Moves()
	for _, s := range t.Living() {
		for _, card := range t.Cards() {
			moves = append(moves, Leave{s, card})
		}
	}
	return moves
}

func checkSound(t *testing.T, table Table) {
	t.Helper()
	over := table.Phase() == Over
	shown := table.Public().Shown
	switch {
	case over != slices.Contains(Sides(), table.Winner()):
		t.Fatalf("exactly one side wins, at the end: %s", position(table))
	case !over && len(table.Moves()) == 0:
		t.Fatalf("a dead end: %s", position(table))
	case !over && slices.Contains(shown, Killer), table.Winner() == GuestSide && !slices.Contains(shown, Killer):
		t.Fatalf("the guests win just when the Killer is shown: %s", position(table))
	case table.Winner() == KillerSide && len(table.Living()) > 2:
		t.Fatalf("the Killer won early: %s", position(table))
	}
}

func TestEveryReachableTable(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for players := 4; players <= 7; players++ {
		ends := map[string]bool{} // whether a position is known to lead to an ending
		winners := map[Side]bool{}
		leadsTo := map[string][]string{}
		for queue := []Table{newTable(players)}; len(queue) > 0; queue = queue[1:] {
			table := queue[0]
			here := position(queue[0])
			checkSound(t, table)
			ends[here] = table.Phase() == Over
			if ends[here] {
				winners[table.Winner()] = true
				continue
			}
			for _, move := range withLeaving(table) {
				next := play(table, move)
				there := position(next)
				leadsTo[here] = append(leadsTo[here], there)
				if _, seen := ends[there]; !seen {
					ends[there] = false
					queue = append(queue, next)
				}
			}
		}
		for changed := true; changed; {
			changed = false
			for here, next := range leadsTo {
				if !ends[here] && slices.ContainsFunc(next, func(p string) bool { return ends[p] }) {
					ends[here] = true
					changed = true
				}
			}
		}
		for here, ok := range ends {
			if !ok {
				t.Fatalf("no ending can be reached from %s", here)
			}
		}
		if len(winners) != 3 {
			t.Errorf("%d players: only %v can win", players, winners)
		}
		t.Logf("%d players: %d positions", players, len(ends))
	}
}

func TestRandomLargeGamesEnd(t *testing.T) {
	testkit.TooHeavyToRace(t)
	for seed := range uint64(600) {
		dice := rand.New(rand.NewPCG(seed, 0))
		table := newTable(8 + int(seed%3))
		for table.Phase() != Over {
			moves := table.Moves()
			table = play(table, moves[dice.IntN(len(moves))])
			checkSound(t, table)
			if table.Round() > 30 {
				t.Fatalf("seed %d does not end", seed)
			}
		}
	}
}

func TestTheRealCardWinsOverTheRecord(t *testing.T) {
	table := newTable(4)
	secrets := testkit.Must(Deal(table, []RoleID{Killer, Guest, Thief, Detective}))
	secrets = testkit.Must(secrets.Swap(table, cat, ann))
	secrets = secrets.Correct(play(table, Leave{bob, Detective}))
	got := []RoleID{secrets.Card(ann), secrets.Card(bob), secrets.Card(cat), secrets.Card(dan)}
	if want := []RoleID{Thief, Detective, Killer, ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	_, err := Deal(table, []RoleID{Guest, Guest, Thief, Detective})
	testkit.Refused(t, err, "nobody has the Killer")
}
