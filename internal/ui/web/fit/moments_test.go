//go:build slow

package fit

import (
	"fmt"
	"strings"
)

// A moment is a screen, and how to get there from the one before.
type moment struct {
	name     string
	commands string   // for the host
	taps     []string // then the ids of some choices
	screen   string   // the moderator's
	anyTable bool     // it is the same however many play
}

// named is an evening that shows every screen of a game, with the longest story that so many can have.
func named(players int) []moment {
	all := []moment{
		{name: "deal", screen: "deal"},
		{name: "guide-box", commands: "guide 1", screen: "deal", anyTable: true},
		{name: "guide-newcomer", commands: "guide 8", screen: "deal", anyTable: true},
		{name: "guide-cards", commands: "guide 3", screen: "deal"},
		{name: "guide-deal", commands: "guide 5", screen: "deal"},
		{name: "guide-night", commands: "guide 6", screen: "deal", anyTable: true},
		{name: "guide-practice", commands: "guide 7", screen: "deal", anyTable: true},
		{name: "guide-touch", commands: "set touch-cues yes", screen: "deal", anyTable: true},
		{name: "turn", commands: "sound browser;night", screen: "night", anyTable: true},
		{name: "dawn", commands: "sound mute;set touch-cues no;dawn", screen: "seats"},
		{name: "sides", commands: "murder 1", screen: "deal"},
		{name: "discussion", commands: "guide done", screen: "discussion"},
		{name: "claim", taps: []string{"claim 2"}, screen: "question", anyTable: true},
		{name: "claims", commands: "timer 12min;" + claims(players), screen: "discussion"},
		{name: "vote", commands: "count", screen: "seats"},
		{name: "fingers", taps: []string{"fingers", "pile 3", "finger 2", "finger 3"}, screen: "seats"},
		{name: "counted", taps: []string{"the rest"}, screen: "seats"},
		{name: "card", commands: fingers(2, players), screen: "card"},
	}
	if players < 6 {
		all = append(all, moment{name: "victim", commands: "reveal 2 detective", screen: "card"})
		if players > 4 {
			return append(all, ending("undo;reveal 2 killer", "centre gang-leader;centre lawyer")...)
		}
		return append(all, ending("undo;reveal 2 killer", "centre gang-leader")...)
	}
	all = append(all,
		moment{name: "pick", commands: "reveal 2 investigator", screen: "card"},
		moment{name: "victim", commands: "take 3;reveal 3 lawyer", screen: "card"},
		moment{name: "ready", commands: "reveal 1 guest", screen: "card"},
	)
	rounds := ""
	guestsLeft := max(players-4, 2)
	seat := 4
	for ; seat < players-2 && guestsLeft > 0; seat++ {
		rounds += fmt.Sprintf("night;murder %d;%s;reveal %[1]d guest;", seat, skips(seat+1, players))
		guestsLeft--
	}
	rounds += fmt.Sprintf("night;murder none;banish %d;reveal %[1]d killer", seat)
	return append(all, ending(rounds, "centre gang-leader")...)
}

func ending(lastCard, settling string) []moment {
	return []moment{
		{name: "cheer", commands: lastCard, screen: "ending"},
		{name: "unsettled", commands: "ending score", screen: "score"},
		{name: "who-had", commands: "ending cards", screen: "seats"},
		{name: "winners", commands: settling + ";ending cheer", screen: "ending"},
		{name: "story", commands: "ending story", screen: "ending"},
		{name: "score", commands: "ending score", screen: "score"},
		{name: "awards", commands: "goodnight", screen: "score"},
		{name: "rematch", commands: "rematch", screen: "deal"},
	}
}

// claims has all the living claim the card with the longest name.
func claims(players int) string {
	card := "investigator"
	if players < 6 {
		card = "gang-leader"
	}
	var all []string
	for seat := 2; seat <= players; seat++ {
		all = append(all, fmt.Sprint("claim ", seat, " ", card))
	}
	return strings.Join(all, ";")
}

// fingers has every seat from one on point at that one.
func fingers(first, last int) string { return pointing(first, last, fmt.Sprint(first)) }

func skips(first, last int) string { return pointing(first, last, "skip") }

func pointing(first, last int, at string) string {
	vote := "vote"
	for seat := first; seat <= last; seat++ {
		vote += fmt.Sprintf(" %d>%s", seat, at)
	}
	return vote
}

func nameless(players int) []moment {
	return []moment{
		{name: "lobby", screen: "lobby"},
		{name: "heads-deal", commands: fmt.Sprint("nights ", players), screen: "deal"},
		{name: "heads-discussion", commands: "night", screen: "discussion"},
		{name: "heads-count", taps: []string{"more", "heads"}, screen: "question", anyTable: true},
		{name: "heads-ticks", taps: []string{"", "tick"}, screen: "card"},
		{name: "heads-tick", commands: "shown guest", screen: "card"},
		{name: "heads-tick-timed", commands: "timer 3m", screen: "card"},
		{
			name:     "heads-interrupted",
			commands: "timer off;undo;sound browser;night;sound mute;lobby;resume 1",
			screen:   "card",
		},
		{name: "heads-vote", commands: "discuss;count", screen: "seats"},
		{name: "heads-card", commands: "banish", screen: "card"},
		{name: "heads-victim", commands: "reveal thief", screen: "card"},
		{name: "heads-next", commands: "undo;undo;skip;reveal guest", screen: "card"},
		{name: "heads-guessed", commands: "rematch;night;night;skip;reveal guest", screen: "card"},
		{name: "heads-last-count", commands: strings.Repeat("night;", players) + "skip", screen: "card"},
		{name: "heads-cheer", commands: "alive 2", screen: "ending"},
	}
}

// menus are the screens that are read and scrolled, which follow a named evening.
var menus = []moment{
	{name: "more", taps: []string{"more"}, screen: "question"},
	{name: "result", taps: []string{"result"}, screen: "list"},
	{name: "title", taps: []string{"title"}, screen: "question"},
	{name: "lobby-again", commands: "lobby;sound browser", screen: "lobby"},
	{name: "regulars", taps: []string{"more", "regulars"}, screen: "list"},
	{name: "regular", taps: []string{"regular p"}, screen: "list"},
	{name: "past", taps: []string{"", "", "past", "past e"}, screen: "question"},
	{name: "roster", taps: []string{"", "", "", "names", "player Evangeline"}, screen: "list"},
	{name: "deck", taps: []string{"", "more", "deck"}, screen: "list"},
	{name: "large-table", taps: []string{"", "", "large table"}, screen: "question"},
	{name: "settings", taps: []string{"", "settings"}, screen: "list"},
	{name: "narrators", taps: []string{"pack"}, screen: "list"},
	{name: "places", taps: []string{"", "ambience"}, screen: "list"},
	{name: "touch", taps: []string{"", "touch"}, screen: "list"},
	{name: "advanced", taps: []string{"", "advanced"}, screen: "list"},
	{name: "sheet", taps: []string{"", "sheet"}, screen: "list"},
	{name: "role", taps: []string{"turn lawyer"}, screen: "list"},
	{name: "back-in-the-lobby", taps: []string{"", "", ""}, screen: "lobby"},
}
