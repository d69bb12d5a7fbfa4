package game

import (
	"slices"

	"deceivers/internal/scripting"
	"deceivers/rules"
)

// This file is about a game that is over, so it may use the moderator's record.

// settled reports whether it is known of everyone if they have won.
func (s *step) settled() bool { return s.undecided(knowing) == nil }

// story lists what happened, under the players' latest names. It is in order, but ends on what decided the game.
func (s *step) story() []scripting.Event {
	var events, climax []scripting.Event
	deciding := s.decidingSteps()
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
		if slices.Contains(deciding, at) {
			climax = append(climax, e)
		} else {
			events = append(events, e)
		}
	}
	if !s.killerFell() {
		events = append(events, s.escape())
	}
	return append(events, climax...)
}

// decidingSteps put out the player whose card ended the game, and whoever took them along.
// A game that ended by a count of heads has none.
func (s *step) decidingSteps() (steps []*step) {
	end := s.since(func(at *step) bool { return at.public.Phase == rules.Over })[0]
	seat, card := end.turned()
	if !end.endedByCard(card) {
		return nil
	}
	for at := end; at.before != nil && at.match == s.match; at = at.before {
		move := result(at.entry.move)
		_, isTake := move.(rules.Take)
		if putOut(move) != seat {
			continue
		}
		steps = append(steps, at)
		if !isTake {
			break
		}
		seat = at.before.table.Awaited()
	}
	return steps
}

// endedByCard reports whether the card that a game's last step showed is what ended it.
func (s *step) endedByCard(card rules.RoleID) bool {
	if card == "" || card == rules.Killer {
		return card != ""
	}
	effect := s.public.Deck.Role(card).Banished
	wasBanished := s.before.public.Phase == rules.Banishment && s.entry.Verb == Reveal
	return wasBanished && (effect == rules.GuestsWin || effect == rules.SideWins)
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
	case rules.TickOff: // whose player is known is told with them
		return scripting.Event{Kind: scripting.TickedOff, Card: m.Card}, slices.Contains(s.unsure, m.Seat)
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
