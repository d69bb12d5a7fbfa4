package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// HowToDeal is the set-up, once the cards have been picked.
func HowToDeal(deck rules.Deck) []phrase.Phrase {
	killer := game.NameOf(rules.Killer, deck)
	return []phrase.Phrase{
		say("Keep the %s aside. Shuffle the rest and lay 3 face down in the centre, next to the skull.", killer),
		say("Shuffle the %s in with what is left, and deal everyone one card, face down.", killer),
	}
}

// guideSteps has the words for each of [host.GuideScenes].
var guideSteps = map[string]struct{ title, next, detail phrase.Phrase }{
	"story":      {title: say("The story")},
	"sides":      {title: say("Who wins"), next: say("Next: who wins")},
	"pick-cards": {title: say("Find these cards"), next: say("Next: find these cards")},
	"lay-centre": {title: say("The centre"), next: say("Next: the centre")},
	"deal-cards": {title: say("The deal"), next: say("Next: the deal")},
	"practice": {say("A practice night"), say("Next: a practice night"),
		say("Eyes open, and touch nothing. The noises of cards and furniture come from the narrator, to hide yours.")},
	"teach-talk": {
		say("The discussion"),
		say("Next: the discussion"),
		say(
			"Whoever has the skull is out and silent, with their card face down. The rest talk, and may lie. Nobody looks at a card.",
		),
	},
	"teach-vote": {
		say("The vote"),
		say("Next: the vote"),
		say(
			"On three, point at a living player, or upward to skip. The largest pile wins; after a tie or a skip, nobody is banished.",
		),
	},
	"teach-banishment": {
		say("The banishment"),
		say("Next: the banishment"),
		say(
			"The banished player shows their card, which may end the game. Then the victim shows theirs, and night falls again.",
		),
	},
}

// setUp says which cards to pick, and how to deal them.
func setUp(deck rules.Deck) []phrase.Phrase {
	return append([]phrase.Phrase{say("Cards: %s.", game.Cards(deck))}, HowToDeal(deck)...)
}

// sides says who is on which side, in this deck.
func sides(deck rules.Deck) (lines []phrase.Phrase) {
	killer := game.NameOf(rules.Killer, deck)
	for _, side := range rules.Sides() {
		var names []string
		for _, stack := range deck {
			if stack.Side == side {
				names = append(names, stack.Name)
			}
		}
		if who := phrase.Commas(names); names != nil {
			lines = append(lines, map[rules.Side]phrase.Phrase{
				rules.GuestSide:  say("The guests' side wins by banishing the %s: %s.", killer, who),
				rules.KillerSide: say("The %s's side wins when two players are left: %s.", killer, who),
				rules.GangSide:   say("The %[1]s's side wins by the %[1]s being banished: %[2]s.", game.NameOf(rules.GangLeader, deck), who),
			}[side])
		}
	}
	return lines
}

// Lesson is the guide's step, without its choices.
func Lesson(s host.Snapshot) Question {
	scene := host.GuideScenes[s.Step-1]
	steps := len(host.GuideScenes)
	step := guideSteps[scene]
	q := Question{
		ID:     Guide,
		Text:   say("%s (%d of %d)", step.title, s.Step, steps),
		Detail: []phrase.Phrase{step.detail},
	}
	switch deck := s.Public().Deck; scene {
	case "story":
		q.Detail[0] = say(
			"One of you is the %s. Each night somebody dies; each day the rest may banish a suspect.",
			game.NameOf(rules.Killer, deck),
		)
	case "lay-centre":
		q.Detail = HowToDeal(deck)[:1]
	case "deal-cards":
		q.Detail = HowToDeal(deck)[1:]
	case "practice":
		q.Story = turnLines(s.Stage, func(role rules.RoleID) bool { return deck.Copies(role) > 0 })
	case "sides":
		q.Detail = sides(deck)
	case "pick-cards":
		q.Detail = []phrase.Phrase{say("%s", game.Cards(deck))}
	}
	return q
}

func askGuide(s host.Snapshot) Question {
	q := Lesson(s)
	scene := host.GuideScenes[s.Step-1]
	steps := len(host.GuideScenes)
	again := Choice{Label: say("Say that again"), Command: command(host.Guide, s.Step), Key: "a"}
	done := command(host.Guide, "done")
	if s.Step < steps {
		next := Choice{
			Label:   guideSteps[host.GuideScenes[s.Step]].next,
			Command: command(host.Guide, s.Step+1),
			Primary: true,
		}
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
	listen := command(host.Welcome, "listen")
	sheet := command(host.Welcome, "sheet")
	if !s.FirstRun { // the sound check was asked for by itself
		sheet = command(host.Welcome, "done")
	}
	var q Question
	switch s.Activity {
	case host.SoundCheck:
		q = Question{ID: SoundCheck, Text: say("Welcome. First, a sound check")}
		q.explain(say("The far end of the table has to hear it with their eyes shut."))
		q.offer(
			Choice{Label: say("Play the sound check"), Command: listen, Primary: true},
			Choice{Label: say("Skip it"), Command: sheet, Key: "s"},
		)
	case host.Hearing:
		q = Question{ID: Heard, Text: say("Could everyone hear that?")}
		q.explain(say("If not, turn the speaker up and try again."))
		q.offer(
			Choice{Label: say("Yes"), Command: sheet, Primary: true},
			Choice{Label: say("Play it again"), Command: listen, Key: "a"},
			Choice{Label: say("Send the sound somewhere else"), Command: command(host.Send), Key: "s", More: true})
	default:
		q = Question{ID: SheetCheck, Text: say("Does our night match the character sheet in your box?")}
		q.explain(SheetLines(s.Stage)...)
		q.offer(
			Choice{Label: say("Yes, or we have no sheet"), Command: command(host.Welcome, "done"), Primary: true},
			Choice{
				Label:   say("No: fill in our sheet"),
				Command: command(host.Welcome, "fill"),
				Then:    command(filling),
				Key:     "n",
			},
		)
	}
	return q
}
