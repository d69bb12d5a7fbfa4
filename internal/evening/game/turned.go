package game

import (
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A TurnedCard is the one that has just been shown.
type TurnedCard struct {
	Role  rules.RoleID  `json:"role"`
	Name  string        `json:"name"`
	Whose phrase.Phrase `json:"whose"`
	Means phrase.Phrase `json:"means"`
	// Seq tells one showing from another of the same role.
	Seq int `json:"seq"`
}

// Turned returns the card that the last event turned over, or nil. The cards after the end do not count.
func (s State) Turned() *TurnedCard {
	at := s.now.lastEvent()
	for at.before != nil && at.before.public.Phase == rules.Over && at.match == at.before.match {
		at = at.before.lastEvent()
	}
	seat, card := at.turned()
	if card == "" || s.NightUnderWay() {
		return nil
	}
	role := at.public.Deck.Role(card)
	whose := say("The card that was shown")
	if name := s.now.table.Player(seat).Name; name != "" {
		whose = say("%s's card", name)
	}
	return &TurnedCard{Role: card, Name: role.Name, Whose: whose, Means: at.meaning(role), Seq: at.seqBefore}
}

// turned returns the card that a step's entry showed, or "".
func (s *step) turned() (rules.Seat, rules.RoleID) {
	switch m := s.entry.move.(type) {
	case rules.Reveal:
		return m.Seat, m.Card
	case rules.Leave:
		return m.Seat, m.Card
	case rules.TickOff:
		return m.Seat, m.Card
	}
	return rules.Nobody, ""
}

// meaning says what has come of showing a card.
func (s *step) meaning(role rules.Role) phrase.Phrase {
	killer := NameOf(rules.Killer, s.public.Deck)
	banished := s.before.public.Phase == rules.Banishment && s.entry.Verb == Reveal
	switch {
	case role.ID == rules.Killer && banished:
		return say("Caught!")
	case banished && role.Banished == rules.SideWins:
		return say("Being banished was the plan all along.")
	case role.ID == rules.Killer, banished && role.Banished == rules.GuestsWin:
		return say("That ends the game.")
	case s.public.Phase == rules.Over:
		return say("Too few are left to stop the %s.", killer)
	case banished && s.public.Phase == rules.LastPick:
		return say("Does not go alone: one more player is banished.")
	case s.entry.Verb == Shown && s.public.InPlay(role.ID):
		return say("Ticked off. Still face down: %d.", s.public.Unseen().Copies(role.ID))
	case s.entry.Verb == Shown:
		return say("Ticked off. That role is out of the game.")
	case role.Side == rules.GuestSide:
		return say("Innocent. The %s is still among you.", killer)
	case role.Side == rules.KillerSide:
		return say("On the %s's side, but not the %[1]s.", killer)
	default:
		return say("Wanted to be banished, and has missed the chance.")
	}
}
