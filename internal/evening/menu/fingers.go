package menu

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

// As an unfinished command, a vote being counted reads "point WHO 1>3 2>skip ...".
// WHO is the seat whose finger is asked for.
const pointing game.Verb = "point"

// What WHO can be, besides a seat.
const (
	nextFinger = 0
	anyFinger  = -1 // which one is to be changed
)

func spellFingers(fingers rules.Fingers) string {
	var pairs []string
	for _, voter := range slices.Sorted(maps.Keys(fingers)) {
		target := "skip"
		if fingers[voter] != rules.Nobody {
			target = fmt.Sprint(fingers[voter] + 1)
		}
		pairs = append(pairs, fmt.Sprintf("%d>%s", voter+1, target))
	}
	return strings.Join(pairs, " ")
}

func readFingers(t rules.Table, given []game.Word) (who int, fingers rules.Fingers, err error) {
	seat := func(w game.Word) rules.Seat {
		n, _ := strconv.Atoi(w.Text) // skip is 0
		if n != 0 && !slices.Contains(t.Living(), rules.Seat(n-1)) {
			err = host.ErrStale
		}
		return rules.Seat(n - 1)
	}
	if len(given)%2 == 0 {
		return 0, nil, host.ErrStale
	}
	who, _ = strconv.Atoi(given[0].Text)
	if who != anyFinger {
		seat(given[0])
	}
	fingers = rules.Fingers{}
	for pair := range slices.Chunk(given[1:], 2) {
		fingers[seat(pair[0])] = seat(pair[1])
	}
	delete(fingers, rules.Nobody)
	return who, fingers, err
}

func askFingers(t rules.Table, given []game.Word) (Question, error) {
	who, fingers, err := readFingers(t, given)
	if err != nil {
		return Question{}, err
	}
	living := t.Living()
	counts := fingers.Counts()
	voter := rules.Seat(who - 1)
	if i := slices.IndexFunc(
		living,
		func(s rules.Seat) bool { _, voted := fingers[s]; return !voted },
	); who == nextFinger &&
		i >= 0 {
		voter = living[i]
	}
	q := Question{ID: Finger, Selected: NoChoice, Marks: marks(t, fingers)}
	offerSeat := func(s rules.Seat, partial string) {
		c := seatChoice(t, s, "", true)
		c.Command = partial
		q.offer(c)
	}
	if voter < 0 {
		q.ID = WrongFinger
		q.Text = say("Whose finger is wrong?")
		if who == nextFinger {
			q.ID = Counted
			q.Text = game.Decision(t, fingers)
			q.Selected = 0
			q.explain(game.Tally(t, counts, nil), say("Choose a seat to change its finger."))
			q.offer(
				Choice{
					Label:   say("That is the vote"),
					Command: command(game.Vote, spellFingers(fingers)),
					Primary: true,
				},
			)
		}
		for _, s := range slices.Sorted(maps.Keys(fingers)) {
			offerSeat(s, command(pointing, s+1, spellFingers(fingers)))
		}
		return q, nil
	}
	at := func(target rules.Seat) string {
		next := maps.Clone(fingers)
		next[voter] = target
		return command(pointing, nextFinger, spellFingers(next))
	}
	q.Text = say("Where does %s point? (%d of %d)", t.Player(voter).Name, slices.Index(living, voter)+1, len(living))
	for _, s := range living {
		offerSeat(s, at(s))
	}
	q.offer(
		Choice{Label: say("Upward: skip (%d)", counts[rules.Nobody]), Command: at(rules.Nobody), Key: "s", More: true},
		Choice{Label: say("Change a finger"), Key: "c", More: true})
	if len(fingers) > 0 {
		q.Choices[len(q.Choices)-1].Command = command(pointing, anyFinger, spellFingers(fingers))
	}
	return q, nil
}

func marks(t rules.Table, fingers rules.Fingers) []Mark {
	marks := make([]Mark, len(t.Players()))
	for voter, target := range fingers {
		marks[voter].Points = say("↑ skip")
		if target != rules.Nobody {
			marks[voter].Points = say("→ %s", t.Player(target).Name)
			marks[target].Votes++
		}
	}
	return marks
}
