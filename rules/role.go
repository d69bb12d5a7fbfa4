// Package rules knows the cards and the table of The Deceivers.
//
// It is pure: a [Table] and a [Move] give a new Table or a [Refusal]. A Table
// holds only what everyone at it can see; what a moderator knows besides is
// kept apart, in [Secrets].
package rules

import (
	"regexp"
	"slices"
	"strings"

	"deceivers/internal/phrase"
	"deceivers/internal/words"
)

// A Side wins or loses together.
type Side string

// The three sides.
const (
	GuestSide  Side = "guests"
	KillerSide Side = "killer"
	GangSide   Side = "gang-leader"
)

// Sides lists every side.
func Sides() []Side { return []Side{GuestSide, KillerSide, GangSide} }

// An Effect is what banishing a card brings about.
type Effect string

// The printed effects of a banishment.
const (
	JustOut   Effect = "out"        // play goes on
	GuestsWin Effect = "guests-win" // as for the Killer
	SideWins  Effect = "wins"       // the card's own side wins, as for the Gang Leader
	TakesOne  Effect = "last-pick"  // as for the Private Investigator
)

// Effects lists every effect.
func Effects() []Effect { return []Effect{JustOut, GuestsWin, SideWins, TakesOne} }

// A RoleID names a role for good, whatever a pack calls it.
type RoleID string

// The printed roles.
const (
	Killer       RoleID = "killer"
	Lawyer       RoleID = "lawyer"
	Detective    RoleID = "detective"
	Thief        RoleID = "thief"
	GangLeader   RoleID = "gang-leader"
	Investigator RoleID = "investigator"
	Guest        RoleID = "guest"
)

// A Role is one kind of card.
type Role struct {
	ID       RoleID   `json:"id"`
	Name     string   `json:"name"`
	Side     Side     `json:"side"`
	Banished Effect   `json:"banished"`
	About    string   `json:"about,omitempty"`
	Aliases  []string `json:"aliases,omitempty"`
	// JoinsAt is the smallest table whose deck a house role joins by itself, or 0. See [Deck.JoinedBy].
	JoinsAt int `json:"joinsAt,omitempty"`
}

var roleID = regexp.MustCompile(`^[a-z][a-z0-9-]{0,31}$`)

// Validate reports what keeps r from being played.
func (r Role) Validate() error {
	switch {
	case !roleID.MatchString(string(r.ID)):
		return refuse(BadRole, "%q cannot be a role's id: use up to 32 small letters, digits and dashes", r.ID)
	case r.Name == "" || strings.ContainsFunc(r.Name, words.IsControl):
		return refuse(BadRole, "the role %s needs a printable name", r.ID)
	case !slices.Contains(Sides(), r.Side):
		return refuse(BadRole, "the role %s needs a side: %s", r.ID, phrase.Or(Sides()))
	case !slices.Contains(Effects(), r.Banished):
		return refuse(BadRole, "the role %s needs a banishment effect: %s", r.ID, phrase.Or(Effects()))
	}
	return nil
}

// Roles is the cast that a deck is drawn from.
type Roles []Role

// PrintedRoles returns the seven roles in the box.
func PrintedRoles() Roles {
	return Roles{
		{ID: Killer, Name: "Killer", Side: KillerSide, Banished: GuestsWin,
			About: "Marks a victim with the skull each night. Wins once two players are left."},
		{ID: Lawyer, Name: "Defense Lawyer", Side: KillerSide, Banished: JustOut,
			About:   "Learns who the Killer is, and wins with the Killer.",
			Aliases: []string{"Defence Lawyer"}},
		{ID: Detective, Name: "Detective", Side: GuestSide, Banished: JustOut,
			About: "Peeks at hidden cards at night. Wins when the Killer falls."},
		{ID: Thief, Name: "Thief", Side: GuestSide, Banished: JustOut,
			About:   "May trade cards with a living player at night. Sides with the guests.",
			Aliases: []string{"Thieves"}},
		{ID: GangLeader, Name: "Gang Leader", Side: GangSide, Banished: SideWins,
			About: "Sleeps. Wins alone, by being banished."},
		{ID: Investigator, Name: "Private Investigator", Side: GuestSide, Banished: TakesOne,
			About:   "Sleeps. If banished, takes one player along. Sides with the guests.",
			Aliases: []string{"PI"}},
		{ID: Guest, Name: "Hotel Guest", Side: GuestSide, Banished: JustOut,
			About: "Sleeps. Wins when the Killer falls."},
	}
}

// Get returns the role with exactly this id.
func (rs Roles) Get(id RoleID) (Role, bool) {
	if i := slices.IndexFunc(rs, func(r Role) bool { return r.ID == id }); i >= 0 {
		return rs[i], true
	}
	return Role{}, false
}

// IDs lists the roles' ids in order.
func (rs Roles) IDs() []RoleID {
	ids := make([]RoleID, len(rs))
	for i, r := range rs {
		ids[i] = r.ID
	}
	return ids
}

// Find returns the role that typed means: an id, name or alias in any case
// or spacing, its plural, or the start of just one role.
func (rs Roles) Find(typed string) (Role, error) {
	if r, ok := rs.Get(RoleID(typed)); ok {
		return r, nil
	}
	key := spelling(typed)
	closestFirst := []func(string) bool{
		func(s string) bool { return key == s },
		func(s string) bool { return key == s+"s" || key == s+"es" },
		func(s string) bool { return key != "" && strings.HasPrefix(s, key) },
	}
	for _, matches := range closestFirst {
		var found Roles
		for _, r := range rs {
			if slices.ContainsFunc(r.spellings(), matches) {
				found = append(found, r)
			}
		}
		if len(found) == 1 {
			return found[0], nil
		}
		if len(found) > 1 {
			return Role{}, refuse(BadRole, "%q could be %s", typed, phrase.Or(found.IDs()))
		}
	}
	return Role{}, refuse(BadRole, "unknown role %q: %s", typed, words.Suggest(typed, rs.IDs()))
}

// spellings lists what a role answers to.
func (r Role) spellings() []string {
	all := []string{spelling(string(r.ID)), spelling(r.Name)}
	for _, alias := range r.Aliases {
		all = append(all, spelling(alias))
	}
	return all
}

// spelling is the same for "P.I." and "pi".
func spelling(name string) string { return strings.ReplaceAll(words.Key(name), ".", "") }
