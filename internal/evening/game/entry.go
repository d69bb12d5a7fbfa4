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

// A Command describes one thing that a moderator can type.
type Command struct{ Name, Usage, Help string }

// Commands lists everything that [Game.Enter] takes.
var Commands = []Command{
	{"night", "night", "play the night"},
	{"murder", "murder Bob | murder none", "who has the skull"},
	{"vote", "vote Cat=3 skip=2 | vote Ann>Cat Cat>skip ...", "the vote, as counts or as fingers"},
	{"banish", "banish Cat", "the vote's result: one player"},
	{"skip", "skip", "the vote's result: most pointed upward"},
	{"split", "split", "the vote's result: a tie"},
	{"reveal", "reveal Cat detective", "a card that was turned over"},
	{"take", "take Dan", "the banished Investigator's pick"},
	{"leave", "leave Bob guest", "a player shows their card and goes home"},
	{"rename", "rename Bob Rob", "correct a name"},
	{"deal", "deal Ann=killer Bob=guest ...", "secret: every card, before the first night"},
	{"swap", "swap Ann Bob | swap none", "secret: tonight's swap"},
	{"undo", "undo", "take back the last entry"},
	{"redo", "redo", "enter it again"},
	{"rematch", "rematch", "deal again, with the same names and settings"},
}

// An entry is a command that has been understood. At most one of its moves is set.
type entry struct {
	verb string
	text string // spelled in full, as the journal keeps it

	move rules.Move
	deal []rules.RoleID
	swap *[2]rules.Seat
}

func (e entry) secret() bool { return e.deal != nil || e.swap != nil }

var errUsage = errors.New("usage")

// A reading turns a command's words into seats and cards. It keeps its first
// error, and spells what it has understood.
type reading struct {
	table   rules.Table
	rest    []Word
	spelled strings.Builder
	joined  bool
	err     error
}

func parse(t rules.Table, command string) (entry, error) {
	all, err := Split(command)
	if err != nil {
		return entry{}, err
	}
	if len(all) == 0 {
		return entry{}, errors.New("the command is empty")
	}
	i := slices.IndexFunc(Commands, func(c Command) bool { return c.Name == words.Fold(all[0].Text) })
	if i < 0 {
		return entry{}, fmt.Errorf("unknown command %q", all[0].Text)
	}
	e, r := entry{verb: Commands[i].Name}, &reading{table: t, rest: all[1:]}
	switch e.verb {
	case "night":
		e.move = rules.Wake{}
	case "murder":
		e.move = rules.Murder{Seat: r.seat(r.remainder(), "none")}
	case "banish":
		e.move = rules.Banish{Seat: r.seat(r.remainder(), "")}
	case "take":
		e.move = rules.Take{Seat: r.seat(r.remainder(), "")}
	case "skip":
		e.move = rules.Skip{}
	case "split":
		e.move = rules.Split{}
	case "vote":
		e.move = r.vote()
	case "reveal":
		e.move = rules.Reveal{Seat: r.seat(r.next(0), ""), Card: r.card(r.remainder())}
	case "leave":
		e.move = rules.Leave{Seat: r.seat(r.next(0), ""), Card: r.card(r.remainder())}
	case "rename":
		e.move = rules.Rename{Seat: r.seat(r.next(0), ""), Name: r.spell(words.Tidy(r.next(0)))}
	case "deal":
		e.deal = r.deal()
	case "swap":
		e.swap = &[2]rules.Seat{r.seat(r.next(0), "none"), rules.Nobody}
		if e.swap[0] != rules.Nobody {
			e.swap[1] = r.seat(r.next(0), "")
		}
	}
	if errors.Is(r.err, errUsage) || r.err == nil && (len(r.rest) > 0 || all[0].Sign != 0) {
		return entry{}, fmt.Errorf(`write it like this, with "quotes" around a name that has spaces: %s`, Commands[i].Usage)
	}
	e.text = e.verb + r.spelled.String()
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
	role, err := r.table.Deck().Roles().Find(typed)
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
