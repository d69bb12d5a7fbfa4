package menu_test

import (
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
)

func (m *moderator) isDealt(want ...string) {
	m.Helper()
	m.expect(strings.Join(phrase.Strings(m.question().Parts.Deal.Lines()), "|"), strings.Join(want, "|"))
}

func TestATableThatHasVotedByItselfHearsNoCount(t *testing.T) {
	for _, day := range [][]string{{"Cat", "Thief"}, {"Skip"}, {"Tie"}} {
		m := after(t, four+" Eve Fay")
		m.tap("Play night 1")
		m.do("dawn")
		m.tap("Bob", "We have voted")
		m.isAsked(menu.Verdict)
		m.expect(m.host.Snapshot().Show, "<nil>")
		m.tap(day...)
		m.tap("Hotel Guest")
		m.isAsked(menu.Ready, "night 2")
	}
}

func TestWithoutNamesTheNextNightIsAlwaysOneTapAway(t *testing.T) {
	for _, day := range [][]string{
		{},
		{"Vote"},
		{"Vote", "Somebody is banished"},
		{"Vote", "Somebody is banished", "Private Investigator"},
		{"Vote", "Skip"},
		{"More", "Tick off", "Hotel Guest", "Gang Leader", "No, murdered"},
		{"More", "Correct the count", "One fewer is alive", "Nobody has the skull"},
	} {
		m := after(t, "nights 8;dawn")
		m.tap(day...)
		m.tap("Play night 2")
		m.expect(m.screen.Frame().Title, "[Round 2 Night]")
	}
}

func TestTicksCanEndAGameWithoutNames(t *testing.T) {
	for want, day := range map[string][]string{
		"The guests win":       {"Killer"},
		"The Gang Leader wins": {"Hotel Guest", "Gang Leader", "Yes, banished"},
		"The Killer wins":      {"Hotel Guest", "Thief"},
	} {
		m := after(t, "nights 4;dawn")
		m.expect(m.screen.Frame().Title, "[Round 1 Day]")
		m.tap("More", "Tick off")
		m.tap(day...)
		m.isAsked(menu.Cheer, want)
		m.tap("The story", "Rematch")
		m.isDealt("The cards stay the same.", "Deal as before.")
	}
}

func (m *moderator) offers(label string) bool {
	return slices.ContainsFunc(m.question().Choices, func(c menu.Choice) bool {
		return strings.Contains(c.Label.String(), label)
	})
}

func TestNoNightIsOfferedWhenTooFewAreLeftForCertain(t *testing.T) {
	for _, last := range []string{"Too few are left. The Killer wins", "Detective"} {
		m := after(t, "nights 6;dawn;banish guest;reveal guest;dawn;banish thief")
		m.expect(m.offers("Play night"), "false")
		m.tap(last)
		m.isAsked(menu.Cheer, "The Killer wins")
	}
	m := after(t, "nights 4;dawn;skip;reveal guest;dawn")
	m.expect(m.offers("Play night"), "false")
	m.tap("More", "Tick off", "Killer")
	m.isAsked(menu.Cheer, "The guests win")
}

func TestAnEstimateOfTooFewIsAskedAboutBeforeAnotherNight(t *testing.T) {
	m := after(t, "nights 4;dawn;dawn")
	m.expect(menu.NowTyped(m.host.Snapshot()).Parts.Prompt, "Are enough left for another night? If not, type alive 2")
	m.tap("Play night 3")
	m.isAsked(menu.LastCount, "Are enough left")
	m.tap("Play night 3")
	m.expect(m.screen.Frame().Title, "[Round 3 Night]")

	m = after(t, "nights 4;dawn;dawn;skip;reveal guest")
	m.isAsked(menu.LastCount)
	m.tap("Too few are left")
	m.isAsked(menu.Cheer, "The Killer wins")
}

func TestNoTickIsOfferedOnceEverybodyWhoIsOutHasShownTheirCard(t *testing.T) {
	for _, day := range []string{"banish;reveal thief;reveal guest", "shown thief;shown guest", "skip;reveal guest"} {
		m := after(t, "nights 8;dawn;"+day)
		m.isAsked(menu.Ready, "night 2")
		m.tap("More")
		m.expect(m.offers("Tick off"), "false")
	}
	m := after(t, "nights 8;dawn;dawn;skip;reveal guest")
	m.tap("More", "Tick off")
	m.expect(m.offers("Thief"), "true") // the first victim's card
	m.expect(m.offers("Killer"), "false")
}

func TestOnlyTheFirstNightOnADeviceAsksAboutTheBox(t *testing.T) {
	m := after(t, "nights 5;lobby;nights 4")
	m.expect(len(m.question().Parts.Glance), "4") // the Defense Lawyer's too, since the answer holds for any deck
	m.tap("Change it")
	m.isAsked(menu.Sheet)
	m.back()
	m.tap("Play night 1")
	m.do("dawn;rematch")
	m.expect(m.question().Parts.Glance, "[]")
	m.do("lobby;nights 6")
	m.expect(m.question().Parts.Glance, "[]")
}

