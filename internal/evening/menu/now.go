package menu

import (
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

// Now returns the question that the evening waits on.
func Now(s host.Snapshot) Question {
	q := onScreen(s)
	if q.ID == GoodNight { // which has the honours that were told
		return q.keyed()
	}
	return withLead(s, q, newsBeside(s, q))
}

// NowTyped is Now for somebody who types each answer, and so has no use for
// the screens that only show a moment: the deal, the discussion and the cheer.
func NowTyped(s host.Snapshot) Question {
	q := awaitedEntry(s)
	if q.ID == Ready && s.Game.AtStart() {
		q.explain(setUp(s.Public().Deck)...)
		if s.Stage.NewTurns(s.Public().Deck) != nil {
			q.offer(askNewTurns(s).Choices[0])
		}
	}
	if q.ID == Lobby {
		offerTypedLobby(&q, s)
	}
	addTypedShortCuts(&q, s)
	return withLead(s, q, news(s))
}

func withLead(s host.Snapshot, q Question, news []phrase.Phrase) Question {
	if !s.Told.IsZero() {
		q.Lead = append(q.Lead, s.Told)
	}
	q.Lead = append(q.Lead, news...)
	return q.keyed()
}

// newsBeside leaves out what a screen pictures: a rematch's cards, or one that has been turned over.
func newsBeside(s host.Snapshot, q Question) []phrase.Phrase {
	if q.Parts.Deal != nil || s.Game != nil && s.Game.Turned() != nil {
		return nil
	}
	return news(s)
}

// news is what the whole table should hear before its next question.
func news(s host.Snapshot) []phrase.Phrase {
	if s.Activity != host.AtTable {
		return nil
	}
	lines := s.Game.News()
	if s.Public().Phase == rules.Victim {
		lines = append(lines, say("Now the night's victim shows their card."))
	}
	return lines
}

func onScreen(s host.Snapshot) Question {
	g := s.Game
	switch {
	case s.Activity != host.AtTable:
		return awaitedEntry(s)
	case s.Finale == host.Farewell:
		return askGoodNight(s)
	case g.AtStart() && s.Stage.NewTurns(g.Public().Deck) != nil:
		return askNewTurns(s)
	case g.AtStart():
		return askDeal(s)
	case g.Public().Phase == rules.Over:
		return askFinale(s)
	case !g.Discussing() || g.Ticking() || g.LearningSides():
		return awaitedEntry(s)
	case g.Voting():
		return askVerdict(g)
	default:
		return askDiscussion(s)
	}
}

func awaitedEntry(s host.Snapshot) Question {
	switch s.Activity {
	case host.SoundCheck:
		return askSoundCheck(s)
	case host.Hearing:
		return askHeard(s)
	case host.SheetCheck:
		return askBox(s, host.WelcomeWith(host.WelcomeDone))
	case host.InLobby:
		return askLobby(s)
	case host.Guiding:
		return askGuide(s)
	default:
		return askAtTable(s)
	}
}

func askAtTable(s host.Snapshot) Question {
	g := s.Game
	phase := g.Public().Phase
	whose, swapDue := s.SwapDue()
	switch {
	case swapDue && (s.Activity == host.EyesShut || phase == rules.Dawn):
		return askAnySwap(g.Public().Deck, whose)
	case s.Activity == host.EyesShut:
		return Question{Text: say("Night %d", g.Public().Round)}
	case phase == rules.Night, g.Ticking():
		return askNight(s)
	case g.LearningSides():
		return askWhoWins(s)
	case phase == rules.Over:
		return askTypedEnding(s)
	default:
		return askByDay(g)
	}
}

// askByDay is what the rules wait for between two nights.
func askByDay(g *game.State) (q Question) {
	t := g.Table()
	if t.Phase() == rules.Banishment || t.Phase() == rules.Victim {
		q = askCard(g, game.Reveal, t.Awaited())
	} else {
		q = askMove(g)
	}
	for _, night := range nextNight(g) {
		if q.ID != Verdict {
			night.Kind = Aside
		}
		q.offer(night)
	}
	return q
}

// ForEveryone is [Now] as the whole table may see it: with no choices, and nothing that a secret can change.
func ForEveryone(s host.Snapshot) Question {
	g := s.Game
	q := Question{Text: Awaited(g), Lead: newsBeside(s, Question{})}
	switch {
	case s.Activity == host.Guiding:
		return lesson(s)
	case g == nil:
	case s.Activity == host.EyesShut:
		q.Text = say("Night %d", g.Public().Round)
	case s.Finale == host.Farewell:
		return goodNight(g)
	case g.AtStart():
		return Question{Text: q.Text, Parts: Parts{Deal: dealFor(s)}}
	case g.Public().Phase == rules.Over:
		q = finale(s)
	case g.LearningSides() && !g.Ticking():
		return whoWins(s)
	case g.Voting() && !g.Ticking():
		q.ID = Verdict
		q.Text = say("Who is banished?")
	case g.Discussing() && !g.Ticking():
		q.ID = Discussion
		q.Text = say("The discussion")
	case g.Public().Phase == rules.Banishment:
		q.ID = Card
	case g.Public().Phase == rules.Victim:
		q.ID = VictimsCard
	}
	return q
}

// Awaited says what the whole table waits for.
func Awaited(g *game.State) phrase.Phrase {
	if g == nil {
		return say("The guests are arriving")
	}
	table := g.Public()
	night, possible := g.NextNight()
	switch {
	case table.Phase == rules.Over:
		return game.Victory(table.Winner, table.Deck)
	case table.Phase != rules.Night && !g.Ticking():
		return awaited(g.Table())
	case !g.NightBegun && (!possible || countIsInDoubt(g)):
		return askLastCount(g).Text
	default:
		return say("Night %d is about to fall", night.Round)
	}
}

func awaited(t rules.Table) phrase.Phrase {
	switch t.Phase() {
	case rules.Dawn:
		return say("Who has the skull?")
	case rules.Day:
		return say("Who is banished?")
	case rules.LastPick:
		if name := t.Player(t.Awaited()).Name; name != "" {
			return say("Whom does %s take along?", name)
		}
		return say("Somebody else is taken along")
	default:
		return whatCard(t, t.Awaited())
	}
}

func whatCard(t rules.Table, seat rules.Seat) phrase.Phrase {
	switch name := t.Player(seat).Name; {
	case name != "":
		return say("What is %s's card?", name)
	case seat == t.Victim():
		return say("What is the victim's card?")
	default:
		return say("What is the banished player's card?")
	}
}
