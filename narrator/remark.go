package narrator

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Remarks says how many of them a table hears.
type Remarks string

// The amounts.
const (
	AllRemarks   Remarks = "all"
	FewerRemarks Remarks = "fewer" // only those that notice something, and are not optional
	NoRemarks    Remarks = "none"
)

// RemarkAmounts lists them.
func RemarkAmounts() []Remarks { return []Remarks{AllRemarks, FewerRemarks, NoRemarks} }

// Heard is the remarks that a table has heard tonight. The zero value is none, and no method changes one.
type Heard struct {
	last  map[remarkTake]hearing
	count int
}

// Each take of a line is a remark of its own.
type remarkTake struct {
	line string
	take int // from 1
}

type hearing struct {
	order int // from 1
	game  int
}

// With adds the remarks of a timeline.
func (h Heard) With(tl Timeline) Heard {
	for _, cue := range tl.Cues {
		if cue.Remark {
			h = h.with(remarkTake{line: cue.ID, take: cue.Take}, tl.Moment.Notes.Game)
		}
	}
	return h
}

func (h Heard) with(r remarkTake, game int) Heard {
	next := Heard{last: map[remarkTake]hearing{}, count: h.count + 1}
	maps.Copy(next.last, h.last)
	next.last[r] = hearing{order: next.count, game: game}
	return next
}

// An optional remark is left out rather than heard twice in this many games.
const gamesBeforeRepeating = 3

// A candidate is a remark that fits the moment.
type candidate struct {
	remarkTake
	Take
	hearing        // zero if it has not been heard
	weight  int    // how particular it is
	lot     uint64 // settles a tie between lines
	turn    int    // and between one line's takes, so that no two rounds in a row begin with the same
}

// compare puts the best first: one that is new to the table, or else was heard longest ago; then the most particular.
func (a candidate) compare(b candidate) int {
	return cmp.Or(
		cmp.Compare(a.order, b.order),
		cmp.Compare(b.weight, a.weight),
		cmp.Compare(a.lot, b.lot),
		cmp.Compare(a.turn, b.turn),
	)
}

// remark chooses alike under every amount of remarks, so that a change of that setting brings no repeat.
func (c *compiler) remark(st step) {
	candidates := c.candidates(st.name)
	if len(candidates) == 0 {
		return
	}
	best := slices.MinFunc(candidates, candidate.compare)
	game := c.moment.Notes.Game
	if st.optional && best.order > 0 && game-best.game < gamesBeforeRepeating {
		return
	}
	c.moment.Heard = c.moment.Heard.with(best.remarkTake, game)
	routine := st.optional || best.weight == 0
	if c.style.Remarks == NoRemarks || c.style.Remarks == FewerRemarks && routine {
		return
	}
	c.add(Cue{Kind: Say, ID: best.line, Take: best.take, Text: best.Text, Length: best.Length, Remark: true})
}

func (c *compiler) candidates(event string) (all []candidate) {
	for _, r := range c.script.remarks[event] {
		if !r.applies(c.facts) {
			continue
		}
		takes, _ := c.voice.Takes(r.name) // a scene does without a remark that is missing or broken
		if len(takes) == 0 {
			continue
		}
		lot := derive(c.style.Seed, fmt.Sprintln(r.name, c.moment.Table.Round))
		first := c.pickTake(r.name, len(takes))
		for i, take := range takes {
			id := remarkTake{line: r.name, take: i + 1}
			all = append(all, candidate{
				remarkTake: id,
				Take:       take,
				hearing:    c.moment.Heard.last[id],
				weight:     r.weight,
				lot:        lot,
				turn:       (i - first + len(takes)) % len(takes),
			})
		}
	}
	return all
}
