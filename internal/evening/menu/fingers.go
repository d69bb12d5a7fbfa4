package menu

import (
	"fmt"
	"maps"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

// pointing is a vote being counted. It asks for the Voter's finger, or with Nobody, shows the result.
type pointing struct {
	Voter   rules.Seat
	Fingers rules.Fingers
}

// nextFinger goes on to the first living player who has yet to be counted.
func nextFinger(t rules.Table, fingers rules.Fingers) pointing {
	for _, seat := range t.Living() {
		if _, counted := fingers[seat]; !counted {
			return pointing{Voter: seat, Fingers: fingers}
		}
	}
	return pointing{Voter: rules.Nobody, Fingers: fingers}
}

// votingTable returns the table, if every seat in a vote is of a living player.
func votingTable(s host.Snapshot, voter rules.Seat, fingers rules.Fingers) (rules.Table, error) {
	t, err := tableWith(s)
	if err != nil {
		return t, err
	}
	living := t.Living()
	livingOrNobody := append(t.Living(), rules.Nobody)
	for from, to := range fingers {
		if !slices.Contains(living, from) || !slices.Contains(livingOrNobody, to) {
			return t, host.ErrStale
		}
	}
	if !slices.Contains(livingOrNobody, voter) {
		return t, host.ErrStale
	}
	return t, nil
}

func (p pointing) ask(s host.Snapshot) (Question, error) {
	t, err := votingTable(s, p.Voter, p.Fingers)
	if err != nil {
		return Question{}, err
	}
	if p.Voter == rules.Nobody {
		return askCounted(t, p.Fingers), nil
	}
	at := func(target rules.Seat) pointing {
		next := rules.Fingers{}
		maps.Copy(next, p.Fingers)
		next[p.Voter] = target
		return nextFinger(t, next)
	}
	living := t.Living()
	id := fmt.Sprint("finger ", p.Voter+1, " at")
	text := say("Where does %s point? (%d of %d)", t.Player(p.Voter).Name, slices.Index(living, p.Voter)+1, len(living))
	q := askWho(Finger, text, living, func(seat rules.Seat) Choice { return openForSeat(t, id, seat, at(seat)) })
	q.Parts.Marks = marks(t, p.Fingers)
	q.offer(
		open(id+" skip", say("Upward: skip (%d)", p.Fingers.Counts()[rules.Nobody]), at(rules.Nobody)).key("s"),
		open("wrong finger", say("Change a finger"), wrongFinger{p.Fingers}).key("c").onlyIf(len(p.Fingers) > 0),
	)
	return q, nil
}

func askCounted(t rules.Table, fingers rules.Fingers) Question {
	q := Question{ID: Counted, Text: game.Decision(t, fingers), Parts: Parts{Marks: marks(t, fingers)}}
	q.explain(game.Tally(t, fingers.Counts(), nil), say("Choose a seat to change its finger."))
	q.offer(enter(say("That is the vote"), game.OfMove(fingers)).named("vote").primary())
	q.offer(recounts(t, fingers)...)
	return q
}

type wrongFinger struct{ Fingers rules.Fingers }

func (w wrongFinger) ask(s host.Snapshot) (Question, error) {
	t, err := votingTable(s, rules.Nobody, w.Fingers)
	if err != nil {
		return Question{}, err
	}
	return Question{
		ID:       WrongFinger,
		Text:     say("Whose finger is wrong?"),
		Choices:  recounts(t, w.Fingers),
		Selected: NoChoice,
		Parts:    Parts{Marks: marks(t, w.Fingers)},
	}, nil
}

// recounts offers each voter who has been counted.
func recounts(t rules.Table, fingers rules.Fingers) (choices []Choice) {
	for _, voter := range slices.Sorted(maps.Keys(fingers)) {
		choices = append(choices, openForSeat(t, "recount", voter, pointing{Voter: voter, Fingers: fingers}))
	}
	return choices
}

func marks(t rules.Table, fingers rules.Fingers) []Mark {
	marks := make([]Mark, len(t.Players()))
	for voter, target := range fingers {
		if target == rules.Nobody {
			marks[voter].Points = say("↑ skip")
			continue
		}
		marks[voter].Points = say("→ %s", t.Player(target).Name)
		marks[target].Votes++
	}
	return marks
}
