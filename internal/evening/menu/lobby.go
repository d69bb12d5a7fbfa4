package menu

import (
	"fmt"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

var resumeKeys = []string{"r", "1", "2"}

func askLobby(s host.Snapshot) Question {
	q := Question{ID: Lobby, Text: say("Good evening"), Hint: say("new Ann Bob Cat Dan, nights 6, or resume 1")}
	if _, found := s.Tonight(); found {
		q.Hint = say(
			"carry-on Ann Bob Cat Dan for tonight's score, new Ann Bob Cat Dan for another, nights 6, or resume 1",
		)
	}
	q.explain(say("How many are playing?"))
	resumes := s.Resumes()
	for i, evening := range resumes {
		label := say("Resume round %d of %s: %s", evening.Round, game.When(evening.LastPlayed), evening.Who)
		resume := do(label, host.ResumeEvening(evening)).kind(Resumes).key(resumeKeys[i])
		resume.Command = fmt.Sprint(host.Resume, " ", i+1)
		resume.Primary = i == 0
		q.offer(resume)
	}
	q.offer(numbers(s, usualSize, host.StartWithoutNames)...)
	more := open("large table", say("%d or more", rules.MostPrinted+1), largeTable{}).key("+")
	more.Number = rules.MostPrinted + 1
	q.offer(more)
	if len(resumes) == 0 {
		q.Selected = len(q.Choices)
	}
	deck := say("Deck: printed")
	if own, _ := s.Stage.OwnDeck(); own != nil {
		deck = say("Deck: our own, for %d players", own.Players())
	}
	q.offer(
		open("names", say("New game with names"), freshRoster{}).key("n"),
		open("guide", say("New to the game?"), guidePlayers{}).key("g"),
		do(say("Sound check"), host.WelcomeWith(host.WelcomeListen)).key("t"),
		open("sheet", say("Character sheet"), sheetEditor{}).key("c"),
		open("deck", deck, startingDeck(s)).key("d"),
		open("settings", say("Narrator and settings"), settingsMenu{}).key("s"),
	)
	if latest := s.Latest(); len(latest.Games) > 0 || latest.Older > 0 {
		q.offer(open("past", say("Past games"), pastGames{}).key("p"), openRegulars().key("e"))
	}
	return q
}

// sizes lists the numbers of players that there is a deck for.
func sizes(deck func(players int) (rules.Deck, error)) (players []int) {
	for n := rules.FewestPlayers; n <= rules.MostPlayers; n++ {
		if _, err := deck(n); err == nil {
			players = append(players, n)
		}
	}
	return players
}

func anySize(host.Snapshot, int) bool { return true }

// usualSize leaves out the house decks.
func usualSize(s host.Snapshot, players int) bool {
	own, _ := s.Stage.OwnDeck()
	return players <= rules.MostPrinted || own != nil && own.Players() == players
}

// numbers offers a command for each of those that is wanted, which is its last word.
func numbers(s host.Snapshot, wanted func(host.Snapshot, int) bool, command func(int) host.Command) (choices []Choice) {
	for _, n := range sizes(s.Deck) {
		if !wanted(s, n) {
			continue
		}
		c := do(say("%d players", n), command(n)).key(digit(n))
		c.Number = n
		choices = append(choices, c)
	}
	return choices
}
