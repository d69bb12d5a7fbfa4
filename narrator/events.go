package narrator

import (
	"maps"
	"slices"
	"strconv"

	"deceivers/rules"
)

// What a for-each step goes through.
const (
	eachEvent = "event"
	eachAward = "award"
)

// forEach plays its steps for one event after another. If that takes too long, it leaves out those that matter least.
func (c *compiler) forEach(st step) error {
	events := c.moment.Story
	if st.name == eachAward {
		events = c.moment.Awards
	}
	before := *c
	for {
		if err := c.playEach(events, st.steps); err != nil {
			return err
		}
		if st.atMost == 0 || len(events) <= 1 || c.now-before.now <= SamplesIn(st.atMost) {
			c.markAsEvents(len(before.cues))
			return nil
		}
		*c = before
		events = withoutLeast(events)
	}
}

func (c *compiler) markAsEvents(from int) {
	for i := from; i < len(c.cues); i++ {
		c.cues[i].OfEvent = true
	}
}

func (c *compiler) playEach(events []Event, steps []step) error {
	whole := c.moment
	wholeFacts := c.facts
	defer func() {
		whole.Heard = c.moment.Heard
		c.moment = whole
		c.facts = wholeFacts
	}()
	for _, e := range events {
		c.moment.Players = e.Players
		c.moment.Card = e.Card
		c.moment.Table.Round = e.Round
		c.facts = maps.Clone(wholeFacts)
		c.facts.addNotes(e.Notes)
		c.facts[factEvent] = string(e.Kind)
		c.facts[factCard] = string(e.Card)
		c.facts[factNight] = strconv.Itoa(e.Round)
		if err := c.play(steps, ""); err != nil {
			return err
		}
	}
	return nil
}

// withoutLeast keeps the last event, which is how it all ended. Of others that matter alike, it drops the latest.
func withoutLeast(events []Event) []Event {
	least := 0
	for i, e := range events[:len(events)-1] {
		if e.weight() <= events[least].weight() {
			least = i
		}
	}
	return slices.Delete(slices.Clone(events), least, least+1)
}

func (e Event) weight() int {
	switch {
	case e.Kind == NobodyDied, e.Kind == NobodyLeft:
		return 0
	case e.Kind == Swapped && e.Card != rules.Killer:
		return 1
	case e.Kind == WentHome:
		return 2
	case e.Kind == Swapped:
		return 3
	default:
		return 4
	}
}
