package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/words"
	"deceivers/rules"
)

// An Entry is a command that the game has taken.
type Entry struct {
	Verb Verb
	Text string // spelled in full, as the journal keeps it
}

// An entry is an Entry with what it means. At most one of its moves is set.
type entry struct {
	Entry

	move  rules.Move
	deal  []rules.RoleID
	swap  *[2]rules.Seat
	shown rules.RoleID
}

func (e entry) secret() bool { return e.Verb == Deal || e.Verb == Swap }

// label names a secret by its verb alone.
func (e entry) label() Entry {
	if e.secret() {
		return Entry{e.Verb, string(e.Verb)}
	}
	return e.Entry
}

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

func parse(s *step, command string) (entry, error) {
	all, err := Words(command)
	if err != nil {
		return entry{}, err
	}
	if len(all) == 0 {
		return entry{}, errors.New("the command is empty")
	}
	i := slices.IndexFunc(Commands, func(c Command) bool { return string(c.Verb) == words.Fold(all[0].Text) })
	if i < 0 {
		return entry{}, fmt.Errorf("unknown command %q", all[0].Text)
	}
	e, r := entry{Entry: Entry{Verb: Commands[i].Verb}}, &reading{table: s.table, deck: s.public().Deck, rest: all[1:]}
	switch {
	case s.named() && e.Verb == Shown:
		return entry{}, errors.New("cards are ticked off only when just the nights are played: in a game, enter reveal")
	case !s.named() && !slices.Contains([]Verb{Wake, Shown, Undo, Redo, Rematch}, e.Verb):
		return entry{}, fmt.Errorf("%s needs a game with names: only the nights are being played", e.Verb)
	}
	switch e.Verb {
	case Shown:
		e.shown = r.card(r.remainder())
	case Wake:
		e.move = rules.Wake{}
	case Murder:
		e.move = rules.Murder{Seat: r.seat(r.remainder(), "none")}
	case Banish:
		e.move = rules.Banish{Seat: r.seat(r.remainder(), "")}
	case Take:
		e.move = rules.Take{Seat: r.seat(r.remainder(), "")}
	case Skip:
		e.move = rules.Skip{}
	case Split:
		e.move = rules.Split{}
	case Vote:
		e.move = r.vote()
	case Reveal:
		e.move = rules.Reveal{Seat: r.seat(r.next(0), ""), Card: r.card(r.remainder())}
	case Leave:
		e.move = rules.Leave{Seat: r.seat(r.next(0), ""), Card: r.card(r.remainder())}
	case Rename:
		e.move = rules.Rename{Seat: r.seat(r.next(0), ""), Name: r.spell(words.Tidy(r.next(0)))}
	case Deal:
		e.deal = r.deal()
	case Swap:
		e.swap = &[2]rules.Seat{r.seat(r.next(0), "none"), rules.Nobody}
		if e.swap[0] != rules.Nobody {
			e.swap[1] = r.seat(r.next(0), "")
		}
	}
	if errors.Is(r.err, errUsage) || r.err == nil && (len(r.rest) > 0 || all[0].Sign != 0) {
		return entry{}, fmt.Errorf(`write it like this, with "quotes" around a name that has spaces: %s`, Commands[i].Usage)
	}
	e.Text = string(e.Verb) + r.spelled.String()
	return e, r.err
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

// seat reads a player, or Nobody for the given word.
func (r *reading) seat(typed, nobody string) rules.Seat {
	if nobody != "" && words.Fold(typed) == nobody {
		r.spell(nobody)
		return rules.Nobody
	}
	seat, err := r.table.Find(typed)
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
		r.fail(err)
	}
	return rules.RoleID(r.spell(string(role.ID)))
}

// pairs reads NAME=VALUE or NAME>VALUE until the words run out.
func (r *reading) pairs(sign rune, nobody string, read func(rules.Seat, string)) {
	seen := map[rules.Seat]bool{}
	for first := true; r.err == nil && (first || len(r.rest) > 0); first = false {
		typed := r.next(sign)
		seat, value := r.seat(typed, nobody), r.next(0)
		if seen[seat] {
			r.fail(fmt.Errorf("%s is entered twice", typed))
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
	counts := rules.Counts{}
	r.pairs('=', "skip", func(pile rules.Seat, typed string) {
		n, err := strconv.Atoi(words.Fold(typed))
		if err != nil {
			r.fail(fmt.Errorf("%q is not a number of votes", typed))
		}
		counts[pile] = n
		r.spell(strconv.Itoa(n))
	})
	return counts
}

func (r *reading) deal() []rules.RoleID {
	cards := make([]rules.RoleID, len(r.table.Players()))
	r.pairs('=', "", func(seat rules.Seat, typed string) { cards[seat] = r.card(typed) })
	return cards
}
