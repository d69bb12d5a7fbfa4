package game

import (
	"cmp"
	"slices"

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

// A renaming is what a role is called in every deal up to some match.
type renaming struct {
	role      rules.Role
	lastMatch int
}

// renameRoles leaves the earlier deals to [history.asCalledNow], or each new narrator would copy the whole evening.
func (h *history) renameRoles(roles rules.Roles) {
	h.renamings = slices.DeleteFunc(slices.Clone(h.renamings), func(old renaming) bool {
		_, again := roles.Get(old.role.ID)
		return again
	})
	for _, role := range roles {
		h.renamings = append(h.renamings, renaming{role: role, lastMatch: h.matches})
	}
	h.recast(h.rename)
}

// rename changes only words: what a card does is the game's own.
func (h history) rename(at *step, card *rules.Role) {
	i := slices.IndexFunc(h.renamings, func(r renaming) bool { return r.role.ID == card.ID && at.match <= r.lastMatch })
	if i < 0 {
		return
	}
	role := h.renamings[i].role
	card.Name = role.Name
	card.About = role.About
	card.Aliases = role.Aliases
}

// asCalledNow returns a step with its cards under their latest names. That is the same step if none has changed.
func (h history) asCalledNow(s *step) *step {
	for _, stack := range s.public.Deck {
		card := stack.Role
		h.rename(s, &card)
		if card.Name != stack.Name || card.About != stack.About || !slices.Equal(card.Aliases, stack.Aliases) {
			return s.recast(h.rename)
		}
	}
	return s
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

// recast copies the steps of this deal with their cards changed, and those that were undone.
func (h *history) recast(change func(*step, *rules.Role)) {
	match := h.now.match
	copies := map[*step]*step{}
	copyOf := func(last *step) *step {
		for _, old := range last.since(func(s *step) bool { return s.match >= match && copies[s] == nil }) {
			copies[old] = old.recast(change)
			if before := copies[old.before]; before != nil {
				copies[old].follow(before)
			}
		}
		return cmp.Or(copies[last], last)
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

// follow puts a copy that is still being made after another step.
func (s *step) follow(before *step) {
	s.before = before
	s.earlier = before.earlier
	if s.entry.Verb == Rematch {
		s.earlier = before.asEarlier()
	}
	if s.entry.Verb == Settle {
		_ = s.settle(*s.entry.settling) // it worked when it was entered
	}
}
