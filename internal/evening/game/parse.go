package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// errNoCommand refuses an empty line.
var errNoCommand = problem.BadInput.Errorf("the command is empty")

// parse reads a record's command. With a deck, it is a rematch as that was spelled.
// The table's language may have its own words for "and".
func parse(s *step, r record, and []string) (Entry, error) {
	command := r.Do
	verb, rest := Cut(command)
	if verb == Note { // its words are free, apostrophes and all
		command = noteQuoted(rest)
	}
	all, err := Words(command)
	if err != nil {
		return Entry{}, err
	}
	if len(all) == 0 {
		return Entry{}, errNoCommand
	}
	known, err := commandCalled(all[0].Text, s.named())
	if err != nil {
		return Entry{}, err
	}
	e := Entry{Verb: known.Verb, deck: r.Deck}
	reader := &reading{at: s, verb: e.Verb, typed: rest, rest: all[1:], and: and}
	e.read(reader)
	leftOver := len(reader.rest) > 0 || all[0].Sign != 0
	if errors.Is(reader.err, errUsage) || reader.err == nil && leftOver {
		return Entry{}, problem.BadInput.Errorf(
			`write it like this, with "quotes" around a name that has spaces: %s`, known.Usage,
		)
	}
	return e, reader.err
}

// commandCalled returns a command as a table writes it. The ways without names are listed later.
func commandCalled(typed string, named bool) (Command, error) {
	verb := Verb(words.Fold(unpunctuated(typed)))
	ways := slices.DeleteFunc(slices.Clone(Commands), func(c Command) bool { return c.Verb != verb })
	switch {
	case len(ways) == 0:
		return Command{}, problem.BadInput.Errorf("unknown command %q", typed)
	case named:
		return ways[0], nil
	default:
		return ways[len(ways)-1], nil
	}
}

var noteParts = regexp.MustCompile(`(?s)^("(?:[^"\\]|\\.)*"|“[^”]*”|\S+)\s*(.*)$`)

func noteQuoted(rest string) string {
	m := noteParts.FindStringSubmatch(rest)
	if m == nil {
		return string(Note)
	}
	player := m[1]
	text := m[2]
	if quoted, _ := Words(text); len(quoted) == 1 && quoted[0].Quoted {
		text = quoted[0].Text
	}
	return fmt.Sprintln(Note, player, Quote(text))
}

func (e *Entry) read(r *reading) {
	switch e.Verb {
	case Wake:
		e.move = rules.Wake{}
	case Murder:
		e.move = rules.Murder{Seat: r.seatOrNobody(r.remainder())}
	case Banish:
		e.readBanish(r)
	case Take:
		e.move = rules.Take{Seat: r.player(r.remainder)}
	case Spare:
		e.move = rules.Spare{Seat: r.player(r.remainder)}
	case Skip:
		e.move = rules.Skip{}
	case Split:
		e.move = rules.Split{}
	case Vote:
		e.move, e.order = r.vote()
	case Reveal:
		e.move = rules.Reveal{Seat: r.player(r.next), Card: r.card(r.remainder())}
	case Leave:
		e.readLeave(r)
	case Rename:
		*e = OfRename(r.seat(r.next()), r.next())
	case Shown, Centre:
		e.card = r.card(r.remainder())
	case Deal:
		e.deal = r.deal()
	case Swap:
		e.swap = r.swap()
	case Note:
		*e = r.note()
	case Claim:
		*e = r.claim()
	case Settle:
		e.settling = r.settling()
	case Alive:
		e.move = rules.Recount{Alive: r.players()}
	case Undo:
		e.keepNames = words.Fold(r.typed) == keepingNames
		if e.keepNames {
			r.next()
		}
	case Rematch:
		if len(r.rest) > 0 {
			e.names = r.roster(e.deck != nil)
		}
	case Redo:
	}
}

// readBanish takes "banish skip" for a skip. A player who has no name may be given by their card.
func (e *Entry) readBanish(r *reading) {
	if result := r.ownWord(r.wholeRest()); result != "" {
		r.remainder()
		e.Verb = result
		e.read(r)
		return
	}
	seat := r.player(r.remainder)
	e.move = rules.Banish{Seat: seat}
	if seat == Somebody && len(r.rest) > 0 {
		e.card = r.card(r.remainder())
	}
}

// readLeave needs no card from a player who has shown theirs, or after the end.
func (e *Entry) readLeave(r *reading) {
	seat := r.seat(r.next())
	if r.err != nil {
		return
	}
	player := r.at.table.Player(seat)
	if slices.Contains(r.at.home, seat) {
		r.fail(problem.Illegal.Errorf("%s has gone home already", player.Name))
		return
	}
	needsCard := player.Card == "" && r.at.public.Phase != rules.Over
	if !needsCard && len(r.rest) == 0 {
		e.leaver = &seat
		return
	}
	card := r.card(r.remainder())
	if player.Card != "" && card == player.Card {
		e.leaver = &seat
		e.card = card
		return
	}
	e.move = rules.Leave{Seat: seat, Card: card}
}
