package game

import (
	"deceivers/internal/scripting"
	"deceivers/rules"
)

// This file is about a game that is over, so it may use the moderator's record.

// settled reports whether it is known of everyone if they have won.
func (s *step) settled() bool { return s.undecided(knowing) == nil }

// story lists what happened in order, under the players' latest names.
func (s *step) story() (events []scripting.Event) {
	deaths := 0
	for _, at := range s.happenings() {
		e, happened := s.retell(at)
		if !happened {
			continue
		}
		if e.Kind == scripting.Murdered {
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

func (s *step) escape() scripting.Event {
	e := scripting.Event{Kind: scripting.NeverCaught, Round: s.public.Round, Card: rules.Killer}
	for seat := range s.table.Players() {
		if s.card(rules.Seat(seat), knowing) == rules.Killer {
			e.Players = s.namesAt(rules.Seat(seat))
		}
	}
	return e
}

func (s *step) retell(at *step) (scripting.Event, bool) {
	if at.before.public.Phase == rules.Over {
		return scripting.Event{}, false
	}
	if swap := at.entry.swap; swap != nil {
		return s.retellSwap(at.before.secrets, swap[0], swap[1])
	}
	switch m := result(at.entry.move).(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return scripting.Event{Kind: scripting.NobodyDied}, true
		}
		return s.befell(scripting.Murdered, m.Seat), true
	case rules.Banish:
		return s.befell(scripting.Banished, m.Seat), true
	case rules.Take:
		return s.befell(scripting.TakenAlong, m.Seat), true
	case rules.Skip, rules.Split, rules.Spare:
		return scripting.Event{Kind: scripting.NobodyLeft}, true
	case rules.Leave:
		return s.befell(scripting.WentHome, m.Seat), at.before.table.Player(m.Seat).Alive()
	}
	return scripting.Event{}, false
}

func (s *step) befell(kind scripting.EventKind, seat rules.Seat) scripting.Event {
	e := scripting.Event{Kind: kind, Players: s.namesAt(seat), Card: s.card(seat, knowing)}
	if s.innocent(e.Card) {
		e.Notes.Player = []scripting.Trait{scripting.Innocent}
	}
	return e
}

// retellSwap tells of none from a record that a real card has shown to be wrong.
func (s *step) retellSwap(before rules.Secrets, a, b rules.Seat) (scripting.Event, bool) {
	if a == rules.Nobody || s.disproved {
		return scripting.Event{}, false
	}
	e := scripting.Event{Kind: scripting.Swapped, Players: []string{s.table.Player(a).Name, s.table.Player(b).Name}}
	if before.Card(a) == rules.Killer || before.Card(b) == rules.Killer {
		e.Card = rules.Killer
	}
	return e, true
}

// namesAt is whom the narrator could name: that player, if they have a name.
func (s *step) namesAt(seat rules.Seat) []string {
	if name := s.table.Player(seat).Name; name != "" {
		return []string{name}
	}
	return nil
}
