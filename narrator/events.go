package narrator

import (
	"slices"

	"deceivers/internal/scripting"
	"deceivers/rules"
)

// forEach plays its steps for one event after another. If that takes too long, it leaves out those that matter least.
func (c *compiler) forEach(st scripting.Step) error {
	events := c.moment.Story
	if st.Name == scripting.EachAward {
		events = c.moment.Awards
	}
	before := *c
	for {
		if err := c.playEach(events, st.Steps); err != nil {
			return err
		}
		if st.AtMost == 0 || len(events) <= 1 || c.now-before.now <= SamplesIn(st.AtMost) {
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

func (c *compiler) playEach(events []scripting.Event, steps []scripting.Step) error {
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
		c.facts = wholeFacts.OfEvent(e)
		if err := c.play(steps, ""); err != nil {
			return err
		}
	}
	return nil
}

// withoutLeast keeps the last event, which is how it all ended, and whoever took that player along. Of others that matter alike, it drops the latest.
func withoutLeast(events []scripting.Event) []scripting.Event {
	kept := 1
	if len(events) > 2 && events[len(events)-1].Kind == scripting.TakenAlong {
		kept = 2
	}
	least := 0
	for i, e := range events[:len(events)-kept] {
		if weight(e) <= weight(events[least]) {
			least = i
		}
	}
	return slices.Delete(slices.Clone(events), least, least+1)
}

func weight(e scripting.Event) int {
	switch {
	case e.Kind == scripting.NobodyDied, e.Kind == scripting.NobodyLeft:
		return 0
	case e.Kind == scripting.Swapped && e.Card != rules.Killer:
		return 1
	case e.Kind == scripting.WentHome, e.Kind == scripting.TickedOff:
		return 2
	case e.Kind == scripting.Swapped:
		return 3
	default:
		return 4
	}
}
