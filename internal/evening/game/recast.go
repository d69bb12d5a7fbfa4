package game

import (
	"deceivers/rules"
)

// RenameRoles has the game call its cards as a narrator does, from now on.
func (g *Game) RenameRoles(roles rules.Roles) error {
	deck := g.Public().Deck
	var changed rules.Roles
	for _, role := range roles {
		old := deck.Role(role.ID)
		if deck.Copies(role.ID) > 0 && (old.Name != role.Name || old.About != role.About) {
			changed = append(changed, role)
		}
	}
	if changed == nil {
		return nil
	}
	return g.record(record{Roles: changed})
}

// renameRoles changes only words: what a card does is the game's own.
func (s *State) renameRoles(roles rules.Roles) {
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
	table := s.now.public
	if table.Phase == rules.Over || table.Deck.Copies(rules.Lawyer) == 0 {
		return
	}
	side := s.Setup.Settings.Settings().LawyerSide
	if table.Deck.Role(rules.Lawyer).Side == side {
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
			copies[old] = old.recast(change)
			copies[old].before = copies[old.before]
		}
		return copies[last]
	}
	h.now = copyOf(h.now)
	for link := &h.undone; *link != nil; link = &(*link).next {
		copied := **link
		copied.step = copyOf(copied.step)
		*link = &copied
	}
}

func (s *step) recast(change func(*step, *rules.Role)) *step {
	roles := s.public.Deck.Roles()
	for i := range roles {
		change(s, &roles[i])
	}
	copied := *s
	copied.table = s.table.Recast(roles)
	copied.public.Deck = s.public.Deck.Recast(roles)
	return &copied
}
