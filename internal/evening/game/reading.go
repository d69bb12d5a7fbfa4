package game

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

var errUsage = errors.New("usage")

// A reading turns a command's words into seats and cards. It keeps its first
// error, and spells what it has understood.
type reading struct {
	table   rules.Table
	deck    rules.Deck
	rest    []Word
	spelled strings.Builder
	joined  bool
	err     error
}

func (r *reading) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// next takes a word that must be followed by the sign, or by none.
func (r *reading) next(sign rune) string {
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
	text := r.next(0)
	for len(r.rest) > 0 && r.err == nil {
		text += " " + r.next(0)
	}
	return text
}

func (r *reading) spell(text string) string {
	if !r.joined {
		r.spelled.WriteByte(' ')
	}
	r.spelled.WriteString(Quote(text))
	r.joined = false
	return text
}

// join spells a sign, which the next word follows without a space.
func (r *reading) join(sign rune) {
	r.spelled.WriteRune(sign)
	r.joined = true
}

// unpunctuated drops what a person or a phone puts at the end of a sentence.
func unpunctuated(typed string) string { return strings.TrimRight(typed, ".!?;:… ") }

// ownWords are the game's, and what each means as a vote's result.
var ownWords = map[string]Verb{
	"none": Skip, "no": Skip, "nobody": Skip, "no one": Skip, "no-one": Skip, "noone": Skip, "nothing": Skip,
	"skip": Skip, "pass": Skip, "up": Skip, "split": Split, "tie": Split,
}

// ownWord returns what one of the game's words means, or "". A whole name wins over it, but never the start of one.
func (r *reading) ownWord(typed string) Verb {
	key := words.Bare(unpunctuated(typed))
	if slices.ContainsFunc(
		r.table.Names(),
		func(name string) bool { return name == typed || words.Bare(name) == key },
	) {
		return ""
	}
	return ownWords[key]
}

// seat reads a player, or where there is a word for that, Nobody.
func (r *reading) seat(typed, nobody string) rules.Seat {
	switch own := r.ownWord(typed); {
	case own == Skip && nobody != "":
		r.spell(nobody)
		return rules.Nobody
	case own != "":
		r.fail(
			problem.BadInput.Errorf(
				"%q is a word of the game, and a player is needed here: type more of the name",
				typed,
			),
		)
		return 0
	}
	seat, err := r.table.Find(typed)
	if bare := unpunctuated(typed); err != nil && bare != "" {
		seat, err = r.table.Find(bare)
	}
	if err != nil {
		r.fail(err)
		return 0
	}
	r.spell(r.table.Player(seat).Name)
	return seat
}

func (r *reading) card(typed string) rules.RoleID {
	role, err := r.deck.Roles().Find(typed)
	if err != nil {
		role, err = r.deck.Roles().Find(unpunctuated(typed))
	}
	if err != nil {
		r.fail(err)
	}
	return rules.RoleID(r.spell(string(role.ID)))
}

// pairs reads NAME=VALUE or NAME>VALUE until the words run out.
func (r *reading) pairs(sign rune, nobody string, read func(rules.Seat, string)) {
	seen := map[rules.Seat]bool{}
	for first := true; r.err == nil && (first || len(r.rest) > 0); first = false {
		typed := r.next(sign)
		seat := r.seat(typed, nobody)
		value := r.next(0)
		if seen[seat] {
			r.fail(problem.BadInput.Errorf("%s is entered twice", typed))
		}
		seen[seat] = true
		r.join(sign)
		read(seat, value)
	}
}

func (r *reading) vote() rules.Move {
	if len(r.rest) > 0 && r.rest[0].Sign == '>' {
		fingers := rules.Fingers{}
		r.pairs('>', "", func(voter rules.Seat, target string) { fingers[voter] = r.seat(target, "skip") })
		return fingers
	}
	if !slices.ContainsFunc(r.rest, func(w Word) bool { return w.Sign != 0 }) {
		r.rest = signed(r.rest)
	}
	counts := rules.Counts{}
	r.pairs('=', "skip", func(pile rules.Seat, typed string) {
		n, err := strconv.Atoi(words.Fold(unpunctuated(typed)))
		if err != nil {
			r.fail(problem.BadInput.Errorf("%q is not a number of votes", typed))
		}
		counts[pile] = n
		r.spell(strconv.Itoa(n))
	})
	return counts
}

var glued = regexp.MustCompile(`^(.+):(\d+\W*)$`)

// signed reads "Cat 3 skip 2" or "3 Cat 2 skip" as Cat=3 skip=2. It gives nothing
// unless names and numbers take turns, since a seat's number looks like a count.
func signed(typed []Word) (pairs []Word) {
	var names, counts []string
	countFirst := false
	wasName := false
	for _, w := range typed {
		parts := []string{w.Text}
		if m := glued.FindStringSubmatch(w.Text); m != nil && !w.Quoted {
			parts = m[1:]
		}
		for _, part := range parts {
			_, notNumber := strconv.Atoi(words.Fold(unpunctuated(part)))
			switch isName := notNumber != nil; {
			case isName && wasName:
				names[len(names)-1] += " " + part
			case isName:
				names = append(names, part)
			case !wasName && counts != nil:
				return nil
			default:
				countFirst = countFirst || names == nil
				counts = append(counts, part)
			}
			wasName = notNumber != nil
		}
	}
	if len(names) != len(counts) || countFirst != wasName {
		return nil
	}
	for i, name := range names {
		pairs = append(pairs, Word{Text: name, Sign: '='}, Word{Text: counts[i]})
	}
	return pairs
}

func (r *reading) deal() []rules.RoleID {
	cards := make([]rules.RoleID, len(r.table.Players()))
	r.pairs('=', "", func(seat rules.Seat, typed string) { cards[seat] = r.card(typed) })
	return cards
}

const longestNote = 60

func (r *reading) note() *note {
	n := &note{seat: r.seat(r.next(0), "")}
	if len(r.rest) > 0 {
		n.text = words.Line(r.remainder())
	}
	if utf8.RuneCountInString(n.text) > longestNote {
		r.fail(problem.BadInput.Errorf("the note is too long: the limit is %d characters", longestNote))
	}
	r.spell(n.text)
	return n
}
