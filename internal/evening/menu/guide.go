package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// HowToDeal is the set-up, once the cards have been picked.
var HowToDeal = []phrase.Phrase{
	say("Keep the Killer aside. Shuffle the rest and lay 3 face down in the centre, next to the skull."),
	say("Shuffle the Killer in with what is left, and deal everyone one card, face down."),
}

// guideSteps has the words for each of [host.GuideScenes]. A step without detail lists the cards.
var guideSteps = map[string]struct{ title, next, detail phrase.Phrase }{
	"story": {title: say("The story"), detail: say("One of you is the Killer. Each night somebody dies; each day the rest may banish a suspect.")},
	"sides": {say("Who wins"), say("Next: who wins"),
		say("The guests win by banishing the Killer. The Killer wins when two players are left. The Gang Leader wins by being banished.")},
	"pick-cards": {title: say("Find these cards"), next: say("Next: find these cards")},
	"lay-centre": {say("The centre"), say("Next: the centre"), HowToDeal[0]},
	"deal-cards": {say("The deal"), say("Next: the deal"), HowToDeal[1]},
	"practice": {say("A practice night"), say("Next: a practice night"),
		say("Eyes open, and touch nothing. The noises of cards and furniture come from the narrator, to hide yours.")},
}

// Cards lists a deck.
func Cards(deck rules.Deck) phrase.List {
	var cards []phrase.Phrase
	for _, stack := range deck {
		if stack.Copies > 1 {
			cards = append(cards, say("%s\u00a0×%d", stack.Name, stack.Copies))
		} else {
			cards = append(cards, verbatim(stack.Name))
		}
	}
	return phrase.Commas(cards)
}

// setUp says which cards to pick, and how to deal them.
func setUp(deck rules.Deck) []phrase.Phrase {
	return append([]phrase.Phrase{say("Cards: %s.", Cards(deck))}, HowToDeal...)
}

func askGuide(s host.Snapshot) Question {
	scene, steps := host.GuideScenes[s.Step-1], len(host.GuideScenes)
	step := guideSteps[scene]
	if step.detail.IsZero() {
		step.detail = say("%s", Cards(s.Public().Deck))
	}
	q := Question{ID: Guide, Text: say("%s (%d of %d)", step.title, s.Step, steps), Detail: []phrase.Phrase{step.detail}}
	again, done := Choice{Label: say("Say that again"), Command: command(host.Guide, s.Step), Key: "a"}, command(host.Guide, "done")
	if s.Step < steps {
		next := Choice{Label: guideSteps[host.GuideScenes[s.Step]].next, Command: command(host.Guide, s.Step+1), Primary: true}
		q.offer(next, again, Choice{Label: say("Skip the rest"), Command: done, Key: "s"})
	} else {
		q.offer(Choice{Label: say("We are ready"), Command: done, Primary: true}, again)
	}
	if scene == "deal-cards" && s.Game.Named() {
		q.offer(dealChoice(s.Game))
	}
	return q
}

func askWelcome(s host.Snapshot) Question {
	listen, sheet := command(host.Welcome, "listen"), command(host.Welcome, "sheet")
	if !s.FirstRun { // the sound check was asked for by itself
		sheet = command(host.Welcome, "done")
	}
	var q Question
	switch s.Activity {
	case host.SoundCheck:
		q = Question{ID: SoundCheck, Text: say("Welcome. First, a sound check")}
		q.explain(say("The far end of the table has to hear it with their eyes shut."))
		q.offer(Choice{Label: say("Play the sound check"), Command: listen, Primary: true}, Choice{Label: say("Skip it"), Command: sheet, Key: "s"})
	case host.Hearing:
		q = Question{ID: Heard, Text: say("Could everyone hear that?")}
		q.explain(say("If not, turn the speaker up and try again."))
		q.offer(
			Choice{Label: say("Yes"), Command: sheet, Primary: true},
			Choice{Label: say("Play it again"), Command: listen, Key: "a"},
			Choice{Label: say("Send the sound somewhere else"), Command: command(host.Send), Key: "s", More: true})
	default:
		q = Question{ID: SheetCheck, Text: say("Does our night match the character sheet in your box?")}
		q.explain(say("The Killer places the skull, the Lawyer sees the Killer, the Detective looks at cards, the Thief may swap."))
		for _, o := range s.Stage.Options() {
			q.explain(say("%s %s.", o.Ask, o.Labels[s.Stage.Option(o)]))
		}
		q.offer(
			Choice{Label: say("Yes, or we have no sheet"), Command: command(host.Welcome, "done"), Primary: true},
			Choice{Label: say("Nearly: change one of these"), Command: command(host.Set, allOptions), More: true},
			Choice{Label: say("No: just call each role to take its turn"), Command: command(host.Welcome, "calls")})
	}
	return q
}
