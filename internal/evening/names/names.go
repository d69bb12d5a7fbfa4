// Package names decides how a narrator says each player's name, and keeps what people have chosen about that.
// It would rather say no name than a wrong one.
package names

import (
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/narrator"
)

// A Source says where a name's sound comes from, or why there is none.
type Source string

// The sources.
const (
	Known    Source = "known"    // the narrator has it
	Alike    Source = "alike"    // its owner has picked one that it sounds like
	Recorded Source = "recorded" // its owner has said it
	Unknown  Source = "unknown"
	Shared   Source = "shared"   // it could mean somebody else
	Declined Source = "declined" // its owner does not want it said
)

// A Name is how one player is called.
type Name struct {
	Player string
	Source Source
	Wished bool   // its owner has chosen something
	As     string // the spelling that is said
	Key    string // of the pack's name, or of the recording
	Length narrator.Samples
}

// Spoken reports whether the narrator says it.
func (n Name) Spoken() bool { return n.Source == Known || n.Source == Alike || n.Source == Recorded }

// Resolve returns how a pack calls each of the players, who are all at one table.
func Resolve(p *pack.Pack, wishes Wishes, players []string) []Name {
	all := make([]Name, len(players))
	for i, player := range players {
		all[i] = alone(p, wishes.Of(player), player)
		all[i].Wished = !wishes.Of(player).IsZero()
		if all[i].Source != Known && all[i].Source != Alike {
			continue
		}
		sound := p.SoundOf(all[i].As)
		for j, other := range players {
			if j != i && answersTo(p, wishes.Of(other), other, sound) {
				all[i].Source = Shared
			}
		}
	}
	return all
}

func alone(p *pack.Pack, wish Wish, player string) Name {
	switch {
	case wish.Silent:
		return Name{Player: player, Source: Declined}
	case wish.Recording != "":
		length := narrator.Samples(wish.Samples)
		return Name{Player: player, Source: Recorded, As: player, Key: wish.Recording, Length: length}
	}
	if found, has := p.FindName(wish.Like); has {
		return Name{Player: player, Source: Alike, As: wish.Like, Key: found.Key, Length: found.Length}
	}
	for _, form := range forms(player) {
		// Whoever has picked another sound has said that this one is wrong for them.
		if found, has := p.FindName(form); has && wish.Like == "" {
			return Name{Player: player, Source: Known, As: form, Key: found.Key, Length: found.Length}
		}
	}
	return Name{Player: player, Source: Unknown}
}

// forms lists what somebody could be called by, longest first: all of their name, a double first name, or its first word.
func forms(player string) (all []string) {
	parts := strings.Fields(player)
	for _, n := range []int{len(parts), 2, 1} {
		if n <= len(parts) {
			all = append(all, strings.Join(parts[:n], " "))
		}
	}
	return slices.Compact(all)
}

// answersTo reports whether a player would look up at a sound.
func answersTo(p *pack.Pack, wish Wish, player, sound string) bool {
	spellings := forms(player)
	if wish.Like != "" {
		spellings = append(spellings, wish.Like)
	}
	return slices.ContainsFunc(spellings, func(spelling string) bool { return p.SoundOf(spelling) == sound })
}
