package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/scripting"
	"deceivers/narrator"
	"deceivers/rules"
)

// turnsTonight lists the turns of the deck's roles, wherever their cards are, shown ones included.
func (s Snapshot) turnsTonight() scripting.Sheet {
	table := s.Public()
	return slices.DeleteFunc(slices.Clone(s.Stage.Sheet), func(t scripting.Turn) bool {
		return table.Deck.Copies(t.Role) == 0 || t.FirstNight && table.Round > 1
	})
}

// swappers lists the turns that the moderator is asked about. Those that a script spells out share one question.
func (s Snapshot) swappers() (roles []rules.RoleID) {
	unknown := s.Stage.Settings.Wording == narrator.Calls
	for _, t := range s.turnsTonight() {
		if t.Ability == scripting.Own {
			unknown = true
		}
		if s.Stage.Script.Effect(t).Swaps() {
			roles = append(roles, t.Role)
		}
	}
	if roles == nil && unknown {
		return []rules.RoleID{""}
	}
	return roles
}

// SwapDue reports whether the moderator has a swap to enter, and where several turns can swap, whose.
func (s Snapshot) SwapDue() (whose rules.RoleID, due bool) {
	if phase := s.Public().Phase; phase != rules.Night && phase != rules.Dawn || !s.Game.Secrets().Dealt() {
		return "", false
	}
	roles := s.swappers()
	entered := s.Game.Secrets().Swaps(s.Game.Table())
	if entered >= len(roles) {
		return "", false
	}
	if len(roles) == 1 {
		return "", true
	}
	return roles[entered], true
}

// night works out what tonight's turns allow.
func (s Snapshot) night() game.Night {
	unknown := s.Stage.Settings.Wording == narrator.Calls
	n := game.Night{AnySwap: unknown, AnySkull: unknown, SkullFirst: true}
	skullIsDown := false
	for _, t := range s.turnsTonight() {
		if t.Ability == scripting.Own || t.Ability == scripting.Call {
			n.AnySwap = true
			n.AnySkull = true
		}
		effect := s.Stage.Script.Effect(t)
		if effect.Swaps() && !skullIsDown {
			n.SkullFirst = false
		}
		switch effect {
		case scripting.SwapsOwn:
			n.Swappers = append(n.Swappers, t.Role)
		case scripting.SwapsOthers:
			n.AnySwap = true
		case scripting.MovesSkull:
			n.AnySkull = true
		case scripting.PlacesSkull:
			skullIsDown = true
			n.AnySkull = n.AnySkull || t.Role != rules.Killer
		}
	}
	return n
}
