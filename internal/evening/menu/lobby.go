package menu

import (
	"fmt"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/rules"
)

func askLobby(s host.Snapshot) Question {
	q := Question{ID: Lobby, Text: say("Good evening"), Hint: say("new Ann Bob Cat Dan, nights 6, or resume 1")}
	if _, found := s.Tonight(); found {
		q.Hint = say(
			"carry-on Ann Bob Cat Dan for tonight's score, new Ann Bob Cat Dan for another, nights 6, or resume 1",
		)
	}
	q.explain(say("How many are playing?"))
	unfinished := resumes(s)
	if unfinished != nil { // the others are among the past games
		q.offer(unfinished[0].key("r").primary())
	}
	q.offer(numbers(s, usualSize, host.StartWithoutNames)...)
	more := open("large table", say("%d or more", rules.MostPrinted+1), largeTable{}).key("+")
	more.Number = rules.MostPrinted + 1
	q.offer(more)
	if unfinished == nil {
		q.Selected = len(q.Choices)
	}
	q.offer(
		open("names", say("Play with names, and keep the score"), freshRoster{}).key("n"),
		open("guide", say("Teach us the game"), guidePlayers{}).kind(Teaches).key("g"),
		open("settings", say("Narrator and settings"), settingsMenu{}).kind(Aside).key("s"),
		openMore().kind(Aside),
	)
	return q
}

func resumes(s host.Snapshot) (choices []Choice) {
	for i, evening := range s.Resumes() {
		label := say("Resume round %d of %s: %s", evening.Round, game.When(evening.LastPlayed), evening.Who)
		resume := do(label, host.ResumeEvening(evening)).kind(Resumes)
		choices = append(choices, resume.typedAs(fmt.Sprint(host.Resume, " ", i+1)))
	}
	return choices
}

// offerTypedLobby adds the commands that a screen has one level down.
func offerTypedLobby(q *Question, s host.Snapshot) {
	if unfinished := resumes(s); unfinished != nil {
		q.offer(unfinished[1:]...)
	}
	q.offer(soundCheck())
}

func soundCheck() Choice { return do(say("Sound check"), host.WelcomeWith(host.WelcomeListen)) }

// askMoreInLobby has what is not needed to begin a game.
func askMoreInLobby(s host.Snapshot) Question {
	q := Question{ID: More, Text: say("More")}
	if latest := s.Latest(); len(latest.Games) > 0 || latest.Older > 0 {
		q.offer(open("past", say("Past games"), pastGames{}).key("p"), openRegulars().key("e"))
	}
	deck := say("Deck: printed")
	if own, _ := s.Stage.OwnDeck(); own != nil {
		deck = say("Deck: our own, for %d players", own.Players())
	}
	q.offer(soundCheck().key("t"), open("deck", deck, startingDeck(s)).key("d"))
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
