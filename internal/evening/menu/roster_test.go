package menu_test

import (
	"testing"

	"deceivers/internal/evening/menu"
)

func TestTheMenusAskBeforeJoiningTwoPeople(t *testing.T) {
	m := after(t, danWins+";rematch Ann Bob Cat Gus")
	m.tap("More", "Correct a name", "Gus")
	m.enter("dan")
	m.isAsked(menu.SureOfPerson, "Is Gus the dan who played earlier?")
	m.tap("No")
	m.enter("Dan")
	m.expect(m.host.Snapshot().Game.Table().Names(), "[Ann Bob Cat Gus]")
	m.tap("Yes, join")
	m.expect(m.host.Snapshot().Game.Table().Names(), "[Ann Bob Cat Dan]")

	m.tap("More", "Correct a name", "Dan")
	m.enter("Gus")
	m.isAsked(menu.Ready)
	m.expect(m.host.Snapshot().Game.Score()[0], "{Dan 1 1 0}")
}

func TestANewGameForTheSamePeopleAsksAboutTheScore(t *testing.T) {
	for answer, want := range map[string]string{"Yes, carry on": "4", "No, start a new score": "0"} {
		m := after(t, danWins+";lobby;set pace fast")
		m.tap("Play with names")
		m.enter("Eve")
		m.tap("Begin with 5")
		m.isAsked(menu.KeepScore)
		m.tap(answer)
		m.restart()
		m.isAsked(menu.Ready)
		now := m.host.Snapshot()
		m.expect(now.Public().Deck.Copies("lawyer"), "1")
		m.expect(len(now.Game.Score()), want)
		m.expect(now.Stage.Settings.Pace, "fast")
	}

	m := after(t, danWins+";lobby")
	m.tap("Play with names", "Clear the table")
	m.enter("Gus, Hal, Ivy and Jo")
	m.tap("Begin with 4")
	m.isAsked(menu.Ready)
}

func TestTheDealIsNeverDroppedUnasked(t *testing.T) {
	m := after(t, four+";"+dealt)
	isDealt := func() bool { return m.host.Snapshot().Game.Secrets().Dealt() }
	m.tap("Change the players", "Begin with 4")
	m.isAsked(menu.Ready)
	m.expect(isDealt(), "true")

	m.tap("Change the players", "2. Bob", "Move up", "Begin with 4")
	m.isAsked(menu.SureToDeal, "The deal and the notes on record are dropped.")
	m.tap("Yes, deal again")
	m.expect(isDealt(), "false")
	m.expect(m.host.Snapshot().Game.Table().Names(), "[Bob Ann Cat Dan]")
}

func TestDealingAgainAsks(t *testing.T) {
	for commands, taps := range map[string][]string{
		four + ";dawn":                     {"More", "Deal again"},
		four + " Eve;dawn;leave Eve guest": {"More", "Deal again", "Begin with 4"},
		"nights 5;dawn":                    {"More", "Deal again"},
	} {
		m := after(t, commands)
		m.tap(taps...)
		m.isAsked(menu.SureToDeal, "left unfinished")
		m.expect(m.host.Snapshot().Game.AtStart(), "false")
		m.tap("Yes, deal again")
		m.expect(m.host.Snapshot().Game.AtStart(), "true")
	}
}

func TestBackAsksOnlyWhereItWouldLoseEdits(t *testing.T) {
	m := after(t, "lobby")
	m.tap("More", "Deck", "One more Thief", "One Thief fewer")
	m.back()
	m.back()
	m.tap("Play with names")
	m.back()
	m.isAsked(menu.Lobby)

	m.tap("Play with names")
	m.enter("Ann, Bob")
	m.back()
	m.isAsked(menu.KeepChanges)
	m.tap("Go on editing")
	m.expect(len(m.question().Rows), "2")
	m.back()
	m.tap("Throw them away", "More", "Deck", "One more Thief")
	m.back()
	m.tap("Use this deck")
	m.isAsked(menu.Lobby)
	m.expect(
		m.host.Snapshot().Stage.Settings.Deck,
		"killer=1,lawyer=1,detective=1,thief=2,gang-leader=1,investigator=1,guest=3",
	)
}

func TestNamesArePastedWithTheirDirectionMarks(t *testing.T) {
	m := after(t, "lobby")
	m.tap("Play with names")
	m.enter("\u200fדנה\u200f, \u2068Bob\u2069, \u202aCat\u202c, Dan\u200e")
	m.tap("Begin with 4")
	m.expect(m.host.Snapshot().Game.Table().Names(), "[דנה Bob Cat Dan]")
}
