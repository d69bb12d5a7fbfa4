package game

import (
	"cmp"
	"slices"

	"deceivers/internal/words"
	"deceivers/rules"
)

// A personID is who somebody is all evening, whatever they are called. They count from 0, as people arrive.
type personID int

// A person is somebody who has sat at the table.
type person struct {
	name      string
	firstName string // as it was entered

	// A corrected name may show somebody to be a person who played earlier.
	// They then go by that person's name, and keep their own in case it was a slip.
	sameAs   personID         // themselves, otherwise
	joinedIn int              // the match
	joined   *chain[personID] // who was ever taken for this person, even if they have been parted since
}

// People are everyone of an evening so far. A copy never changes.
type people struct {
	all    *tree[personID, person]
	called *tree[string, []personID] // the identities, by their folded names
	next   personID                  // for the next newcomer

	seated []personID // by seat
	dealt  []personID // the same, before a correction gave a seat to somebody else
	tables *chain[seating]
}

// A seating is who sat down to one match.
type seating struct {
	seated []personID
	next   personID // the first who had yet to arrive
}

// identity returns whom a person's games count for.
func (p people) identity(id personID) personID {
	if other := p.all.get(id).sameAs; other != id {
		return p.identity(other)
	}
	return id
}

// allOf lists a person and everybody who is taken for them.
func (p people) allOf(id personID) []personID {
	ids := []personID{id}
	for other := range p.all.get(id).joined.newestFirst() {
		if p.all.get(other).sameAs == id {
			ids = append(ids, p.allOf(other)...)
		}
	}
	return ids
}

// seatAmong returns where the first of these people sits, or Nobody.
func seatAmong(seated, ids []personID) rules.Seat {
	for seat, id := range seated {
		if slices.Contains(ids, id) {
			return rules.Seat(seat)
		}
	}
	return rules.Nobody
}

func (p people) name(id personID) string { return p.all.get(p.identity(id)).name }

func sameName(a, b string) bool { return words.Fold(a) == words.Fold(b) }

// namesakes lists the identities that have a name, whoever came last first.
func (p people) namesakes(name string) []personID {
	lastFirst := func(a, b personID) int { return cmp.Compare(slices.Max(p.allOf(b)), slices.Max(p.allOf(a))) }
	return slices.SortedFunc(slices.Values(p.called.get(words.Fold(name))), lastFirst)
}

// find returns who is called so, looking at the table first and then at whoever came last.
func (p people) find(name string) (personID, bool) {
	namesakes := p.namesakes(name)
	if len(namesakes) == 0 {
		return 0, false
	}
	for _, id := range p.seated {
		if slices.Contains(namesakes, p.identity(id)) {
			return id, true
		}
	}
	return namesakes[0], true
}

// seating sits these names down to a match. One that nobody has is a newcomer's.
func (p people) seating(names []string) people {
	next := p
	next.seated = nil
	for _, name := range names {
		id, known := p.find(name)
		if known {
			next.call(next.identity(id), name)
		} else {
			id = next.admit(name)
		}
		next.seated = append(next.seated, id)
	}
	next.dealt = next.seated
	next.tables = p.tables.with(seating{seated: next.seated, next: next.next})
	return next
}

// renamed corrects the name of whoever has a seat. That joins them to an earlier
// player of the name, and may part them from one that they were joined to.
// If those two have shared a table, the seat was the other's all along, until its name is corrected again.
func (p people) renamed(seat rules.Seat, name string, match int) people {
	if dealt := p.dealt[seat]; !sameName(name, p.name(p.seated[seat])) && !p.isSeated(p.identity(dealt)) {
		p.reseat(seat, dealt)
	}
	next := p
	id := p.seated[seat]
	if next.parts(id, name, match) {
		next.part(id)
	}
	id = next.identity(id)
	earlier, found := next.namesake(id, name)
	if found && next.haveMet(id, earlier) {
		p.reseat(seat, earlier)
		p.call(earlier, name)
		return p
	}
	if found {
		next.join(id, earlier, match)
		id = earlier
	}
	next.call(id, name)
	return next
}

func (p people) isSeated(identity personID) bool {
	return slices.ContainsFunc(p.seated, func(id personID) bool { return p.identity(id) == identity })
}

// parts reports whether a correction takes a join back: it is to their own name, or in the same match.
func (p people) parts(id personID, name string, match int) bool {
	who := p.all.get(id)
	if who.sameAs == id || sameName(name, p.name(id)) {
		return false
	}
	return sameName(name, who.name) || who.joinedIn == match
}

// namesake returns another person of this name.
func (p people) namesake(id personID, name string) (personID, bool) {
	for _, other := range p.namesakes(name) {
		if other != id {
			return other, true
		}
	}
	return 0, false
}

// haveMet reports whether two identities have shared a table. It looks no further back than the first one's arrival.
func (p people) haveMet(a, b personID) bool {
	first := slices.Min(p.allOf(a))
	for table := range p.tables.newestFirst() {
		if first >= table.next {
			break
		}
		has := func(identity personID) bool {
			return slices.ContainsFunc(table.seated, func(id personID) bool { return p.identity(id) == identity })
		}
		if has(a) && has(b) {
			return true
		}
	}
	return false
}

// The methods below change a copy that is still being made.

func (p *people) admit(name string) personID {
	id := p.next
	p.next++
	p.all = p.all.with(id, person{name: name, firstName: name, sameAs: id})
	p.list(id, name)
	return id
}

func (p *people) reseat(seat rules.Seat, id personID) {
	p.seated = slices.Clone(p.seated)
	p.seated[seat] = id
	p.tables = p.tables.with(seating{seated: p.seated, next: p.next})
}

func (p *people) call(identity personID, name string) {
	who := p.all.get(identity)
	if who.name == name {
		return
	}
	p.unlist(identity, who.name)
	p.list(identity, name)
	who.name = name
	p.all = p.all.with(identity, who)
}

func (p *people) join(id, earlier personID, match int) {
	who := p.all.get(id)
	who.sameAs = earlier
	who.joinedIn = match
	other := p.all.get(earlier)
	other.joined = other.joined.with(id)
	p.all = p.all.with(id, who).with(earlier, other)
	p.unlist(id, who.name)
}

func (p *people) part(id personID) {
	who := p.all.get(id)
	who.sameAs = id
	p.all = p.all.with(id, who)
	p.list(id, who.name)
}

func (p *people) list(id personID, name string) {
	key := words.Fold(name)
	p.called = p.called.with(key, append(slices.Clip(p.called.get(key)), id))
}

func (p *people) unlist(id personID, name string) {
	key := words.Fold(name)
	others := slices.DeleteFunc(slices.Clone(p.called.get(key)), func(other personID) bool { return other == id })
	p.called = p.called.with(key, others)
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
	listed := map[string]bool{}
	for table := range s.now.people.tables.newestFirst() {
		for _, id := range table.seated {
			if name := s.now.people.name(id); !listed[name] {
				listed[name] = true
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
