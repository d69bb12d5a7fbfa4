package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// lessons has the title of each step that leads up to the first night, and the label of the button that opens it.
var lessons = map[game.GuideStep]struct{ title, next phrase.Phrase }{
	game.GuideAim:    {title: say("The story")},
	game.GuideCards:  {say("Find these cards"), say("Next: find these cards")},
	game.GuideCentre: {say("The centre"), say("Next: the centre")},
	game.GuideDeal:   {say("The deal"), say("Next: the deal")},
	game.GuideNight:  {say("The night"), say("Next: the night")},
}

// lesson is the guide's open step, without its choices.
func lesson(s host.Snapshot) Question {
	step := s.Game.GuideStep
	deck := s.Public().Deck
	killer := game.NameOf(rules.Killer, deck)
	q := Question{ID: Guide}
	if numbered, isNumbered := lessons[step]; isNumbered {
		q.Text = say("%s (%d of %d)", numbered.title, int(step-game.GuideBox), len(lessons))
	}
	switch step {
	case game.GuideBox:
		return aboutBox(s)
	case game.GuideAim:
		q.explain(
			say("One of you is the %s. Each night somebody dies; each day the rest may banish a suspect.", killer),
		)
	case game.GuideCards:
		q.Parts.Deal = &Deal{Piles: allCards(deck), Notes: aboutHouseDeck(deck)}
	case game.GuideCentre:
		q.explain(layCentre(deck))
		q.Parts.Deal = &Deal{Steps: dealSteps(deck)[:2]}
	case game.GuideDeal:
		q.explain(dealCards(deck))
		q.Parts.Deal = &Deal{Steps: dealSteps(deck)}
	case game.GuideNight:
		q.explain(
			say("Shut your eyes, and keep quiet. Wake only when your card is called."),
			say("If you find the skull on your card, give no sign."),
		)
	case game.GuideRehearsal:
		return rehearsal(s)
	default:
		return whoWins(s)
	}
	return q
}

func rehearsal(s host.Snapshot) Question {
	deck := s.Public().Deck
	q := Question{ID: Guide, Text: say("A rehearsal")}
	q.explain(say("Eyes open, and look at no card. Each of you moves the skull, and puts it back."))
	if s.Stage.Settings.TouchCues {
		q.Parts.Signals = show.Signals(s.Stage.Sheet, deck) // they name the turns too
	} else {
		q.Parts.Glance = turnsInDeck(s.Stage, deck)
	}
	return q
}

func askGuide(s host.Snapshot) Question {
	step := s.Game.GuideStep
	if step == game.GuideBox {
		return askBox(s, host.OpenGuide(game.GuideAim))
	}
	q := lesson(s)
	if step < game.GuideNight {
		q.offer(do(lessons[step+1].next, host.OpenGuide(step+1)).primary())
	} else {
		q.offer(playNight(1).primary())
	}
	switch step {
	case game.GuideDeal:
		q.offer(askable(s, enterDeal(s.Game).kind(Aside))...)
	case game.GuideNight:
		q.offer(do(say("Rehearse it first"), host.OpenGuide(game.GuideRehearsal)).key("r"))
		q.offer(openTouchCues(s).kind(Aside).key("t"))
	}
	if step != game.GuideNewcomer && (step > game.GuideAim || !s.Stage.BoxIsAnswered()) {
		q.offer(do(say("Back a step"), host.OpenGuide(step-1)).kind(Aside).key("b"))
	}
	q.offer(do(say("Say that again"), host.OpenGuide(step)).kind(Aside).key("a"), stopTeaching().kind(Aside).key("s"))
	return q
}

func teachGame() Choice { return do(say("Teach us the game"), host.OpenGuide(game.GuideBox)) }

func teachNewcomer() Choice {
	return do(say("Teach a newcomer, in half a minute"), host.OpenGuide(game.GuideNewcomer))
}

func stopTeaching() Choice { return do(say("Stop teaching us"), host.CloseGuide()) }

// guidePlayers leads from the lobby to the guide.
type guidePlayers struct{}

func (guidePlayers) ask(s host.Snapshot) (Question, error) {
	return Question{
		ID:      Players,
		Text:    say("How many are playing?"),
		Choices: numbers(s, anySize, host.GuideNewGame),
	}, nil
}
