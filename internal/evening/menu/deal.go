package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// A Deal is the set-up, for a screen to picture. That of a rematch has only what has changed.
type Deal struct {
	Piles []Pile          `json:"piles,omitempty"`
	Steps []DealStep      `json:"steps,omitempty"`
	Notes []phrase.Phrase `json:"notes,omitempty"`
}

// A Pile is some cards to find, to add or to take out.
type Pile struct {
	Heading phrase.Phrase `json:"heading"`
	Cards   rules.Deck    `json:"cards"`
}

// A DealStep is one part of the diagram.
type DealStep struct {
	Move  DealMove      `json:"move"`
	Cards int           `json:"cards"` // that it moves
	Text  phrase.Phrase `json:"text"`
}

// A DealMove says where a step puts cards.
type DealMove string

// The moves, in order.
const (
	KillerAside DealMove = "aside"
	ToCentre    DealMove = "centre"
	ToPlayers   DealMove = "players"
)

// askDeal is the question before the first night.
func askDeal(s host.Snapshot) Question {
	q := askNight(s)
	q.Parts.Deal = dealFor(s)
	if s.IsFirstNight() && !s.Stage.BoxIsAnswered() {
		q.mentionBox(s)
	}
	return q
}

// dealFor also says which card of the box a renamed role is, at an evening's first deal.
func dealFor(s host.Snapshot) *Deal {
	d := dealOf(s.Game)
	p := s.Stage.Pack
	if p.BuiltIn() || !p.SpeaksLikeBase() || d.Steps == nil {
		return d
	}
	var renamed []phrase.Phrase
	for _, card := range s.Public().Deck {
		if old, isPrinted := p.Base.Roles.Get(card.ID); isPrinted && old.Name != card.Name {
			renamed = append(renamed, say("%s is the %s card", card.Name, old.Name))
		}
	}
	if renamed != nil {
		d.Notes = append(d.Notes, say("In the box: %s.", phrase.Commas(renamed)))
	}
	return d
}

func dealOf(g *game.State) *Deal {
	deck := g.Public().Deck
	before := g.DeckBefore()
	if before == nil {
		return &Deal{Piles: allCards(deck), Steps: dealSteps(deck), Notes: aboutHouseDeck(deck)}
	}
	d := &Deal{}
	if added := game.Beyond(deck, before); added != nil {
		d.Piles = append(d.Piles, Pile{Heading: say("Add"), Cards: added})
		d.Notes = aboutHouseDeck(deck)
	}
	if removed := game.Beyond(before, deck); removed != nil {
		d.Piles = append(d.Piles, Pile{Heading: say("Take out"), Cards: removed})
	}
	if d.Piles == nil {
		d.Notes = append(d.Notes, say("The cards stay the same."))
	}
	d.Notes = append(d.Notes, say("Deal as before."))
	return d
}

func allCards(deck rules.Deck) []Pile {
	return []Pile{{Heading: say("Find these %d cards", deck.Cards()), Cards: deck}}
}

func dealSteps(deck rules.Deck) []DealStep {
	killer := game.NameOf(rules.Killer, deck)
	return []DealStep{
		{KillerAside, 1, say("Keep the %s aside", killer)},
		{ToCentre, rules.CentreCards, say("Shuffle; %d face down by the skull", rules.CentreCards)},
		{ToPlayers, deck.Players(), say("Shuffle the %s in; deal one each", killer)},
	}
}

// aboutHouseDeck says what to use for the cards that the box lacks.
func aboutHouseDeck(deck rules.Deck) []phrase.Phrase {
	var invented []string
	for _, card := range deck {
		if _, isPrinted := rules.PrintedRoles().Get(card.ID); !isPrinted {
			invented = append(invented, card.Name)
		}
	}
	if invented == nil {
		return aboutExtraGuests(deck)
	}
	marking := say("The box has no %s: mark the face of a card that is left over.", phrase.Or(invented))
	return append(aboutExtraGuests(deck), marking)
}

func aboutExtraGuests(deck rules.Deck) []phrase.Phrase {
	box, _ := rules.PrintedRoles().PrintedDeck(rules.MostPrinted) // there is one
	missing := deck.Copies(rules.Guest) - box.Copies(rules.Guest)
	if missing <= 0 {
		return nil
	}
	return []phrase.Phrase{
		say("This is a house deck. It needs %d more than the box has of the %s.", missing, deck.Role(rules.Guest).Name),
		say("Use a playing card for each, and put every card in an opaque sleeve, so that the backs are alike. " +
			"Or borrow from a second box."),
	}
}

// Lines spells the deal out, for a screen with no pictures.
func (d *Deal) Lines() (lines []phrase.Phrase) {
	if d == nil {
		return nil
	}
	for _, pile := range d.Piles {
		lines = append(lines, say("%s: %s.", pile.Heading, game.Cards(pile.Cards)))
	}
	for i, step := range d.Steps {
		lines = append(lines, say("%d. %s", i+1, step.Text))
	}
	return append(lines, d.Notes...)
}

// HowToDeal is the set-up, once the cards have been picked.
func HowToDeal(deck rules.Deck) []phrase.Phrase {
	return []phrase.Phrase{layCentre(deck), dealCards(deck)}
}

func layCentre(deck rules.Deck) phrase.Phrase {
	killer := game.NameOf(rules.Killer, deck)
	return say("Keep the %s aside. Shuffle the rest and lay 3 face down in the centre, next to the skull.", killer)
}

func dealCards(deck rules.Deck) phrase.Phrase {
	killer := game.NameOf(rules.Killer, deck)
	return say("Shuffle the %s in with what is left, and deal everyone one card, face down.", killer)
}

// setUp says which cards to pick, and how to deal them.
func setUp(deck rules.Deck) []phrase.Phrase {
	return append([]phrase.Phrase{say("Cards: %s.", game.Cards(deck))}, HowToDeal(deck)...)
}
