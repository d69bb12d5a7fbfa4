package host

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/words"
	"deceivers/narrator"
	"deceivers/rules"
)

// tonight lists the turns of the deck's roles, wherever their cards are, shown ones included.
func (s Snapshot) tonight() narrator.Sheet {
	table := s.Public()
	return slices.DeleteFunc(slices.Clone(s.Stage.Sheet), func(t narrator.Turn) bool {
		return table.Deck.Copies(t.Role) == 0 || t.FirstNight && table.Round > 1
	})
}

// swappers lists the turns that the moderator is asked about. Those that a script spells out share one question.
func (s Snapshot) swappers() (roles []rules.RoleID) {
	unknown := s.Stage.Settings.Get(settings.Wording) == string(narrator.Calls)
	for _, t := range s.tonight() {
		unknown = unknown || t.Ability == narrator.Own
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
	due = entered < len(roles)
	if due && len(roles) > 1 {
		whose = roles[entered]
	}
	return whose, due
}

// night works out what tonight's turns allow.
func (s Snapshot) night() (n game.Night) {
	unknown := s.Stage.Settings.Get(settings.Wording) == string(narrator.Calls)
	skull := false
	n.SkullFirst = true
	for _, t := range s.tonight() {
		effect := s.Stage.Script.Effect(t)
		unknown = unknown || t.Ability == narrator.Own || t.Ability == narrator.Call
		if effect == narrator.SwapsOwn {
			n.Swappers = append(n.Swappers, t.Role)
		}
		n.AnySwap = n.AnySwap || effect == narrator.SwapsOthers
		n.AnySkull = n.AnySkull || effect == narrator.MovesSkull ||
			effect == narrator.PlacesSkull && t.Role != rules.Killer
		n.SkullFirst = n.SkullFirst && (skull || !effect.Swaps())
		skull = skull || effect == narrator.PlacesSkull
	}
	n.AnySwap = n.AnySwap || unknown
	n.AnySkull = n.AnySkull || unknown
	return n
}

// OurReading follows [Sheet] to go back to the narrator's own night.
const OurReading = "ours"

// SheetChanges reads a whole character sheet, as it is passed between tables.
func (s Snapshot) SheetChanges(typed string) (settings.Settings, error) {
	changes := s.Stage.Reading()
	if s.Stage.Settings.Get(settings.Wording) == string(narrator.Calls) { // or none of it would be heard
		changes[settings.Wording] = string(narrator.Auto)
	}
	if words.Fold(typed) == OurReading {
		return changes, nil
	}
	return changes, changes.Set(settings.Turns, typed)
}

func planSheet(from Snapshot, typed string) (order, error) {
	changes, err := from.SheetChanges(typed)
	if err != nil {
		return nil, err
	}
	change, err := planChange(from, changes)
	return func(e *evening) (done, error) { return done{}, change(e) }, err
}
