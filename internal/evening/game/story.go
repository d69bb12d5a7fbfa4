package game

import (
	"deceivers/narrator"
	"deceivers/rules"
)

// This file is about a game that is over, so it may use the moderator's record.

// settled reports whether it is known of everyone if they have won.
func (s *step) settled() bool { return s.undecided(knowing) == nil }

// story lists what happened in order, under the players' latest names.
func (s *step) story() (events []narrator.Event) {
	deaths := 0
	for _, at := range s.happenings() {
		e, happened := s.retell(at)
		if !happened {
			continue
		}
		if e.Kind == narrator.Murdered {
			deaths++
		}
		e.Round, _ = at.when()
		e.Notes.Deaths = deaths
		events = append(events, e)
	}
	if !s.killerFell() {
		events = append(events, s.escape())
	}
	return events
}

// killerFell is false while the Killer's card is face down, or was shown only after the end.
func (s *step) killerFell() bool {
	for _, player := range s.table.Players() {
		if player.Card == rules.Killer {
			return !player.Alive()
		}
	}
	return false
}

func (s *step) escape() narrator.Event {
	e := narrator.Event{Kind: narrator.NeverCaught, Round: s.public.Round, Card: rules.Killer}
	for seat := range s.table.Players() {
		if s.card(rules.Seat(seat), knowing) == rules.Killer {
			e.Players = s.namesAt(rules.Seat(seat))
		}
	}
	return e
}

func (s *step) retell(at *step) (narrator.Event, bool) {
	if at.before.public.Phase == rules.Over {
		return narrator.Event{}, false
	}
	if swap := at.entry.swap; swap != nil {
		return s.retellSwap(at.before.secrets, swap[0], swap[1])
	}
	switch m := result(at.entry.move).(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return narrator.Event{Kind: narrator.NobodyDied}, true
		}
		return s.befell(narrator.Murdered, m.Seat), true
	case rules.Banish:
		return s.befell(narrator.Banished, m.Seat), true
	case rules.Take:
		return s.befell(narrator.TakenAlong, m.Seat), true
	case rules.Skip, rules.Split, rules.Spare:
		return narrator.Event{Kind: narrator.NobodyLeft}, true
	case rules.Leave:
		return s.befell(narrator.WentHome, m.Seat), at.before.table.Player(m.Seat).Alive()
	}
	return narrator.Event{}, false
}

func (s *step) befell(kind narrator.EventKind, seat rules.Seat) narrator.Event {
	e := narrator.Event{Kind: kind, Players: s.namesAt(seat), Card: s.card(seat, knowing)}
	if s.innocent(e.Card) {
		e.Notes.Player = []narrator.Trait{narrator.Innocent}
	}
	return e
}

// retellSwap tells of none from a record that a real card has shown to be wrong.
func (s *step) retellSwap(before rules.Secrets, a, b rules.Seat) (narrator.Event, bool) {
	if a == rules.Nobody || s.disproved {
		return narrator.Event{}, false
	}
	e := narrator.Event{Kind: narrator.Swapped, Players: []string{s.table.Player(a).Name, s.table.Player(b).Name}}
	if before.Card(a) == rules.Killer || before.Card(b) == rules.Killer {
		e.Card = rules.Killer
	}
	return e, true
}
