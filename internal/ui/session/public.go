package session

import (
	"unicode/utf8"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/phrase"
	"deceivers/internal/words"
	"deceivers/rules"
)

var phaseTitles = map[rules.Phase]phrase.Phrase{
	rules.Night:      say("Night"),
	rules.Dawn:       say("Dawn"),
	rules.Day:        say("Day"),
	rules.Banishment: say("Banishment"),
	rules.LastPick:   say("Last pick"),
	rules.Victim:     say("The victim"),
	rules.Over:       say("The end"),
}

var fates = map[rules.Fate]phrase.Phrase{
	rules.Murdered: say("murdered"),
	rules.Banished: say("banished"),
	rules.Taken:    say("taken along"),
	rules.WentHome: say("went home"),
}

// Public returns the table's frame. It must read nothing that a secret entry can change.
func Public(s host.Snapshot) Frame {
	f := Saved(s.Game)
	f.Language = s.Stage.Pack.Language
	f.Show = s.Show
	f.Question.Lead = menu.News(s)
	if s.Game == nil {
		var box rules.Deck
		for _, role := range s.Stage.Roles {
			box = append(box, rules.Stack{Role: role})
		}
		f.Roles = roleCards(box, nil)
	}
	for i, card := range f.Roles {
		f.Roles[i].Explained = menu.Explain(s.Stage, card.Role, s.Stage.Menus())
	}
	switch s.Activity {
	case host.EyesShut:
		f.Screen = NightScreen
		f.Dark = true
		f.Question.Text = say("Night %d", f.Round)
	case host.Guiding:
		f.Question = menu.Lesson(s)
	}
	return f
}

// Saved returns the table's frame of a game that nobody need be hosting.
func Saved(g *game.State) Frame {
	f := Frame{Screen: LobbyScreen, Question: menu.Question{Text: menu.Awaited(g)}}
	if g == nil {
		return f
	}
	table := g.Public()
	view := g.View()
	f.Screen = QuestionScreen
	f.Round = table.Round
	f.Title = []phrase.Phrase{say("Round %d", table.Round), phaseTitles[table.Phase]}
	f.Status = say("Round %d · %s", view.Round, phaseTitles[view.Phase])
	f.Roles = roleCards(table.Deck, table.Unseen())
	if g.Timer.On() {
		f.Timer = &Countdown{Left: g.Timer.Left().Seconds(), Paused: g.Timer.Ends.IsZero()}
	}
	if g.Named() {
		f.Game = &view
		f.Seats = seats(view)
	}
	if table.Phase == rules.Over {
		f.addEnding(g)
	}
	return f
}

// addEnding may use the record, since the secrecy law ends with the game.
func (f *Frame) addEnding(g *game.State) {
	known := g.SecretView()
	f.Screen = EndingScreen
	f.Game.Winners = known.Winners
	f.Question.Standings = g.Score()
	f.Question.Story = f.Game.Recap
	if names := known.WinnerNames(); !names.IsZero() {
		f.Question.Detail = []phrase.Phrase{say("Winners: %s.", names)}
	}
}

func seats(view game.View) (all []Seat) {
	const longestName = 22
	for i, name := range words.Shorten(view.Names(), longestName, utf8.RuneCountInString) {
		all = append(all, Seat{Name: name, Fate: fates[view.Players[i].Fate]})
	}
	return all
}

func roleCards(deck, unseen rules.Deck) (cards []RoleCard) {
	for _, stack := range deck {
		card := RoleCard{Stack: stack, Unseen: unseen.Copies(stack.ID), IfBanished: ifBanished(stack.Role, deck)}
		if card.Unseen > 0 {
			card.Left = say("%d face down", card.Unseen)
		} else if stack.Copies > 0 {
			card.Left = say("all shown")
		}
		cards = append(cards, card)
	}
	return cards
}

func ifBanished(role rules.Role, deck rules.Deck) phrase.Phrase {
	switch role.Banished {
	case rules.GuestsWin:
		return game.Victory(rules.GuestSide, deck)
	case rules.SideWins:
		return game.Victory(role.Side, deck)
	case rules.TakesOne:
		return say("Takes one player along")
	default:
		return say("Out; play goes on")
	}
}
