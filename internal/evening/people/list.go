// Package people tells who is who from one evening to the next.
//
// An evening has only the names that were typed, so its file means the same on any device.
// Those are one person wherever they are spelled alike, and the [List] has all that has been decided otherwise.
package people

import (
	"maps"
	"slices"
	"strings"
	"time"

	"deceivers/internal/words"
)

// A Spelling is a name in any case.
type Spelling string

// SpellingOf returns a name's.
func SpellingOf(name string) Spelling { return Spelling(words.Fold(name)) }

// plain is the same for spellings that differ only by accents, punctuation or emoji.
func (s Spelling) plain() string {
	parts := words.OfName(strings.ReplaceAll(words.Bare(string(s)), "'", ""))
	if len(parts) == 0 {
		return string(s)
	}
	return strings.Join(parts, " ")
}

// IsShortFor reports whether one is the start of the other, as Ben is of Benjamin, and Tom of Tom H.
func (s Spelling) IsShortFor(other Spelling) bool { return strings.HasPrefix(other.plain(), s.plain()) }

// A List is what has been decided about people. A decision is only ever overruled by a later one,
// so two devices' lists merge in any order. A List never changes, and the zero value is empty.
type List struct {
	labels map[Spelling]label
	pairs  map[pair]ruling
}

// A label is how somebody is shown.
type label struct {
	Name   string    `json:"name"`
	Hidden bool      `json:"hidden,omitempty"`
	At     time.Time `json:"at"`
}

// A pair is two spellings, in order.
type pair [2]Spelling

func pairOf(a, b Spelling) pair { return pair{min(a, b), max(a, b)} }

// A ruling says whether a pair are one person.
type ruling struct {
	Same bool      `json:"same"`
	At   time.Time `json:"at"`
}

// Joined reports whether two spellings are one, or have been ruled to be one person's.
func (l List) Joined(a, b Spelling) bool { return a == b || l.pairs[pairOf(a, b)].Same }

// JoinedSince reports whether they were ruled to be one person's at some time, or later.
func (l List) JoinedSince(a, b Spelling, then time.Time) bool {
	r := l.pairs[pairOf(a, b)]
	return r.Same && !r.At.Before(then)
}

// Alike reports whether two spellings are taken for one person's with no ruling, unless they have shared a table.
func (l List) Alike(a, b Spelling) bool { return !l.parted(a, b) && a.plain() == b.plain() }

func (l List) parted(a, b Spelling) bool {
	r, ruled := l.pairs[pairOf(a, b)]
	return ruled && !r.Same
}

// Called returns the name that has been chosen for somebody, or else the one given, and whether they are hidden.
func (l List) Called(name string) (_ string, hidden bool) {
	latest := label{Name: name}
	for spelling, chosen := range l.labels {
		if l.Joined(SpellingOf(name), spelling) && chosen.At.After(latest.At) {
			latest = chosen
		}
	}
	return latest.Name, latest.Hidden
}

// Join makes one person of two, under the name of the second.
func (l List) Join(a, b Person) List { return l.Rename(a.with(b), b.Name) }

// Rename calls somebody by a name, under which they may go on playing.
func (l List) Rename(p Person, name string) List {
	all := append(slices.Clone(p.Spellings), SpellingOf(name))
	return l.ruling(all, all, true).labelling(name, p.Hidden)
}

// Correct says that a name has been another's all along. Which one is shown follows the games.
func (l List) Correct(p Person, name string) List {
	if _, isLabelled := l.labels[SpellingOf(p.Name)]; isLabelled {
		return l.Rename(p, name)
	}
	return l.ruling(p.Spellings, []Spelling{SpellingOf(name)}, true)
}

// Part takes one of a person's spellings for somebody else's.
func (l List) Part(p Person, other Spelling) List {
	rest := slices.DeleteFunc(slices.Clone(p.Spellings), func(s Spelling) bool { return s == other })
	return l.ruling(rest, rest, true).ruling(rest, []Spelling{other}, false)
}

// KeepApart says that two people are not one.
func (l List) KeepApart(a, b Person) List { return l.ruling(a.Spellings, b.Spellings, false) }

// Hide leaves somebody out of the regulars, or shows them again.
func (l List) Hide(p Person, hidden bool) List {
	p.Hidden = hidden
	return l.Rename(p, p.Name)
}

func (l List) ruling(these, those []Spelling, same bool) List {
	at := l.now()
	changed := List{pairs: map[pair]ruling{}}
	for _, a := range these {
		for _, b := range those {
			if a != b {
				changed.pairs[pairOf(a, b)] = ruling{Same: same, At: at}
			}
		}
	}
	return l.Merged(changed)
}

func (l List) labelling(name string, hidden bool) List {
	chosen := label{Name: name, Hidden: hidden, At: l.now()}
	return l.Merged(List{labels: map[Spelling]label{SpellingOf(name): chosen}})
}

// now is later than every decision so far, even one from a device whose clock is ahead.
func (l List) now() time.Time {
	latest := time.Now().UTC().Round(0)
	pass := func(at time.Time) {
		if !at.Before(latest) {
			latest = at.Add(time.Millisecond)
		}
	}
	for _, chosen := range l.labels {
		pass(chosen.At)
	}
	for _, r := range l.pairs {
		pass(r.At)
	}
	return latest
}

// Merged has the later of each two decisions.
func (l List) Merged(other List) List {
	return List{
		labels: later(l.labels, other.labels, func(chosen label) time.Time { return chosen.At }),
		pairs:  later(l.pairs, other.pairs, func(r ruling) time.Time { return r.At }),
	}
}

func later[K comparable, V any](ours, theirs map[K]V, at func(V) time.Time) map[K]V {
	merged := map[K]V{}
	maps.Copy(merged, ours)
	for key, decision := range theirs {
		if at(decision).After(at(merged[key])) {
			merged[key] = decision
		}
	}
	return merged
}

// IsZero reports whether nothing has been decided.
func (l List) IsZero() bool { return len(l.labels)+len(l.pairs) == 0 }
