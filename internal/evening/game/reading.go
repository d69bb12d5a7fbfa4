package game

import (
	"errors"
	"slices"
	"strings"

	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// errUsage is never shown: parse gives the command's usage in its place.
var errUsage = errors.New("usage")

// A reading turns a command's words into seats and cards. It keeps its first error.
type reading struct {
	at    *step
	verb  Verb
	typed string   // all that follows the verb
	rest  []Word   // what has yet to be read of it
	and   []string // the words that join a list in the table's language

	err error
}

func (r *reading) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// next takes a word that has no sign after it.
func (r *reading) next() string { return r.nextBefore(0) }

// nextBefore takes a word that must be followed by the sign.
func (r *reading) nextBefore(sign rune) string {
	if len(r.rest) == 0 || r.rest[0].Sign != sign {
		r.fail(errUsage)
		return ""
	}
	text := r.rest[0].Text
	r.rest = r.rest[1:]
	return text
}

// remainder takes all that is left as one name, which then needs no quotes.
func (r *reading) remainder() string {
	text := r.next()
	for len(r.rest) > 0 && r.err == nil {
		text += " " + r.next()
	}
	return text
}

// wholeRest is what remainder would take.
func (r *reading) wholeRest() string {
	ahead := *r
	return ahead.remainder()
}

// unpunctuated drops what a person or a phone puts at the end of a sentence.
func unpunctuated(typed string) string { return strings.TrimRight(typed, ".!?;:… ") }

// ownWords are the game's, and what each means as a vote's result.
var ownWords = map[string]Verb{
	"none": Skip, "no": Skip, "nobody": Skip, "no one": Skip, "no-one": Skip, "noone": Skip, "nothing": Skip,
	"skip": Skip, "pass": Skip, "up": Skip,
	"split": Split, "tie": Split,
}

// ownWord returns what one of the game's words means, or "". A whole name wins over it, but never the start of one.
func (r *reading) ownWord(typed string) Verb {
	key := words.Bare(unpunctuated(typed))
	isName := func(name string) bool { return name == typed || words.Bare(name) == key }
	if slices.ContainsFunc(r.at.table.Names(), isName) {
		return ""
	}
	return ownWords[key]
}

func (r *reading) seatOrNobody(typed string) rules.Seat {
	if r.ownWord(typed) == Skip {
		return rules.Nobody
	}
	return r.seat(typed)
}

// player reads a seat from the words that take gives. At a table without names it takes none.
func (r *reading) player(take func() string) rules.Seat {
	if !r.at.named() {
		return Somebody
	}
	return r.seat(take())
}

func (r *reading) players() int {
	typed := r.next()
	players, isNumber := number(typed)
	if !isNumber {
		r.fail(problem.BadInput.Errorf("%q is not a number of players", typed))
	}
	return players
}

// seat reads a player.
func (r *reading) seat(typed string) rules.Seat {
	if !r.at.named() {
		r.fail(needsNames(r.verb))
		return 0
	}
	if r.ownWord(typed) != "" {
		r.fail(problem.BadInput.Errorf(
			"%q is a word of the game, and a player is needed here: type more of the name", typed,
		))
		return 0
	}
	seat, err := r.at.table.Find(typed)
	if bare := unpunctuated(typed); err != nil && bare != "" {
		seat, err = r.at.table.Find(bare)
	}
	if err != nil {
		r.fail(err)
		return 0
	}
	return seat
}

func (r *reading) card(typed string) rules.RoleID {
	roles := r.at.public.Deck.Roles()
	role, err := roles.Find(typed)
	if err != nil {
		role, err = roles.Find(unpunctuated(typed))
	}
	if err != nil {
		r.fail(err)
	}
	return role.ID
}

// pairs reads NAME=VALUE or NAME>VALUE until the words run out, and returns the names in their order.
func (r *reading) pairs(sign rune, readName func(string) rules.Seat, readValue func(rules.Seat, string)) []rules.Seat {
	if len(r.rest) == 0 {
		r.fail(errUsage)
	}
	var seen []rules.Seat
	for r.err == nil && len(r.rest) > 0 {
		typed := r.nextBefore(sign)
		seat := readName(typed)
		value := r.next()
		if slices.Contains(seen, seat) {
			r.fail(problem.BadInput.Errorf("%s is entered twice", typed))
		}
		seen = append(seen, seat)
		readValue(seat, value)
	}
	return seen
}

func (r *reading) deal() []rules.RoleID {
	cards := make([]rules.RoleID, len(r.at.table.Players()))
	r.pairs('=', r.seat, func(seat rules.Seat, typed string) { cards[seat] = r.card(typed) })
	return cards
}

func (r *reading) swap() *[2]rules.Seat {
	none := &[2]rules.Seat{rules.Nobody, rules.Nobody}
	if len(r.rest) == 2 && r.ownWord(r.typed) == Skip { // "no one"
		r.remainder()
		return none
	}
	first := r.seatOrNobody(r.next())
	if first == rules.Nobody {
		return none
	}
	return &[2]rules.Seat{first, r.seat(r.next())}
}

func (r *reading) note() Entry {
	seat := r.seat(r.next())
	if len(r.rest) == 0 {
		return OfNote(seat, "")
	}
	return OfNote(seat, r.remainder())
}
