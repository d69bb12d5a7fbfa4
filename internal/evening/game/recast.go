package game

import (
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/rules"
)

// Rename has the game call its cards as a narrator does, from now on.
func (g *Game) Rename(roles rules.Roles) error {
	changed := slices.DeleteFunc(slices.Clone(roles), func(role rules.Role) bool {
		old := g.Public().Deck.Role(role.ID)
		return g.Public().Deck.Copies(role.ID) == 0 || old.Name == role.Name && old.About == role.About
	})
	if len(changed) == 0 {
		return nil
	}
	return g.note(record{Roles: changed})
}

// rename changes only words: what a card does is the game's own.
func (s *State) rename(roles rules.Roles) {
	s.recast(func(_ *step, card *rules.Role) {
		if role, found := roles.Get(card.ID); found {
			card.Name = role.Name
			card.About = role.About
			card.Aliases = role.Aliases
		}
	})
}

// takeSides puts the Lawyer where the settings say, unless the deal has been won already.
func (s *State) takeSides() {
	side := rules.Side(s.Setup.Settings.Get(settings.LawyerSide))
	table := s.Public()
	if table.Phase == rules.Over || table.Deck.Copies(rules.Lawyer) == 0 || table.Deck.Role(rules.Lawyer).Side == side {
		return
	}
	match := s.now.match
	s.recast(func(at *step, card *rules.Role) {
		if card.ID == rules.Lawyer && at.match == match {
			card.Side = side
		}
	})
}

// recast copies every step with its cards changed, those that were undone included.
func (h *history) recast(change func(*step, *rules.Role)) {
	copies := map[*step]*step{}
	copyOf := func(last *step) *step {
		for _, old := range last.since(func(s *step) bool { return copies[s] == nil }) {
			s := new(*old)
			roles := old.public().Deck.Roles()
			for i := range roles {
				change(s, &roles[i])
			}
			s.before, s.table, s.tally.Deck = copies[old.before], s.table.Recast(roles), s.tally.Deck.Recast(roles)
			copies[old] = s
		}
		return copies[last]
	}
	h.now = copyOf(h.now)
	for u := &h.undone; *u != nil; u = &(*u).next {
		*u = &undone{copyOf((*u).step), (*u).next}
	}
}
