package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/scene"
	"deceivers/rules"
)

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

// lesson is the guide's step, without its choices.
func lesson(s host.Snapshot) Question {
	step, id := guideStep(s)
	deck := s.Public().Deck
	q := Question{ID: Guide, Text: say("%s (%d of %d)", lessons[id].title, step, len(scene.Guide))}
	if id == scene.Sides {
		q.explain(sides(deck)...)
	} else {
		q.explain(lessonText(id, deck))
	}
	if id == scene.Practice {
		q.Parts.Story = turnLines(s.Stage, func(role rules.RoleID) bool { return deck.Copies(role) > 0 })
	}
	if id == scene.Practice && s.Stage.Settings.TouchCues {
		q.Parts.Signals = show.Signals(s.Stage.Sheet, deck)
	}
	return q
}

// withLessonPictures has a step of the set-up pictured, in place of its words where those are only a list.
func withLessonPictures(s host.Snapshot, q Question) Question {
	deck := s.Public().Deck
	switch _, id := guideStep(s); id {
	case scene.PickCards:
		q.Parts.Deal = &Deal{Piles: allCards(deck), Notes: aboutHouseDeck(deck)}
		q.Detail = nil
	case scene.LayCentre:
		q.Parts.Deal = &Deal{Steps: dealSteps(deck)[:2]}
	case scene.DealCards:
		q.Parts.Deal = &Deal{Steps: dealSteps(deck)}
	case scene.Practice:
		q.Parts.Glance = turnsInDeck(s.Stage, deck)
		q.Parts.Story = nil
	}
	if q.Parts.Signals != nil {
		q.Parts.Glance = nil // they name the turns too
	}
	return q
}

func askGuide(s host.Snapshot) Question {
	q := lesson(s)
	step, id := guideStep(s)
	again := do(say("Say that again"), host.OpenGuide(step)).key("a")
	if step < len(scene.Guide) {
		next := do(lessons[scene.Guide[step]].next, host.OpenGuide(step+1)).primary()
		q.offer(next, again, do(say("Skip the rest"), host.CloseGuide()).key("s"))
	} else {
		q.offer(do(say("We are ready"), host.CloseGuide()).primary(), again)
	}
	if id == scene.DealCards {
		q.offer(askable(s, enterDeal(s.Game).kind(Aside))...)
		q.offer(openTouchCues(s).kind(Aside).key("t")) // in time for the practice night
	}
	return q
}

// guidePlayers leads from the lobby to the guide.
type guidePlayers struct{}

func (guidePlayers) ask(s host.Snapshot) (Question, error) {
	return Question{
		ID:      Players,
		Text:    say("How many are playing?"),
		Choices: numbers(s, anySize, host.GuideNewGame),
	}, nil
}
