package game

import (
	"slices"

	"deceivers/internal/phrase"
	"deceivers/rules"
)

var say = phrase.New

// A teller retells a deal under the players' latest names.
type teller struct {
	end   *step
	knows knowledge
	dusk  rules.Secrets // at night, players act as the card that they saw at dusk
}

// recap gives one line a night or day.
func recap(end *step, knows knowledge) (lines []phrase.Phrase) {
	type when struct {
		round int
		night bool
	}
	t := teller{end: end, knows: knows}
	var order []when
	events := map[when][]phrase.Phrase{}
	for _, s := range end.happenings() {
		if s.before.secrets.SwapDue(s.before.table) {
			t.dusk = knows(s.before)
		}
		if s.entry.Verb == Leave && s.before.public.Phase == rules.Over {
			continue
		}
		if event := t.event(s); !event.IsZero() {
			var w when
			w.round, w.night = s.when()
			if events[w] == nil {
				order = append(order, w)
			}
			events[w] = append(events[w], tallyOf(end.table, s.entry.move)...)
			events[w] = append(events[w], event)
		}
	}
	for _, w := range order {
		line := say("Day %d: %s", w.round, phrase.Sentences(events[w]))
		if w.night {
			line = say("Night %d: %s", w.round, phrase.Sentences(events[w]))
		}
		lines = append(lines, line)
	}
	return lines
}

func (t teller) as(seat rules.Seat, card rules.RoleID) phrase.Phrase {
	name := nameAt(t.end.table, seat)
	if card == "" {
		return name
	}
	return say("%s (%s)", name, t.end.table.Deck().Role(card).Name)
}

func (t teller) atDusk(seat rules.Seat) rules.RoleID {
	if t.end.disproved {
		return ""
	}
	return t.dusk.Card(seat)
}

func (t teller) who(seat rules.Seat) phrase.Phrase {
	return t.as(seat, t.end.card(seat, t.knows))
}

func (t teller) event(s *step) phrase.Phrase {
	if s.entry.Verb == Leave {
		return t.leaving(s)
	}
	if swap := s.entry.swap; swap != nil && swap[0] != rules.Nobody && t.dusk.Dealt() {
		first := t.as(swap[0], t.atDusk(swap[0]))
		second := t.as(swap[1], t.atDusk(swap[1]))
		return say("%s swapped cards.", phrase.And([]phrase.Phrase{first, second}))
	}
	switch m := result(s.entry.move).(type) {
	case rules.Murder:
		return t.murder(s.before, m.Seat)
	case rules.Banish:
		return say("%s was banished.", t.who(m.Seat))
	case rules.Take:
		return say("%s was taken along.", t.who(m.Seat))
	case rules.Spare:
		return say("%s was spared.", t.as(m.Seat, ""))
	case rules.Skip:
		return say("The vote was to skip.")
	case rules.Split:
		return say("The vote was split.")
	case rules.Reveal:
		if recorded := t.knows(s.before).Card(m.Seat); recorded != "" && recorded != m.Card {
			return say("The record was wrong: it had %s.", t.as(m.Seat, recorded))
		}
	case rules.TickOff:
		if slices.Contains(t.end.unsure, m.Seat) { // otherwise it is told with its player
			return say("The %s was shown.", t.end.public.Deck.Role(m.Card).Name)
		}
	}
	return phrase.Phrase{}
}

func (t teller) leaving(s *step) phrase.Phrase {
	return say("%s went home.", t.who(s.home[len(s.home)-1]))
}

func (t teller) murder(before *step, victim rules.Seat) phrase.Phrase {
	if victim == rules.Nobody {
		return say("Nobody died.")
	}
	for _, seat := range before.table.Living() {
		if t.atDusk(seat) == rules.Killer && seat != victim {
			return say("%s was murdered by %s.", t.who(victim), t.as(seat, ""))
		}
	}
	return say("%s was murdered.", t.who(victim))
}
