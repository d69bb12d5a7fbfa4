package game

import (
	"slices"

	"deceivers/internal/words"
	"deceivers/rules"
)

// A personID is who somebody is all evening, whatever they are called. It is their place in [people].
type personID int

// A person is somebody who has sat at the table.
type person struct {
	name    string
	matches []int // that they sat down to

	// A corrected name may show somebody to be a person who played earlier.
	// They then go by that person's name, and keep their own in case it was a slip.
	sameAs   personID // themselves, otherwise
	joinedIn int      // the match
}

// People are everyone of an evening so far. No method changes them.
type people struct {
	all    []person
	seated []personID // by seat
}

// identity returns whom a person's games count for.
func (p people) identity(id personID) personID {
	for p.all[id].sameAs != id {
		id = p.all[id].sameAs
	}
	return id
}

func (p people) name(id personID) string { return p.all[p.identity(id)].name }

func sameName(a, b string) bool { return words.Fold(a) == words.Fold(b) }

// find returns who is called so, looking at the table first and then at whoever came last.
func (p people) find(name string) (personID, bool) {
	for _, id := range p.seated {
		if sameName(p.name(id), name) {
			return id, true
		}
	}
	for i := range slices.Backward(p.all) {
		if id := personID(i); sameName(p.name(id), name) {
			return p.identity(id), true
		}
	}
	return 0, false
}

// seating sits these names down to a match. One that nobody has is a newcomer's.
func (p people) seating(names []string, match int) people {
	next := people{all: slices.Clone(p.all)}
	for _, name := range names {
		id, known := p.find(name)
		if !known {
			id = personID(len(next.all))
			next.all = append(next.all, person{sameAs: id})
		}
		next.all[next.identity(id)].name = name
		next.all[id].matches = append(slices.Clip(next.all[id].matches), match)
		next.seated = append(next.seated, id)
	}
	return next
}

// renamed corrects the name of whoever has a seat. That joins them to an earlier
// player of the name, and may part them from one that they were joined to.
func (p people) renamed(seat rules.Seat, name string, match int) people {
	next := people{all: slices.Clone(p.all), seated: p.seated}
	id := p.seated[seat]
	if p.parts(id, name, match) {
		next.all[id].sameAs = id
	}
	id = next.identity(id)
	if earlier, found := next.namesake(id, name); found {
		next.all[id].sameAs = earlier
		next.all[id].joinedIn = match
		id = earlier
	}
	next.all[id].name = name
	return next
}

// parts reports whether a correction takes a join back: it is to their own name, or in the same match.
func (p people) parts(id personID, name string, match int) bool {
	who := p.all[id]
	if who.sameAs == id || sameName(name, p.name(id)) {
		return false
	}
	return sameName(name, who.name) || who.joinedIn == match
}

// namesake returns another person of this name, unless the two have shared a table and so cannot be one.
func (p people) namesake(id personID, name string) (personID, bool) {
	own := p.matchesOf(id)
	shared := func(match int) bool { return slices.Contains(own, match) }
	for i := range slices.Backward(p.all) {
		other := p.identity(personID(i))
		if sameName(p.name(other), name) && !slices.ContainsFunc(p.matchesOf(other), shared) {
			return other, true
		}
	}
	return 0, false
}

func (p people) matchesOf(identity personID) (matches []int) {
	for i, who := range p.all {
		if p.identity(personID(i)) == identity {
			matches = append(matches, who.matches...)
		}
	}
	return matches
}

// underNames returns an earlier step with its players called as they are now.
func (s *step) underNames(now people) *step {
	var names []string
	for _, id := range s.people.seated {
		names = append(names, now.name(id))
	}
	table, err := s.table.Renamed(names)
	if err != nil { // there are no names, or two of them have one now
		return s
	}
	renamed := *s
	renamed.table = table
	return &renamed
}

// WouldJoin reports whether giving a seat this name would make one person of its player and an earlier one.
func (s State) WouldJoin(seat rules.Seat, name string) bool {
	before := s.now.people
	after := before.renamed(seat, name, s.now.match)
	id := before.seated[seat]
	return after.identity(id) != before.identity(id) && after.identity(id) != id
}

// Everyone lists all who have sat at this table, under their latest names, those who sat there last first.
func (s State) Everyone() (names []string) {
	for _, last := range slices.Backward(s.now.endings()) {
		for _, id := range last.people.seated {
			if name := s.now.people.name(id); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Staying parts the players into those who are still here and those who went home.
func (s State) Staying() (here, home []string) {
	for seat, name := range s.Table().Names() {
		if s.WentHome(rules.Seat(seat)) {
			home = append(home, name)
		} else {
			here = append(here, name)
		}
	}
	return here, home
}

// WentHome counts a player who was out already, and so has another fate.
func (s State) WentHome(seat rules.Seat) bool { return slices.Contains(s.now.home, seat) }
