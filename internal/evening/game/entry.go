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

	move     rules.Move
	deal     []rules.RoleID
	swap     *[2]rules.Seat
	card     rules.RoleID // ticked off, or found in the centre
	note     *note
	names    []string   // of a rematch with another roster
	deck     rules.Deck // and its cards
	keepName bool       // an undo that passes over corrected names
}

type note struct {
	seat rules.Seat
	text string
}

// KeepingNames follows undo, to take back the last entry that is not a corrected name.
const KeepingNames = "entry"

func (e entry) secret() bool { return e.Verb == Deal || e.Verb == Swap || e.Verb == Note }

// format is the oldest that has the entry.
func (e entry) format() int {
	if e.names != nil || e.keepName || e.Verb == Spare || e.Verb == Note || e.Verb == Centre {
		return 2
	}
	return journal.First
}

// parse reads a command as typed, or with a stored deck, a rematch as it was spelled.
func parse(s *step, command string, stored rules.Deck) (entry, error) {
	verb, rest := Cut(command)
	if verb == Note { // its words are free, apostrophes and all
		command = noteQuoted(rest)
	}
	all, err := Words(command)
	if err != nil {
		return entry{}, err
	}
	if len(all) == 0 {
		return entry{}, problem.BadInput.Errorf("the command is empty")
	}
	i := slices.IndexFunc(
		Commands,
		func(c Command) bool { return string(c.Verb) == words.Fold(unpunctuated(all[0].Text)) },
	)
	if i < 0 {
		return entry{}, problem.BadInput.Errorf("unknown command %q", all[0].Text)
	}
	e := entry{Entry: Entry{Verb: Commands[i].Verb}, deck: stored}
	r := &reading{table: s.table, deck: s.public().Deck, rest: all[1:]}
	switch {
	case s.named() && e.Verb == Shown:
		return entry{}, problem.BadInput.Errorf(
			"cards are ticked off only when just the nights are played: in a game, enter reveal",
		)
	case !s.named() && (!slices.Contains([]Verb{Wake, Shown, Undo, Redo, Rematch}, e.Verb) || e.Verb == Rematch && len(r.rest) > 0):
		return entry{}, problem.BadInput.Errorf("%s needs a game with names: only the nights are being played", e.Verb)
	}
	e.read(r, rest)
	if errors.Is(r.err, errUsage) || r.err == nil && (len(r.rest) > 0 || all[0].Sign != 0) {
		return entry{}, problem.BadInput.Errorf(
			`write it like this, with "quotes" around a name that has spaces: %s`,
			Commands[i].Usage,
		)
	}
	e.Text = string(e.Verb) + r.spelled.String()
	return e, r.err
}

var noteParts = regexp.MustCompile(`(?s)^("(?:[^"\\]|\\.)*"|“[^”]*”|\S+)\s*(.*)$`)

func noteQuoted(rest string) string {
	m := noteParts.FindStringSubmatch(rest)
	if m == nil {
		return string(Note)
	}
	if quoted, _ := Words(m[2]); len(quoted) == 1 && quoted[0].Quoted {
		m[2] = quoted[0].Text
	}
	return fmt.Sprintln(Note, m[1], Quote(m[2]))
}

func (e *entry) read(r *reading, rest string) {
	switch e.Verb {
	case Wake:
		e.move = rules.Wake{}
	case Murder:
		e.move = rules.Murder{Seat: r.seat(r.remainder(), "none")}
	case Banish:
		typed := r.remainder()
		if result := r.ownWord(typed); result != "" {
			e.Verb = result
			e.read(r, "")
			return
		}
		e.move = rules.Banish{Seat: r.seat(typed, "")}
	case Take:
		e.move = rules.Take{Seat: r.seat(r.remainder(), "")}
	case Spare:
		e.move = rules.Spare{Seat: r.seat(r.remainder(), "")}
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
	case Shown, Centre:
		e.card = r.card(r.remainder())
	case Deal:
		e.deal = r.deal()
	case Swap:
		e.swap = new([2]rules.Seat{rules.Nobody, rules.Nobody})
		if len(r.rest) == 2 && r.ownWord(rest) == Skip {
			r.seat(r.remainder(), "none") // "no one"
		} else if e.swap[0] = r.seat(r.next(0), "none"); e.swap[0] != rules.Nobody {
			e.swap[1] = r.seat(r.next(0), "")
		}
	case Note:
		e.note = r.note()
	case Undo:
		e.keepName = words.Fold(rest) == KeepingNames
		if e.keepName {
			r.spell(words.Fold(r.next(0)))
		}
	case Rematch:
		if len(r.rest) > 0 {
			e.names = r.roster(rest, e.deck != nil)
		}
	case Redo:
	}
}
