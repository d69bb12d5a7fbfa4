package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/rules"
)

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

// lessons has the title of each step of the guide, and the label of the button that leads to it.
var lessons = map[scene.ID]struct{ title, next phrase.Phrase }{
	scene.Story:           {title: say("The story")},
	scene.Sides:           {say("Who wins"), say("Next: who wins")},
	scene.PickCards:       {say("Find these cards"), say("Next: find these cards")},
	scene.LayCentre:       {say("The centre"), say("Next: the centre")},
	scene.DealCards:       {say("The deal"), say("Next: the deal")},
	scene.Practice:        {say("A practice night"), say("Next: a practice night")},
	scene.TeachTalk:       {say("The discussion"), say("Next: the discussion")},
	scene.TeachVote:       {say("The vote"), say("Next: the vote")},
	scene.TeachBanishment: {say("The banishment"), say("Next: the banishment")},
}

func lessonText(id scene.ID, deck rules.Deck) phrase.Phrase {
	switch id {
	case scene.Story:
		killer := game.NameOf(rules.Killer, deck)
		return say("One of you is the %s. Each night somebody dies; each day the rest may banish a suspect.", killer)
	case scene.PickCards:
		return say("%s", game.Cards(deck))
	case scene.LayCentre:
		return layCentre(deck)
	case scene.DealCards:
		return dealCards(deck)
	case scene.Practice:
		return say("Eyes open, and touch nothing. " +
			"The noises of cards and furniture come from the narrator, to hide yours.")
	case scene.TeachTalk:
		return say("Whoever has the skull is out and silent, with their card face down. " +
			"The rest talk, and may lie. Nobody looks at a card.")
	case scene.TeachVote:
		return say("On three, point at a living player, or upward to skip. " +
			"The largest pile wins; after a tie or a skip, nobody is banished.")
	default:
		return say("The banished player shows their card, which may end the game. " +
			"Then the victim shows theirs, and night falls again.")
	}
}

// sides says who is on which side, in this deck.
func sides(deck rules.Deck) (lines []phrase.Phrase) {
	for _, side := range rules.Sides() {
		var names []string
		for _, stack := range deck {
			if stack.Side == side {
				names = append(names, stack.Name)
			}
		}
		if names != nil {
			lines = append(lines, howSideWins(side, deck, phrase.Commas(names)))
		}
	}
	return lines
}

func howSideWins(side rules.Side, deck rules.Deck, who phrase.List) phrase.Phrase {
	killer := game.NameOf(rules.Killer, deck)
	switch side {
	case rules.GuestSide:
		return say("The guests' side wins by banishing the %s: %s.", killer, who)
	case rules.KillerSide:
		return say("The %s's side wins when two players are left: %s.", killer, who)
	default:
		leader := game.NameOf(rules.GangLeader, deck)
		return say("The %[1]s's side wins by the %[1]s being banished: %[2]s.", leader, who)
	}
}

// guideStep returns the open one, from 1, with its scene.
func guideStep(s host.Snapshot) (int, scene.ID) {
	step := min(s.Game.GuideStep, len(scene.Guide)) // a later release may have had more
	return step, scene.Guide[step-1]
}

// Lesson is the guide's step, without its choices.
func Lesson(s host.Snapshot) Question {
	step, id := guideStep(s)
	deck := s.Public().Deck
	q := Question{ID: Guide, Text: say("%s (%d of %d)", lessons[id].title, step, len(scene.Guide))}
	if id == scene.Sides {
		q.explain(sides(deck)...)
	} else {
		q.explain(lessonText(id, deck))
	}
	if id == scene.Practice {
		q.Story = turnLines(s.Stage, func(role rules.RoleID) bool { return deck.Copies(role) > 0 })
	}
	return q
}

func askGuide(s host.Snapshot) Question {
	q := Lesson(s)
	step, id := guideStep(s)
	again := do(say("Say that again"), host.Guide, step).key("a")
	if step < len(scene.Guide) {
		next := do(lessons[scene.Guide[step]].next, host.Guide, step+1).primary()
		q.offer(next, again, do(say("Skip the rest"), host.Guide, host.GuideDone).key("s"))
	} else {
		q.offer(do(say("We are ready"), host.Guide, host.GuideDone).primary(), again)
	}
	if id == scene.DealCards && s.Game.Named() {
		q.offer(enterDeal(s.Game))
	}
	return q
}

// guidePlayers leads from the lobby to the guide.
type guidePlayers struct{}

func (guidePlayers) ask(s host.Snapshot) (Question, error) {
	return Question{
		ID:      Players,
		Text:    say("How many are playing?"),
		Choices: numbers(s, host.Guide, host.GuideFor),
	}, nil
}
