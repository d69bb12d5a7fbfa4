// Package names decides how a narrator says each player's name, and keeps what people have chosen about that.
// It would rather say no name than a wrong one.
package names

import (
	"regexp"
	"slices"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/words"
	"deceivers/narrator"
)

// A Source says where a name's sound comes from, or why there is none.
type Source string

// The sources.
const (
	Known     Source = "known"    // the narrator has it
	Alike     Source = "alike"    // its owner has picked one that it sounds like
	Recorded  Source = "recorded" // its owner has said it
	Unknown   Source = "unknown"
	Unchecked Source = "unchecked" // the narrator has a guess, for its owner to hear
	Shared    Source = "shared"    // it could mean somebody else
	Declined  Source = "declined"  // its owner does not want it said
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

// Spoken reports whether the narrator says it in a game.
func (n Name) Spoken() bool { return n.Source == Known || n.Source == Alike || n.Source == Recorded }

// Audible reports whether there is anything to listen to.
func (n Name) Audible() bool { return n.Key != "" }

// Resolve returns how a pack calls each of the players, who are all at one table.
// Of two who would look up at one name, each is told apart by an initial, or else not named.
func Resolve(p *pack.Pack, wishes Wishes, players []string) []Name {
	all := make([]Name, len(players))
	for i, player := range players {
		n := alone(p, wishes.Of(player), player)
		isShared := func(as string) bool {
			return slices.ContainsFunc(players, func(other string) bool {
				return other != player && answersTo(p, wishes.Of(other), other, as)
			})
		}
		if (n.Source == Known || n.Source == Alike) && isShared(n.As) {
			n = withInitial(p, n, isShared)
		}
		n.Wished = !wishes.Of(player).IsZero()
		all[i] = n
	}
	return all
}

func (n Name) said(source Source, as string, found pack.Name) Name {
	return Name{Player: n.Player, Source: source, As: as, Key: found.Key, Length: found.Length}
}

func alone(p *pack.Pack, wish Wish, player string) Name {
	n := Name{Player: player, Source: Unknown}
	switch {
	case wish.Silent:
		n.Source = Declined
		return n
	case wish.Recording != "":
		return n.said(Recorded, player, pack.Name{Key: wish.Recording, Length: narrator.Samples(wish.Samples)})
	case wish.Like != "": // whoever has picked another sound has said that the usual one is wrong for them
		if found, has := p.FindName(wish.Like); has {
			return n.said(Alike, wish.Like, found)
		}
		return n
	}
	parts := words.OfName(player)
	for _, as := range forms(player) {
		found, has := p.FindName(as)
		switch {
		case !has:
		case !found.IsSure, len(parts) > 1 && as == parts[0] && !standsAlone(as, player):
			return n.said(Unchecked, as, found)
		default:
			return n.said(Known, as, found)
		}
	}
	return n
}

// forms lists what somebody could be called by, longest first: all of their name, a double first name, or its first word.
func forms(player string) (all []string) {
	parts := words.OfName(player)
	for _, n := range []int{len(parts), 2, 1} {
		if n > 0 && n <= len(parts) {
			all = append(all, strings.Join(parts[:n], " "))
		}
	}
	return slices.Compact(all)
}

// leading are first names that are also titles, or the start of a longer name.
var leading = strings.Fields("abdul al don mohammed mohammad mohamed muhammad muhammed syed sayed")

// standsAlone reports whether somebody can safely be called by the first of their name's words.
func standsAlone(first, player string) bool {
	_, rest, _ := strings.Cut(words.Tidy(player), first)
	isInitial := len([]rune(first)) == 1
	return !isInitial && !strings.HasPrefix(rest, "-") && !slices.Contains(leading, words.Bare(first))
}

// notASurname is what else tells two players apart, as in Bob Jr or Tom Ann's. Nobody answers to its initial.
var notASurname = regexp.MustCompile(`(?i)^(?:jn?r|sn?r|junior|senior|ii+|.*['’]s)$`)

// initialled is a name as it is said, and the first letter of the next word. It is false if there is none.
func initialled(as, player string) (string, bool) {
	parts := words.OfName(player)
	said := len(words.OfName(as))
	if said >= len(parts) || notASurname.MatchString(parts[said]) {
		return "", false
	}
	return as + " " + strings.ToUpper(string([]rune(words.Bare(parts[said]) + " ")[0])), true
}

func withInitial(p *pack.Pack, n Name, isShared func(as string) bool) Name {
	as, has := initialled(n.As, n.Player)
	if found, canSay := p.FindName(as); has && canSay && !isShared(as) {
		return n.said(n.Source, as, found)
	}
	n.Source = Shared
	return n
}

// answersTo reports whether a player would look up at a name.
func answersTo(p *pack.Pack, wish Wish, player, name string) bool {
	spellings := forms(player)
	if wish.Like != "" {
		spellings = append(spellings, wish.Like)
	}
	for _, spelling := range spellings {
		if longer, has := initialled(spelling, player); has {
			spellings = append(spellings, longer)
		}
	}
	return slices.ContainsFunc(spellings, func(spelling string) bool { return p.SoundOf(spelling) == p.SoundOf(name) })
}
