package game

import (
	"cmp"
	"fmt"
	"strings"

	"deceivers/internal/words"
	"deceivers/rules"
)

// A View is a game as one audience may see it.
type View struct {
	Seq     int          `json:"seq"`
	Round   int          `json:"round"`
	Phase   rules.Phase  `json:"phase"`
	Winner  *rules.Side  `json:"winner"`
	Players []PlayerView `json:"players"`
	Winners []string     `json:"winners,omitempty"` // those whose cards this audience knows
	Recap   []string     `json:"recap,omitempty"`   // once the game is over

	Dealt bool `json:"dealt,omitempty"` // moderator only
}

// A PlayerView is one seat of a View.
type PlayerView struct {
	Name  string        `json:"name"`
	Alive bool          `json:"alive"`
	Card  *rules.RoleID `json:"card"`
	Fate  rules.Fate    `json:"fate,omitempty"`

	Secret rules.RoleID `json:"secret,omitempty"` // moderator only
}

// Public returns what the whole table knows.
func (g *Game) Public() View {
	return g.view(g.seq, func(state) rules.Secrets { return rules.Secrets{} })
}

// Moderator returns the public view with the secrets added.
func (g *Game) Moderator() View {
	return g.view(g.secretSeq, func(s state) rules.Secrets { return s.secrets })
}

func (g *Game) view(seq int, knows func(state) rules.Secrets) View {
	v := viewOf(g.Table(), knows(g.state()))
	if v.Seq = seq; v.Phase == rules.Over {
		v.Recap = recap(g.match(), knows)
	}
	return v
}

func viewOf(t rules.Table, secrets rules.Secrets) View {
	v := View{Round: t.Round(), Phase: t.Phase(), Winner: orNull(t.Winner()), Dealt: secrets.Dealt()}
	for i, p := range t.Players() {
		secret := secrets.Card(rules.Seat(i))
		v.Players = append(v.Players, PlayerView{p.Name, p.Alive(), orNull(p.Card), p.Fate, secret})
		if v.Winner != nil && t.Deck().Role(cmp.Or(p.Card, secret)).Side == *v.Winner {
			v.Winners = append(v.Winners, p.Name)
		}
	}
	return v
}

func orNull[S ~string](s S) *S {
	if s == "" {
		return nil
	}
	return &s
}

// match returns the states since the last rematch.
func (h *history) match() []state {
	first := h.now
	for first > 0 && h.states[first-1].match == h.state().match {
		first--
	}
	return h.states[first : h.now+1]
}

// recap retells a match, one line a night or day, under the players' latest names.
func recap(states []state, knows func(state) rules.Secrets) []string {
	end := states[len(states)-1].table
	who := func(seat rules.Seat, card rules.RoleID) string {
		if card == "" {
			return end.Player(seat).Name
		}
		return fmt.Sprintf("%s (%s)", end.Player(seat).Name, end.Deck().Role(card).Name)
	}
	out := func(seat rules.Seat) string {
		return who(seat, cmp.Or(end.Player(seat).Card, knows(states[len(states)-1]).Card(seat)))
	}
	var lines []string
	var heading string
	var dusk rules.Secrets // at night, players act as the card that they saw at dusk
	for i, s := range states[1:] {
		before, event := states[i], ""
		if before.secrets.SwapDue(before.table) {
			dusk = knows(before)
		}
		switch m := result(s.entry.move).(type) {
		case rules.Murder:
			event = "Nobody died."
			if m.Seat != rules.Nobody {
				event = out(m.Seat) + " was murdered"
				for _, seat := range before.table.Living() {
					if dusk.Card(seat) == rules.Killer {
						event += " by " + who(seat, "")
					}
				}
				event += "."
			}
		case rules.Banish:
			event = out(m.Seat) + " was banished."
		case rules.Take:
			event = out(m.Seat) + " was taken along."
		case rules.Skip:
			event = "The vote was to skip."
		case rules.Split:
			event = "The vote was split."
		case rules.Reveal:
			if recorded := knows(before).Card(m.Seat); recorded != "" && recorded != m.Card {
				event = fmt.Sprintf("The record was wrong: it had %s.", who(m.Seat, recorded))
			}
		case rules.Leave:
			event = out(m.Seat) + " went home."
		}
		if swap := s.entry.swap; swap != nil && swap[0] != rules.Nobody && dusk.Dealt() {
			event = fmt.Sprintf("%s and %s swapped cards.", who(swap[0], dusk.Card(swap[0])), who(swap[1], dusk.Card(swap[1])))
		}
		if event == "" {
			continue
		}
		if when := timeOfDay(before.table); when != heading {
			heading, lines = when, append(lines, when+":")
		}
		lines[len(lines)-1] += " " + event
	}
	return lines
}

func timeOfDay(t rules.Table) string {
	if t.Phase() == rules.Night || t.Phase() == rules.Dawn {
		return fmt.Sprint("Night ", t.Round())
	}
	return fmt.Sprint("Day ", t.Round())
}

// SideName is what the table calls a side.
func SideName(side rules.Side) string {
	return map[rules.Side]string{rules.GuestSide: "the guests", rules.KillerSide: "the Killer", rules.GangSide: "the Gang Leader"}[side]
}

// Victory says who has won.
func Victory(side rules.Side) string {
	verb := " wins"
	if side == rules.GuestSide {
		verb = " win"
	}
	return "T" + SideName(side)[1:] + verb
}

// WinnerNames names the winners as far as their cards are known, or is empty.
func (v View) WinnerNames() string {
	if len(v.Winners) == 0 {
		return ""
	}
	for _, p := range v.Players {
		if p.Card == nil && p.Secret == "" && *v.Winner != rules.GangSide {
			return words.List(v.Winners, "and") + ", and perhaps others"
		}
	}
	return words.List(v.Winners, "and")
}

// PlayerNames lists everyone, by seat.
func (v View) PlayerNames() string {
	names := make([]string, len(v.Players))
	for i, p := range v.Players {
		names[i] = p.Name
	}
	return strings.Join(names, ", ")
}
