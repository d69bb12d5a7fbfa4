package scripting

import (
	"slices"
	"strconv"
)

// What a condition can ask about a moment's [Notes], its winners and its [Event].
const (
	factAlive      = "alive"
	factDeaths     = "deaths"
	factInnocents  = "innocents"
	factSkips      = "skips"
	factClaimants  = "claimants"
	factGame       = "game"
	factStreak     = "streak"
	factSideStreak = "side-streak"
	factVote       = "vote"
	factPlayer     = "player"
	factWinners    = "winners"
	factEvent      = "event"
)

// The flags of factWinners.
const (
	allWinners  = "all"        // are known
	oneWinner   = "one"        // and there is no other
	openWinners = "open"       // a card has yet to be entered, which would tell who they are
	oneUnsaid   = "one-unsaid" // the narrator can say all their names but one
)

var (
	voteTraits   = []Trait{Unanimous, Close, SelfVote}
	playerTraits = []Trait{
		Innocent, WasAlive, VotedOut, TakenOut, AsClaimed, NotAsClaimed,
		Newcomer, FirstAgain, OutAgain, LastWinner, LastKiller,
	}

	numberFacts = []string{
		factAlive, factDeaths, factInnocents, factSkips, factClaimants, factGame, factStreak, factSideStreak,
		factDaysSeen, factMurdersSeen, factBanishmentsSeen,
	}
	notedFacts = slices.Concat(numberFacts, []string{factVote, factPlayer, factWinners, factEvent})
)

func (f Facts) addNotes(n Notes) {
	f[factAlive] = strconv.Itoa(n.Alive)
	f[factDeaths] = strconv.Itoa(n.Deaths)
	f[factInnocents] = strconv.Itoa(n.Innocents)
	f[factSkips] = strconv.Itoa(n.Skips)
	f[factClaimants] = strconv.Itoa(n.Claimants)
	f[factGame] = strconv.Itoa(n.Game)
	f[factStreak] = strconv.Itoa(n.Streak)
	f[factSideStreak] = strconv.Itoa(n.SideStreak)
	for _, trait := range voteTraits {
		f[flagFact(factVote, string(trait))] = yesNo(slices.Contains(n.Vote, trait))
	}
	for _, trait := range playerTraits {
		f[flagFact(factPlayer, string(trait))] = yesNo(slices.Contains(n.Player, trait))
	}
}

func (f Facts) addWinners(m Moment) {
	complete := len(m.Winners) > 0 && !m.WinnersOpen
	f[flagFact(factWinners, allWinners)] = yesNo(complete)
	f[flagFact(factWinners, oneWinner)] = yesNo(complete && len(m.Winners) == 1)
	f[flagFact(factWinners, openWinners)] = yesNo(m.WinnersOpen)
}

// NoteUnsaidWinners adds how many of their names the narrator cannot say.
func (f Facts) NoteUnsaidWinners(count int) { f[flagFact(factWinners, oneUnsaid)] = yesNo(count == 1) }
