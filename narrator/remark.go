package narrator

import (
	"cmp"
	"fmt"
	"slices"

	"deceivers/internal/scripting"
)

// Remarks says how many of them a table hears.
type Remarks string

// The amounts.
const (
	AllRemarks   Remarks = "all"
	FewerRemarks Remarks = "fewer" // only those that notice something, and are not optional
	NoRemarks    Remarks = "none"
)

// An optional remark is left out rather than heard twice in this many games.
const gamesBeforeRepeating = 3

// A candidate is a remark that fits the moment.
type candidate struct {
	Take
	id     scripting.Remark
	last   scripting.Hearing // zero if it has not been heard
	weight int               // how particular it is
	lot    uint64            // settles a tie between lines
	turn   int               // and between one line's takes, so that no two rounds in a row begin with the same
}

// compare puts the best first: one that is new to the table, or else was heard longest ago; then the most particular.
func (a candidate) compare(b candidate) int {
	return cmp.Or(
		cmp.Compare(a.last.Order, b.last.Order),
		cmp.Compare(b.weight, a.weight),
		cmp.Compare(a.lot, b.lot),
		cmp.Compare(a.turn, b.turn),
	)
}

// remark chooses alike under every amount of remarks, so that a change of that setting brings no repeat.
func (c *compiler) remark(st scripting.Step) {
	candidates := c.candidates(st.Name)
	if len(candidates) == 0 {
		return
	}
	best := slices.MinFunc(candidates, candidate.compare)
	game := c.moment.Notes.Game
	if st.Optional && best.last.Order > 0 && game-best.last.Game < gamesBeforeRepeating {
		return
	}
	c.moment.Heard = c.moment.Heard.With(best.id, game)
	routine := st.Optional || best.weight == 0
	if c.style.Remarks == NoRemarks || c.style.Remarks == FewerRemarks && routine {
		return
	}
	c.add(Cue{Kind: Say, ID: best.id.Line, Take: best.id.Take, Text: best.Text, Length: best.Length, Remark: true})
}

func (c *compiler) candidates(event string) (all []candidate) {
	for _, r := range c.script.Remarks(event) {
		if !r.Applies(c.facts) {
			continue
		}
		takes, _ := c.voice.Takes(r.Name) // a scene does without a remark that is missing or broken
		if len(takes) == 0 {
			continue
		}
		lot := derive(c.style.Seed, fmt.Sprintln(r.Name, c.moment.Table.Round))
		first := c.pickTake(r.Name, len(takes))
		for i, take := range takes {
			id := scripting.Remark{Line: r.Name, Take: i + 1}
			all = append(all, candidate{
				id:     id,
				Take:   take,
				last:   c.moment.Heard.Last(id),
				weight: r.Weight,
				lot:    lot,
				turn:   (i - first + len(takes)) % len(takes),
			})
		}
	}
	return all
}
