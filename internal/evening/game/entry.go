package game

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"deceivers/internal/evening/journal"
	"deceivers/internal/problem"
	"deceivers/internal/words"
	"deceivers/rules"
)

// An Entry is a command that the game has taken.
type Entry struct {
	Verb Verb
	Text string // spelled in full, as the journal keeps it
}

// An entry is an Entry with what it means.
type entry struct {
	Entry

	move      rules.Move
	deal      []rules.RoleID
	swap      *[2]rules.Seat
	card      rules.RoleID // ticked off, or found in the centre
	leaver    *rules.Seat  // who goes home with their card shown already
	note      *note
	names     []string   // of a rematch with another roster
	deck      rules.Deck // and its cards
	keepNames bool       // an undo or a redo that loses no corrected name
	counted   bool       // it is of the day, in a game without names
	alive     int        // by a count of heads

	during circumstances
}

type note struct {
	seat rules.Seat
	text string
}

// keepingNames follows undo, to take back the last entry that is not a corrected name.
const keepingNames = "entry"

// errNoCommand refuses an empty line.
var errNoCommand = problem.BadInput.Errorf("the command is empty")

func (e entry) secret() bool { return e.Verb == Deal || e.Verb == Swap || e.Verb == Note }

// format is the oldest that has the entry.
func (e entry) format() int {
	switch {
	case e.leaver != nil, e.counted, e.Verb == Redo && e.keepNames:
		return 3
	case e.names != nil, e.keepNames, e.Verb == Spare, e.Verb == Note, e.Verb == Centre:
		return 2
	default:
		return journal.First
	}
}

// parse reads a record's command. With a deck, it is a rematch as that was spelled.
// The table's language may have its own words for "and".
func parse(s *step, r record, and []string) (entry, error) {
	command := r.Do
	verb, rest := Cut(command)
	if verb == Note { // its words are free, apostrophes and all
		command = noteQuoted(rest)
	}
	all, err := Words(command)
	if err != nil {
		return entry{}, err
	}
	if len(all) == 0 {
		return entry{}, errNoCommand
	}
	known, err := commandCalled(all[0].Text)
	if err != nil {
		return entry{}, err
	}
	if err := s.takes(known.Verb, len(all) > 1); err != nil {
		return entry{}, err
	}
	e := entry{Entry: Entry{Verb: known.Verb}, deck: r.Deck}
	reader := &reading{at: s, typed: rest, rest: all[1:], and: and}
	if !s.named() && slices.Contains(countedVerbs, e.Verb) {
		e.readCounted(reader)
		known = countedUsage(known)
	} else {
		e.read(reader)
	}
	leftOver := len(reader.rest) > 0 || all[0].Sign != 0
	if errors.Is(reader.err, errUsage) || reader.err == nil && leftOver {
		return entry{}, problem.BadInput.Errorf(
			`write it like this, with "quotes" around a name that has spaces: %s`, known.Usage,
		)
	}
	e.Text = string(e.Verb) + reader.spelled.String()
	return e, reader.err
}

func commandCalled(typed string) (Command, error) {
	verb := Verb(words.Fold(unpunctuated(typed)))
	for _, c := range Commands {
		if c.Verb == verb {
			return c, nil
		}
	}
	return Command{}, problem.BadInput.Errorf("unknown command %q", typed)
}

// countedUsage returns a command as a game without names writes it, which is listed later.
func countedUsage(c Command) Command {
	for _, other := range Commands {
		if other.Verb == c.Verb {
			c = other
		}
	}
	return c
}

// takes refuses what belongs only to a game with names, or only to one without.
func (s *step) takes(verb Verb, hasMore bool) error {
	if s.named() {
		if verb == Shown {
			return problem.NotNow.Errorf(
				"cards are ticked off only when just the nights are played: in a game, enter reveal",
			)
		}
		if verb == Alive {
			return problem.NotNow.Errorf("heads are counted only in a game without names")
		}
		return nil
	}
	if slices.Contains(append([]Verb{Wake, Shown, Undo, Redo}, countedVerbs...), verb) || verb == Rematch && !hasMore {
		return nil
	}
	return needsNames(verb)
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

func (e *entry) read(r *reading) {
	switch e.Verb {
	case Wake:
		e.move = rules.Wake{}
	case Murder:
		e.move = rules.Murder{Seat: r.seatOr("none", r.remainder())}
	case Banish:
		e.readBanish(r)
	case Take:
		e.move = rules.Take{Seat: r.seat(r.remainder())}
	case Spare:
		e.move = rules.Spare{Seat: r.seat(r.remainder())}
	case Skip:
		e.move = rules.Skip{}
	case Split:
		e.move = rules.Split{}
	case Vote:
		e.move = r.vote()
	case Reveal:
		e.move = rules.Reveal{Seat: r.seat(r.next()), Card: r.card(r.remainder())}
	case Leave:
		e.readLeave(r)
	case Rename:
		e.move = rules.Rename{Seat: r.seat(r.next()), Name: r.spell(words.Tidy(r.next()))}
	case Shown, Centre:
		e.card = r.card(r.remainder())
	case Deal:
		e.deal = r.deal()
	case Swap:
		e.swap = r.swap()
	case Note:
		e.note = r.note()
	case Undo:
		e.keepNames = words.Fold(r.typed) == keepingNames
		if e.keepNames {
			r.spell(words.Fold(r.next()))
		}
	case Rematch:
		if len(r.rest) > 0 {
			e.names = r.roster(e.deck != nil)
		}
	case Redo:
	}
}

// readBanish takes "banish skip" for a skip.
func (e *entry) readBanish(r *reading) {
	typed := r.remainder()
	if result := r.ownWord(typed); result != "" {
		e.Verb = result
		e.read(r)
		return
	}
	e.move = rules.Banish{Seat: r.seat(typed)}
}

// readLeave needs no card from a player who has shown theirs.
func (e *entry) readLeave(r *reading) {
	seat := r.seat(r.next())
	if r.err != nil {
		return
	}
	player := r.at.table.Player(seat)
	if slices.Contains(r.at.home, seat) {
		r.fail(problem.Illegal.Errorf("%s has gone home already", player.Name))
		return
	}
	if player.Card != "" && len(r.rest) == 0 {
		e.leaver = &seat
		return
	}
	card := r.card(r.remainder())
	if player.Card != "" && card == player.Card {
		e.leaver = &seat
		return
	}
	e.move = rules.Leave{Seat: seat, Card: card}
}
