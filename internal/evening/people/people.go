package people

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
)

// A Person is somebody who has played, under any of their names.
type Person struct {
	// ID comes from the name that they first played under, so it outlives a new one, and two devices agree on it.
	ID        string
	Name      string
	Spellings []Spelling // the earliest first
	Hidden    bool
}

func (p Person) with(other Person) Person {
	p.Spellings = slices.Concat(p.Spellings, other.Spellings)
	p.Hidden = p.Hidden && other.Hidden
	return p
}

// Everyone is all who have played. No two who have shared a table are ever one, whatever the list says.
type Everyone struct {
	list      List
	spellings []Spelling // the earliest first
	typed     map[Spelling]typedName
	met       map[pair]struct{}
	groups    map[Spelling]*group
	handovers map[Spelling]handover
}

// A typedName is a spelling as it was typed last.
type typedName struct {
	name        string
	first, last int // its places among all the names that have had a seat
}

// A group is one person's spellings.
type group []Spelling

// Sort tells who is who at some tables, the earliest first. Each is its players' names.
func (l List) Sort(tables [][]string) Everyone {
	e := Everyone{
		list:   l,
		typed:  map[Spelling]typedName{},
		met:    map[pair]struct{}{},
		groups: map[Spelling]*group{},

		handovers: l.handovers(tables),
	}
	seats := 0
	for table, names := range tables {
		var earlier []Spelling
		for _, name := range names {
			seats++
			spelling := e.note(e.Owner(table, name), seats)
			for _, other := range earlier {
				e.met[pairOf(spelling, other)] = struct{}{}
			}
			earlier = append(earlier, spelling)
		}
	}
	e.followRulings(seats)
	e.joinAlike()
	return e
}

func (e *Everyone) note(name string, place int) Spelling {
	spelling := SpellingOf(name)
	known, isKnown := e.typed[spelling]
	if !isKnown {
		known.first = place
		e.spellings = append(e.spellings, spelling)
		e.groups[spelling] = &group{spelling}
	}
	e.typed[spelling] = typedName{name: name, first: known.first, last: place}
	return spelling
}

// followRulings takes the latest first, so that it wins where two devices have disagreed.
func (e *Everyone) followRulings(seats int) {
	rulings := e.list.pairs
	latestFirst := func(a, b pair) int { return cmp.Or(rulings[b].At.Compare(rulings[a].At), comparePairs(a, b)) }
	for _, p := range slices.SortedFunc(maps.Keys(rulings), latestFirst) {
		if !rulings[p].Same || e.isOutdated(p) {
			continue
		}
		for _, spelling := range p {
			if e.groups[spelling] == nil { // nobody has played under it yet
				e.groups[spelling] = &group{spelling}
				e.typed[spelling] = typedName{name: string(spelling), first: seats + 1}
			}
		}
		e.unite(p[:])
	}
}

func (e *Everyone) joinAlike() {
	alike := map[string][]Spelling{}
	for _, spelling := range slices.Sorted(maps.Keys(e.groups)) {
		alike[spelling.plain()] = append(alike[spelling.plain()], spelling)
	}
	for _, plain := range slices.Sorted(maps.Keys(alike)) {
		e.unite(alike[plain])
	}
}

// unite makes one person of all who have these spellings, unless some two of them cannot be one.
func (e *Everyone) unite(spellings []Spelling) {
	var all group
	for _, spelling := range spellings {
		if !slices.Contains(all, spelling) {
			all = append(all, *e.groups[spelling]...)
		}
	}
	if anyPair(all, all, e.haveMet) || anyPair(all, all, e.list.parted) {
		return
	}
	earliestFirst := func(a, b Spelling) int { return cmp.Or(e.typed[a].first-e.typed[b].first, cmp.Compare(a, b)) }
	slices.SortFunc(all, earliestFirst)
	for _, spelling := range all {
		e.groups[spelling] = &all
	}
}

func anyPair(these, those []Spelling, holds func(a, b Spelling) bool) bool {
	return slices.ContainsFunc(these, func(a Spelling) bool {
		return slices.ContainsFunc(those, func(b Spelling) bool { return a != b && holds(a, b) })
	})
}

func (e Everyone) haveMet(a, b Spelling) bool {
	_, met := e.met[pairOf(a, b)]
	return met
}

// HaveMet reports whether two people have shared a table, and so cannot be one.
func (e Everyone) HaveMet(a, b Person) bool { return anyPair(a.Spellings, b.Spellings, e.haveMet) }

// Find returns who has a name. It is false if they have never played.
func (e Everyone) Find(name string) (Person, bool) {
	g := e.groups[SpellingOf(name)]
	if g == nil || e.typed[(*g)[0]].last == 0 {
		return Person{}, false
	}
	lastTyped := slices.MaxFunc(*g, func(a, b Spelling) int { return e.typed[a].last - e.typed[b].last })
	shown := label{Name: e.typed[lastTyped].name}
	for _, spelling := range *g {
		if chosen := e.list.labels[spelling]; chosen.At.After(shown.At) {
			shown = chosen
		}
	}
	id := fmt.Sprintf("p-%.6x", sha256.Sum256([]byte((*g)[0])))
	return Person{ID: id, Name: shown.Name, Spellings: *g, Hidden: shown.Hidden}, true
}

// All lists the people, the earliest first.
func (e Everyone) All() (all []Person) {
	for _, spelling := range e.spellings {
		if p, _ := e.Find(string(spelling)); p.Spellings[0] == spelling {
			all = append(all, p)
		}
	}
	return all
}

// OtherNames lists a person's other spellings, as they were typed.
func (e Everyone) OtherNames(p Person) (names []string) {
	for _, spelling := range p.Spellings {
		name := cmp.Or(e.list.labels[spelling].Name, e.typed[spelling].name)
		if spelling != SpellingOf(p.Name) {
			names = append(names, name)
		}
	}
	return names
}

// List returns what has been decided.
func (e Everyone) List() List { return e.list }
