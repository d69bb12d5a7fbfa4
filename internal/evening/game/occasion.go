package game

import (
	"fmt"
	"slices"

	"deceivers/internal/evening/settings"
	"deceivers/internal/scene"
	"deceivers/narrator"
	"deceivers/rules"
)

// An Occasion is a public entry, as the narrator answers it. One that was undone is still an occasion, since it was heard.
type Occasion struct {
	before *Occasion
	step   *step // nil for an undo or a redo
	seed   uint64

	Number int // from 1
}

// circumstances are what an entry's step would not otherwise know of when it was made.
type circumstances struct {
	nightBegun bool
	sheet      string // the same for the same turns
	guide      GuideStep
}

func (s State) circumstances() circumstances {
	return circumstances{nightBegun: s.NightUnderWay(), sheet: s.sheet, guide: s.GuideStep}
}

func sheetOf(choices settings.Choices) string {
	s := choices.Settings()
	return fmt.Sprintln(s.Turns, s.LawyerSide, s.Script, s.Options)
}

// noteOccasion follows a public entry. Only a new step has anything to say.
func (h *history) noteOccasion(s *step, seed uint64) {
	next := &Occasion{before: h.latest, step: s, seed: seed, Number: 1}
	if h.latest != nil {
		next.Number = h.latest.Number + 1
	}
	h.latest = next
}

// Latest returns the last occasion, or nil before the first.
func (s State) Latest() *Occasion { return s.latest }

// Occasions lists those after the first so many, oldest first.
func (s State) Occasions(after int) (all []*Occasion) {
	for o := s.latest; o != nil && o.Number > after; o = o.before {
		all = append(all, o)
	}
	slices.Reverse(all)
	return all
}

// Seed is that of the game that it was part of.
func (o *Occasion) Seed() uint64 { return o.seed }

// Moment returns the scene that answers the entry, and false if none does. The end of a night is answered by that night.
func (o *Occasion) Moment() (narrator.Moment, bool) {
	if o == nil || o.step == nil {
		return narrator.Moment{}, false
	}
	s := o.step
	if s.asked().entry.Verb == Wake {
		return s.first().before.nightMoment(s.entry.during), true
	}
	return s.answerMoment()
}

// Morning returns what follows a night in a game without names, whose murder is a part of the same entry.
func (o *Occasion) Morning() (narrator.Moment, bool) {
	if o == nil || o.step == nil || o.step.asked().entry.Verb != Wake {
		return narrator.Moment{}, false
	}
	m, answered := o.step.answerMoment()
	m.EyesShut = false
	return m, answered
}

func (s *step) answerMoment() (narrator.Moment, bool) {
	id, seat, card := s.answer()
	if id == "" {
		return narrator.Moment{}, false
	}
	m := s.moment(id, s.entry.during)
	m.Card = card
	m.EyesShut = s.entry.during.nightBegun
	if seat != rules.Nobody {
		m.Players = s.namesAt(seat)
		m.Notes.Player = s.traits(seat)
	}
	m.Notes.Vote = s.voteTraits()
	m.Notes.Claimants = s.claimants(card)
	return m, true
}

// answer returns the scene for a step's entry, or "", with the player and the card that it is about.
func (s *step) answer() (scene.ID, rules.Seat, rules.RoleID) {
	was := s.before.public.Phase
	if was == rules.Over {
		if s.entry.Verb != Rematch && !s.before.settled() && s.settled() {
			return scene.Settled, rules.Nobody, ""
		}
		return "", rules.Nobody, ""
	}
	if c := s.entry.claim; c != nil && s.isContested(c.card) {
		return scene.Contested, c.seat, c.card
	}
	if s.entry.leaver != nil && !s.entry.during.nightBegun {
		return scene.LeftLater, *s.entry.leaver, ""
	}
	switch m := result(s.entry.move).(type) {
	case rules.Murder:
		if m.Seat == rules.Nobody {
			return scene.NoMurder, m.Seat, ""
		}
		return scene.Murder, m.Seat, ""
	case rules.Banish:
		return scene.Banished, m.Seat, ""
	case rules.Skip:
		return scene.Skipped, rules.Nobody, ""
	case rules.Split:
		return scene.Split, rules.Nobody, ""
	case rules.Spare:
		return scene.Spared, m.Seat, ""
	case rules.Take:
		return scene.Taken, m.Seat, ""
	case rules.Reveal:
		if was == rules.Banishment {
			return scene.BanishedCard, m.Seat, m.Card
		}
		return scene.VictimCard, m.Seat, m.Card
	case rules.Leave:
		return scene.Left, m.Seat, m.Card
	}
	if s.public.Phase == rules.Over { // by a tick, or a count of heads
		return scene.Ending, rules.Nobody, ""
	}
	return "", rules.Nobody, ""
}

// Moment returns a scene at the table as it is now, which no entry has called for.
func (s State) Moment(id scene.ID) narrator.Moment {
	m := s.now.moment(id, s.circumstances())
	m.Table = s.Public()
	m.EyesShut = s.NightUnderWay()
	if id == scene.GoodNight {
		m.Awards = s.Awards()
		m.Everyone = s.Everyone()
	}
	return m
}

// NightMoment returns the night that can begin now, as it is begun unless it is asked for afresh.
func (s State) NightMoment() (m narrator.Moment, possible bool) {
	_, possible = s.NextNight()
	m = s.now.nightMoment(s.circumstances())
	m.Again = s.NightActed
	return m, possible
}

func (s *step) nightMoment(during circumstances) narrator.Moment {
	m := s.moment(scene.Night, during)
	m.Seen = s.seen(s.deal(), during.guide)
	m.Table, _ = s.nextNight()
	m.ShownLastNight = s.shownLastNight()
	m.EyesShut = true
	return m
}

// moment has nothing from the moderator's record, until the game is over.
func (s *step) moment(id scene.ID, during circumstances) narrator.Moment {
	m := narrator.Moment{Scene: string(id), Table: s.public}
	m.Notes = s.noticed()
	if s.public.Phase == rules.Over {
		m.Winners = s.winners(knowing)
		m.WinnersOpen = !s.settled()
		m.Story = s.story()
	}
	m.Familiar = during.guide == NoGuide && s.familiar(during.sheet)
	m.Taught = during.guide.teaches()
	m.Seen = s.seen(s.beforeToday(), during.guide)
	m.Everyone = s.table.Names()
	if s.public.Phase == rules.Victim {
		m.Victim = s.table.Player(s.table.Awaited()).Name
	}
	return m
}

// familiar reports whether everyone here has been through a night with these turns and these roles.
func (s *step) familiar(sheet string) bool {
	isNew := func(id personID) bool {
		for d := range s.dealsOf(id) {
			newRole := func(stack rules.Stack) bool { return d.last.public.Deck.Copies(stack.ID) == 0 }
			if slices.Contains(d.sheets, sheet) && !slices.ContainsFunc(s.public.Deck, newRole) {
				return false
			}
		}
		return true
	}
	return s.people.seated != nil && !slices.ContainsFunc(s.people.seated, isNew)
}
