package menu

import (
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// whoWins is what a table that is being taught sees before its first discussion.
func whoWins(s host.Snapshot) Question {
	return Question{ID: Sides, Text: say("Who wins"), Parts: Parts{Deal: sides(s)}}
}

func askWhoWins(s host.Snapshot) Question {
	q := whoWins(s)
	q.offer(do(say("Begin the discussion"), host.TalkOn()).primary())
	if c := noSkull(s.Game); !c.Disabled { // a new Killer may freeze
		q.offer(c.kind(Aside).key("n"))
	}
	return q
}

// sides has a pile for each side of this deck.
func sides(s host.Snapshot) *Deal {
	deck := s.Public().Deck
	d := &Deal{}
	for _, side := range rules.Sides() {
		cards := slices.DeleteFunc(slices.Clone(deck), func(stack rules.Stack) bool { return stack.Side != side })
		if len(cards) > 0 {
			d.Piles = append(d.Piles, Pile{Heading: howSideWins(side, deck), Cards: cards})
		}
	}
	if deck.Copies(rules.Lawyer) > 0 && s.Stage.SideIsGuessed(rules.Lawyer) {
		d.Notes = append(d.Notes, say("The side of the %s is our reading.", deck.Role(rules.Lawyer).Name))
	}
	return d
}

func howSideWins(side rules.Side, deck rules.Deck) phrase.Phrase {
	switch side {
	case rules.GuestSide:
		return say("Win if the %s is banished", game.NameOf(rules.Killer, deck))
	case rules.KillerSide:
		return say("Win once two players are left")
	default:
		return say("Win if the %s is banished", game.NameOf(rules.GangLeader, deck))
	}
}
