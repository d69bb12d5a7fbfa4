package backup

import (
	"deceivers/internal/phrase"
	"deceivers/internal/store"
)

var say = phrase.New

// Things are some of what a device keeps.
type Things struct {
	Evenings  int
	Names     int  // people who have chosen how theirs is said
	People    bool // what has been decided about the regulars
	Settings  int
	Narrators []string
	Drafts    []string
}

func (t *Things) add(kind store.Kind, name string) {
	if kind == store.Draft {
		t.Drafts = append(t.Drafts, name)
	} else {
		t.Narrators = append(t.Narrators, name)
	}
}

// Phrase lists them. It is empty if there are none.
func (t Things) Phrase() phrase.Phrase {
	var all []phrase.Phrase
	if t.Evenings > 0 {
		all = append(all, phrase.Count("%d evening", "%d evenings", t.Evenings))
	}
	if t.Names > 0 {
		all = append(all, phrase.Count("%d taught name", "%d taught names", t.Names))
	}
	if t.People {
		all = append(all, say("the list of regulars"))
	}
	if t.Settings > 0 {
		all = append(all, phrase.Count("%d setting", "%d settings", t.Settings))
	}
	for _, name := range t.Narrators {
		all = append(all, store.Thing{Kind: store.Pack, Name: name}.Phrase())
	}
	for _, name := range t.Drafts {
		all = append(all, store.Thing{Kind: store.Draft, Name: name}.Phrase())
	}
	if all == nil {
		return phrase.Phrase{}
	}
	return say("%s", phrase.And(all))
}

// Told says what a backup has.
func (s Saved) Told() phrase.Phrase {
	if s.Phrase().IsZero() {
		return say("The backup is empty, since nothing is kept here yet.")
	}
	return say("The backup has %s.", s.Things)
}

// A Report says what became of everything in a backup.
type Report struct {
	Came    Things // it was not here
	Updated Things // an older version was here
	Known   Things // it was here already; an evening, perhaps played further
	Newer   Things // it is different here, and not older, so it was left alone

	Replaced []store.Binned // the older versions
	Faults   []error
}

// Lines spells out the four headings. The caller tells of the rest.
func (r Report) Lines() (lines []phrase.Phrase) {
	under := func(things Things, line phrase.Phrase) {
		if !things.Phrase().IsZero() {
			lines = append(lines, line)
		}
	}
	under(r.Came, say("Brought back: %s.", r.Came))
	under(r.Updated, say("Brought up to date: %s.", r.Updated))
	under(r.Known, say("Here already: %s.", r.Known))
	under(r.Newer, say("Changed here, and left so: %s.", r.Newer))
	if lines == nil {
		return []phrase.Phrase{say("Nothing was brought back whole.")}
	}
	return lines
}