func TestElevenPlayersAreOfferedAHouseDeck(t *testing.T) {
	m := after(t, "lobby")
	m.tap("Play with names")
	m.enter("A, B, C, D, E, F, G, H, I, J")
	m.enter("K")
	m.isAsked(menu.Roster, "house deck", "needs 1 more", "opaque sleeve")
	m.tap("Use a house deck", "Begin with 11")
	m.expect(m.host.Snapshot().Public().Deck.Copies("guest"), "8")
	m.do("dawn;rematch A B C D E")
	m.isDealt("Take out: Private Investigator, Hotel Guest\u00a0×5.", "Deal as before.")

	m = after(t, "lobby")
	m.tap("11 or more", "Use a house deck", "12 players")
	m.expect(
		m.question().Parts.Deal.Notes[0],
		"This is a house deck. It needs 2 more than the box has of the Hotel Guest.",
	)
}

func TestAResultHasOnlyFinishedGames(t *testing.T) {
	m := after(t, danWins+";rematch;"+dealt)
	m.tap("More", "Share the result", "Give the evening a title")
	m.enter(`Dan's "day"`)
	lines := phrase.Strings(m.question().Parts.Result.Lines)
	m.expect(strings.HasPrefix(lines[0], `Dan's "day" (`), "true")
	m.expect(lines[1:3], "[1. The Gang Leader wins: Dan. Dan: won 1 of 1]")
	m.expect(len(lines), "6")
}

func TestWithoutNamesADayCanBeGoneBackTo(t *testing.T) {
	m := after(t, "nights 8;dawn")
	m.tap("Play night 2")
	m.restart()
	m.isAsked(menu.Interrupted)
	m.expect(m.screen.Frame().Screen, "card")
	m.tap("Back to the day")
	m.restart()
	m.isAsked(menu.Discussion)

	m.tap("Vote", "Skip", "Thief", "Play night 2")
	m.do("dawn;undo")
	m.isAsked(menu.Interrupted)
	m.do("undo")
	m.isAsked(menu.VictimsCard)
	m.do("undo;undo;dawn")
	m.expect(m.screen.Frame().Title, "[Round 1 Day]")
	m.do("lobby")
	m.tap("Resume round 1")
}

func TestACardFromAnEarlierDayLeavesTheVoteAlone(t *testing.T) {
	m := after(t, "nights 6;dawn;night;dawn")
	m.tap("More", "Tick off", "Thief")
	m.back()
	m.isAsked(menu.Discussion)
	m.tap("More", "Tick off", "Hotel Guest")
	m.back()
	m.isAsked(menu.Ready, "night 3")
}

func TestChangingThePlayersBeforeTheFirstNightKeepsTheWholeDeal(t *testing.T) {
	m := after(t, four+";rematch Ann Bob Cat Dan Eve")
	m.expect(len(m.question().Parts.Deal.Steps), "3")
	m.expect(len(m.question().Parts.Glance), "4")
}

func TestThePlayersAreRememberedOverManyGamesWithoutNames(t *testing.T) {
	m := after(t, danWins+strings.Repeat(";lobby;nights 5;dawn", 6)+";lobby")
	m.tap("Play with names")
	m.expect(len(m.question().Rows), "4")
}

func TestGoingHomeIsNotBeingBanished(t *testing.T) {
	m := after(t, four+" Eve Fay Gus;dawn;murder Bob;banish Cat;leave Dan gang-leader")
	m.expect(m.host.Snapshot().Game.Turned().Means, "Wanted to be banished, and has missed the chance.")
}

func TestNothingAboutOnePlayerIsOfferedWithoutNames(t *testing.T) {
	m := after(t, "nights 6;guide 5")
	m.expect(m.offers("enter the deal"), "false")
	m.do("dawn")
	m.tap("Begin the discussion", "Vote")
	m.expect(m.offers("Count fingers"), "false")
	m.tap("More")
	for _, label := range []string{"name", "goes home", "spared", "note"} {
		m.expect(m.offers(label), "false")
	}
}

func TestATaughtTableHasNoWayRoundItsFirstDay(t *testing.T) {
	m := after(t, "guide for 6;guide 6;dawn")
	m.tap("Nobody has the skull")
	m.expect(m.host.Snapshot().Game.Heads().Alive, "6")
	for _, label := range []string{"Begin the discussion", "Vote", "Somebody is banished", "Hotel Guest"} {
		m.expect(m.offers("Play night") || m.offers("We have voted"), "false")
		m.tap(label)
	}
	m.isAsked(menu.Ready, "night 2")
}
