package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/rules"
)

// This file has the entries that are about one player: who it is, and then what.

// tableWith returns the table of a named game that has these seats.
func tableWith(s host.Snapshot, seats ...rules.Seat) (rules.Table, error) {
	if s.Game == nil || !s.Game.Named() {
		return rules.Table{}, host.ErrStale
	}
	t := s.Game.Table()
	for _, seat := range seats {
		if !slices.Contains(everySeat(t), seat) {
			return t, host.ErrStale
		}
	}
	return t, nil
}

// askable leaves out a choice whose question has no place at this table, as one about a player has without names.
func askable(s host.Snapshot, choices ...Choice) []Choice {
	return slices.DeleteFunc(choices, func(c Choice) bool {
		_, err := c.Step.ask(s)
		return err != nil
	})
}

func everySeat(t rules.Table) (seats []rules.Seat) {
	for seat := range t.Players() {
		seats = append(seats, rules.Seat(seat))
	}
	return seats
}

func askWho(id ID, text phrase.Phrase, seats []rules.Seat, choice func(rules.Seat) Choice) Question {
	q := Question{ID: id, Text: text, Selected: NoChoice}
	for _, seat := range seats {
		q.offer(choice(seat))
	}
	return q
}

type whoIsSpared struct{}

func (whoIsSpared) ask(s host.Snapshot) (Question, error) {
	if s.Game != nil && s.Public().Phase == rules.Banishment {
		spare := enter(say("Yes, with no card shown"), game.OfSparing(s.Game.Table()))
		return confirmation(Spared, say("Is the banished player spared by an ability?"), spare), nil
	}
	t, err := tableWith(s)
	if err != nil || t.Phase() != rules.Day {
		return Question{}, host.ErrStale
	}
	return askWho(Spared, say("Who was voted for, and spared?"), t.Living(), func(seat rules.Seat) Choice {
		return enterForSeat(t, seat, game.OfMove(rules.Spare{Seat: seat}))
	}), nil
}

type whoLeaves struct{}

func (whoLeaves) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s)
	if err != nil || leavers(s.Game) == nil {
		return Question{}, host.ErrStale
	}
	return askWho(Leaver, say("Who is going home?"), leavers(s.Game), func(seat rules.Seat) Choice {
		if !mustShowCard(t, seat) {
			return enterForSeat(t, seat, game.OfLeaver(seat))
		}
		return openForSeat(t, "leave", seat, leaversCard{seat})
	}), nil
}

func mustShowCard(t rules.Table, leaver rules.Seat) bool {
	return t.Player(leaver).Card == "" && t.Phase() != rules.Over
}

// leavers lists those who could go home now.
func leavers(g *game.State) (seats []rules.Seat) {
	t := g.Table()
	for _, seat := range everySeat(t) {
		if !mustShowCard(t, seat) {
			if !g.WentHome(seat) {
				seats = append(seats, seat)
			}
		} else if _, err := t.Apply(rules.Leave{Seat: seat, Card: t.Cards()[0]}); err == nil {
			seats = append(seats, seat)
		}
	}
	return seats
}

type leaversCard struct{ Seat rules.Seat }

func (l leaversCard) ask(s host.Snapshot) (Question, error) {
	if _, err := tableWith(s, l.Seat); err != nil {
		return Question{}, err
	}
	return askCard(s.Game, game.Leave, l.Seat), nil
}

type whoIsMisnamed struct{}

func (whoIsMisnamed) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s)
	return askWho(Misnamed, say("Whose name is wrong?"), everySeat(t), func(seat rules.Seat) Choice {
		return openForSeat(t, "rename", seat, newName{seat})
	}), err
}

type newName struct{ Seat rules.Seat }

func (n newName) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s, n.Seat)
	if err != nil {
		return Question{}, err
	}
	name := t.Player(n.Seat).Name
	answer := func(typed string) Choice {
		if s.Game.WouldJoin(n.Seat, typed) {
			return Choice{Way: Forward, Step: samePerson{Seat: n.Seat, Name: words.Tidy(typed)}}
		}
		return Choice{}.doing(host.Enter(game.OfRename(n.Seat, typed)))
	}
	return Question{
		ID:    NewName,
		Text:  say("What should %s be called?", name),
		Forms: textForm(say("Name"), name, say("Save"), answer),
	}, nil
}

// samePerson comes before a name that would join two people's scores.
type samePerson struct {
	Seat rules.Seat
	Name string
}

func (p samePerson) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s, p.Seat)
	if err != nil {
		return Question{}, err
	}
	text := say("Is %s the %s who played earlier?", t.Player(p.Seat).Name, p.Name)
	yes := enter(say("Yes, join their scores"), game.OfRename(p.Seat, p.Name))
	q := confirmation(SureOfPerson, text, yes)
	q.explain(say("If this is somebody else, add an initial to the name."))
	return q, nil
}

type whoseNote struct{}

func (whoseNote) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s)
	return askWho(Noted, say("Whose seat gets a note?"), everySeat(t), func(seat rules.Seat) Choice {
		return openForSeat(t, "note", seat, noteText{seat})
	}), err
}

type noteText struct{ Seat rules.Seat }

func (n noteText) ask(s host.Snapshot) (Question, error) {
	t, err := tableWith(s, n.Seat)
	if err != nil {
		return Question{}, err
	}
	note := s.Game.SecretView().Players[n.Seat].Note
	answer := func(typed string) Choice { return Choice{}.doing(host.Enter(game.OfNote(n.Seat, typed))) }
	q := Question{
		ID:       NoteText,
		Text:     say("A private note on %s", t.Player(n.Seat).Name),
		Forms:    textForm(say("Note"), note, say("Save"), answer),
		Selected: NoChoice,
	}
	if note != "" {
		q.offer(enter(say("Take the note off"), game.OfNote(n.Seat, "")))
	}
	return q, nil
}
