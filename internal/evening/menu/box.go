package menu

import (
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// askBox shows our reading to the owner of the box. Later is the way on for a table that cannot check now.
func askBox(s host.Snapshot, later host.Command) Question {
	q := aboutBox(s)
	q.offer(boxAnswers()...)
	q.Choices[0].Primary = true
	q.offer(do(say("We cannot check now"), later).kind(Aside).key("s"))
	return q
}

func aboutBox(s host.Snapshot) Question {
	q := Question{ID: SheetCheck, Text: say("Does your box agree?"), Parts: Parts{Glance: ourReading(s.Stage)}}
	q.explain(say("Compare our reading with its character sheet. The other roles sleep."))
	return q
}

// mentionBox asks the same beside another question, which does not wait for it.
func (q *Question) mentionBox(s host.Snapshot) {
	q.Parts.Glance = ourReading(s.Stage)
	q.Parts.Prompt = say("That is our reading. Does your box agree?")
	for _, answer := range boxAnswers() {
		q.offer(answer.kind(ChecksBox))
	}
}

func boxAnswers() []Choice {
	return []Choice{
		boxAgrees(),
		do(say("Change it"), host.WelcomeWith(host.WelcomeFill)).thenAsk(sheetEditor{}).key("c"),
		do(say("Just call each role"), host.WelcomeWith(host.WelcomeCalls)).key("j"),
	}
}

func boxAgrees() Choice {
	return do(say("Our box agrees"), host.WelcomeWith(host.WelcomeAgrees)).key("b")
}

// ourReading has every turn, whatever the deck, since the answer holds for every game. The Defense Lawyer's has their side.
func ourReading(s *stage.Stage) (turns []TurnLine) {
	for _, t := range s.Sheet {
		turns = append(turns, turnLine(s, t.Role))
	}
	at := s.Sheet.Index(rules.Lawyer)
	if at < 0 {
		at = len(turns)
		turns = append(turns, turnLine(s, rules.Lawyer))
	}
	lawyer, _ := s.Roles.Get(rules.Lawyer)
	turns[at].Does = say("%s. %s", turns[at].Does, winsWith(s, lawyer))
	return turns
}

// marked says of some words that they are only our reading, if they are.
func marked(words phrase.Phrase, isGuessed bool) phrase.Phrase {
	if isGuessed {
		return say("%s (our reading)", words)
	}
	return words
}
