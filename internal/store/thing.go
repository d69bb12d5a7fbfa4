package store

import (
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
)

// A Kind is what a [Thing] is to a person. It is stored and printed, so it never changes.
type Kind string

// The kinds.
const (
	Evening   Kind = "evening"
	Pack      Kind = "pack"
	Recording Kind = "recording"
	Draft     Kind = "draft"
)

// A Thing is one file or folder that somebody has made.
type Thing struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
	Path string `json:"path"`           // where it belongs
	Note string `json:"note,omitempty"` // whatever else its owner needs to put it back to use
}

// Phrase names the thing inside a sentence.
func (t Thing) Phrase() phrase.Phrase {
	switch t.Kind {
	case Evening:
		return phrase.New("the evening “%s”", t.Name)
	case Pack:
		return phrase.New("the narrator “%s”", words.Titled(t.Name))
	case Draft:
		return phrase.New("the draft “%s”", words.Titled(t.Name))
	default:
		return phrase.New("the recording “%s”", t.Name)
	}
}

func (t Thing) String() string { return t.Phrase().String() }

// Binned is a Thing in the [Bin]. The zero value stands for nothing having gone there.
type Binned struct {
	ID string `json:"id"`
	Thing
	Size int64     `json:"size"`
	At   time.Time `json:"at"` // when it went there
}

// IsZero reports whether it stands for nothing.
func (b Binned) IsZero() bool { return b.ID == "" }

// Told says what went. The caller adds how to get it back.
func (b Binned) Told() phrase.Phrase {
	return phrase.New("The bin keeps %s for %d days.", b.Thing, BinDays)
}

// ToldBack says that it has been brought back.
func (b Binned) ToldBack() phrase.Phrase { return phrase.New("The bin has given back %s.", b.Thing) }

// Listed is what a program is told of a thing in the bin.
type Listed struct {
	ID   string    `json:"id"`
	Kind Kind      `json:"kind"`
	Name string    `json:"name"`
	Size int64     `json:"size"`
	At   time.Time `json:"at"`
}

// Listing is never nil.
func Listing(things []Binned) []Listed {
	all := []Listed{}
	for _, t := range things {
		all = append(all, Listed{ID: t.ID, Kind: t.Kind, Name: t.Name, Size: t.Size, At: t.At.Truncate(time.Second)})
	}
	return all
}

// Amount says how many things these are, and the room that they take.
func Amount(things []Binned) phrase.Phrase {
	var total int64
	for _, thing := range things {
		total += thing.Size
	}
	return phrase.Count("%d thing (%s)", "%d things (%s)", len(things), Size(total))
}

// Size spells a number of bytes, rounded up.
func Size(bytes int64) phrase.Phrase {
	const kilo, mega = 1000, 1000 * 1000
	if bytes < mega {
		return phrase.New("%d kB", (bytes+kilo-1)/kilo)
	}
	return phrase.New("%d MB", (bytes+mega-1)/mega)
}
