package host

import (
	"strings"
	"sync"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/people"
	"deceivers/internal/evening/record"
	"deceivers/internal/problem"
	"deceivers/internal/words"
)

// plays reads every saved evening, once.
type plays func() (_ []game.Play, unreadable []error)

func (env Environment) plays() plays { return sync.OnceValues(env.saves().Plays) }

// Record may have to read every saved evening. An open one has its results so far counted.
func (s Snapshot) Record() record.Record {
	all, unreadable := s.plays()
	return record.Of(all, unreadable, s.env.names().People())
}

// People is what has been decided about the regulars, or nothing if that cannot be read. It reads no evening.
func (s Snapshot) People() people.List {
	list, _ := s.env.names().People().Read() // the regulars' own screen says why not
	return list
}

// What may follow the person in [Person].
const (
	personAs   = "as"
	personIs   = "is"
	personNot  = "not"
	personHide = "hide"
	personShow = "show"
)

// A decision is about a regular, and gives the list as it is afterwards.
type decision func(r record.Record, who people.Person) (people.List, error)

func decide(name string, d decision, rest ...any) Command {
	plan := func(from Snapshot) (action, error) {
		r := from.Record()
		who, err := regularCalled(r, name)
		if err != nil {
			return nil, err
		}
		decided, err := d(r, who)
		if err != nil {
			return nil, err
		}
		return func(e *evening) (result, error) {
			_, err := e.env.names().People().Add(decided)
			return result{}, err
		}, nil
	}
	return command(plan, Person, append([]any{game.Quote(name)}, rest...)...)
}

func regularCalled(r record.Record, name string) (people.Person, error) {
	if who, found := r.Find(name); found {
		return who, nil
	}
	var names []string
	for _, other := range r.All() {
		names = append(names, other.Name)
	}
	return people.Person{}, problem.NotFound.Errorf("no regular is called %q: %s", name, words.Suggest(name, names))
}

// RenameRegular gives somebody a name that no other regular has.
func RenameRegular(name, typed string) Command {
	return decide(name, func(r record.Record, who people.Person) (people.List, error) {
		chosen, err := tidyName(typed)
		if other, taken := r.Find(chosen); err == nil && taken && other.ID != who.ID {
			err = problem.BadInput.Errorf("another regular is called %s: add an initial, or join the two", chosen)
		}
		return r.List().Rename(who, chosen), err
	}, personAs, game.Quote(typed))
}

// JoinRegulars makes one person of two, under the second's name.
func JoinRegulars(name, otherName string) Command {
	return decide(name, func(r record.Record, who people.Person) (people.List, error) {
		other, err := regularCalled(r, otherName)
		if err == nil && other.ID != who.ID && r.HaveMet(who, other) {
			err = problem.Illegal.Errorf("%s and %s have shared a table, so they are two people", who.Name, other.Name)
		}
		return r.List().Join(who, other), err
	}, personIs, game.Quote(otherName))
}

// PartRegulars says that the second name is somebody else's, whether or not it has been taken for the first's.
func PartRegulars(name, otherName string) Command {
	return decide(name, func(r record.Record, who people.Person) (people.List, error) {
		other, err := regularCalled(r, otherName)
		switch {
		case people.SpellingOf(name) == people.SpellingOf(otherName):
			return people.List{}, problem.BadInput.Errorf("that is the same name twice")
		case other.ID == who.ID:
			return r.List().Part(who, people.SpellingOf(otherName)), nil
		default:
			return r.List().KeepApart(who, other), err
		}
	}, personNot, game.Quote(otherName))
}

// HideRegular leaves somebody out of the regulars and the roster's offers, or brings them back. No game is lost.
func HideRegular(name string, hidden bool) Command {
	hide := func(r record.Record, who people.Person) (people.List, error) { return r.List().Hide(who, hidden), nil }
	if hidden {
		return decide(name, hide, personHide)
	}
	return decide(name, hide, personShow)
}

func readPerson(_ Snapshot, typed string) (Command, error) {
	all, err := game.Words(typed)
	if err != nil {
		return Command{}, err
	}
	ofTwo := map[string]func(name, other string) Command{
		personAs: RenameRegular, personIs: JoinRegulars, personNot: PartRegulars,
	}
	var what string
	if len(all) > 1 {
		what = strings.ToLower(all[1].Text)
	}
	switch {
	case len(all) == 2 && (what == personHide || what == personShow):
		return HideRegular(all[0].Text, what == personHide), nil
	case len(all) == 3 && ofTwo[what] != nil:
		return ofTwo[what](all[0].Text, all[2].Text), nil
	default:
		return Command{}, problem.BadInput.Errorf(
			`write person Ben as Benjamin, person Ben is Benji, person Ben not Benji, or person Ben hide, with "quotes" around a name that has spaces`,
		)
	}
}

type correction struct {
	game.Correction
	isUndone bool
}

// keepPerson lets a longer or shorter name keep its owner's record, and how it is said.
// Any other may be somebody else's, who had the wrong seat, so The regulars asks about it.
func (h *Host) keepPerson(c correction) {
	from, to := people.SpellingOf(c.From), people.SpellingOf(c.To)
	if from == to || !from.IsShortFor(to) && !to.IsShortFor(from) {
		return
	}
	now := h.Snapshot()
	if now.Game == nil {
		return
	}
	_, err := now.env.names().People().Add(now.decidedBy(c))
	h.later(func(e *evening) bool {
		if err != nil {
			e.notice(AboutFile, say("%s has not kept the record of %s: %v", c.To, c.From, err))
		}
		return true
	})
}

// decidedBy returns the list after such a correction, or an empty one if that decides nothing.
func (s Snapshot) decidedBy(c correction) people.List {
	from, to := people.SpellingOf(c.From), people.SpellingOf(c.To)
	r := s.recordBefore(*s.Game)
	who, hasPlayed := r.Find(c.From)
	if !hasPlayed {
		who = people.Person{Name: c.From, Spellings: []people.Spelling{from}}
	}
	_, isTaken := r.Find(c.To)
	wishes, _ := s.env.names().Wishes() // then no name is said at all
	switch {
	case c.isUndone && r.List().JoinedSince(from, to, c.At):
		return r.List().Part(who, to)
	case c.isUndone, isTaken, !hasPlayed && wishes.Of(c.From).IsZero():
		return people.List{}
	default:
		return r.List().Correct(who, c.To)
	}
}

// recordBefore leaves out one evening.
func (s Snapshot) recordBefore(evening game.State) record.Record {
	all, _ := s.plays()
	own := map[game.PlayID]struct{}{}
	for _, play := range evening.Plays() {
		own[play.ID] = struct{}{}
	}
	var others []game.Play
	for _, play := range all {
		if _, isOwn := own[play.ID]; !isOwn {
			others = append(others, play)
		}
	}
	return record.Of(others, nil, s.env.names().People())
}
