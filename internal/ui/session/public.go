package session

import (
	"cmp"
	"slices"
	"time"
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
	f := table(s)
	f.Question = menu.ForEveryone(s)
	f.Screen = cmp.Or(f.screenOfMoment(), screenOfPhase(s))
	return f
}

// screenOfMoment is the screen of a question that is the same for everyone, or "".
func (f Frame) screenOfMoment() Screen {
	q := f.Question
	switch {
	case f.Dark:
		return NightScreen
	case q.ID == menu.Cheer, q.ID == menu.Retelling:
		return EndingScreen
	case q.ID == menu.WhoHad:
		return SeatsScreen
	case q.ID == menu.Ending, q.ID == menu.GoodNight:
		return ScoreScreen
	case q.ID == menu.Discussion:
		return DiscussionScreen
	case q.Parts.Deal != nil, q.ID == menu.Guide, q.ID == menu.SheetCheck:
		return DealScreen
	default:
		return ""
	}
}

func screenOfPhase(s host.Snapshot) Screen {
	switch {
	case s.Game == nil:
		return LobbyScreen
	case s.Public().Phase == rules.Dawn, s.Game.Discussing() && !s.Game.Ticking():
		return SeatsScreen
	default:
		return CardScreen
	}
}

// table is what every screen has, whatever it asks.
func table(s host.Snapshot) Frame {
	f := Saved(s.Game)
	f.Language = s.Stage.Pack.Language
	f.Place = s.Stage.Ambience()
	if s.Stage.Pack.BuiltIn() {
		f.Narrator = s.Stage.Pack.Label
	}
	f.Dark = s.Activity == host.EyesShut
	f.Show = s.Show
	f.TouchCues = s.Stage.Settings.TouchCues
	if f.TouchCues && s.Show != nil {
		f.Touches = s.Show.Touches()
		f.Practice = s.IsPractising()
	}
	if s.Game == nil {
		var box rules.Deck
		for _, role := range s.Stage.Roles {
			box = append(box, rules.Stack{Role: role})
		}
		f.Roles = roleCards(box, nil)
	}
	for i, card := range f.Roles {
		f.Roles[i].Explained = menu.Explain(s.Stage, card.Role, s.Stage.Menus())
		f.Roles[i].Tip = menu.Tip(s.Stage, card.Role)
		f.Roles[i].Reminder = menu.Reminder(s.Stage, card.ID)
		f.Roles[i].Drawing = s.Stage.Pack.Picture(card.ID).Drawing
		f.Roles[i].Picture = s.Stage.Pack.Picture(card.ID).Key
	}
	return f
}

// Saved returns the facts of a game that nobody need be hosting.
func Saved(g *game.State) Frame {
	f := Frame{Question: menu.Question{Text: menu.Awaited(g)}}
	if g == nil {
		return f
	}
	table := g.Public()
	view := g.View()
	f.Round = table.Round
	f.Evening = g.Title
	f.Title = []phrase.Phrase{say("Round %d", table.Round), phaseTitles[table.Phase]}
	f.Status = say("Round %d · %s", table.Round, phaseTitles[table.Phase])
	f.Roles = roleCards(table.Deck, table.Unseen())
	f.Turned = g.Turned()
	f.Winner = table.Winner
	f.addClock(g)
	for i, card := range f.Roles {
		if claimants, contested := g.Claimants(card.ID); contested {
			f.Roles[i].Contested = say("claimed by %d", claimants)
		}
	}
	if !g.Named() {
		f.Heads = heads(g.Heads())
		return f
	}
	f.Game = &view
	if table.Phase == rules.Over { // the secrecy law ends with the game
		f.Game.Winners = g.SecretView().Winners
	}
	f.Seats = f.seats(g)
	return f
}

func (f *Frame) addClock(g *game.State) {
	if g.Timer.On() {
		f.Timer = &Countdown{Left: g.Timer.Left().Seconds(), Paused: g.Timer.Ends.IsZero()}
	} else if g.Discussing() && !g.Voting() && !g.Ticking() {
		f.Talked = new(max(time.Since(g.DiscussionBegan()), 0).Truncate(time.Second).Seconds())
	}
}

func heads(count game.HeadCount) *Heads {
	if count.Guessed {
		return &Heads{HeadCount: count, Text: say("About %d alive", count.Alive)}
	}
	return &Heads{HeadCount: count, Text: say("%d alive", count.Alive)}
}

func (f Frame) seats(g *game.State) (all []Seat) {
	const longestName = 22
	_, isOpen := g.Unsettled()
	for i, name := range words.Shorten(f.Game.Names(), longestName, utf8.RuneCountInString) {
		player := f.Game.Players[i]
		seat := Seat{Name: name, Fate: fates[player.Fate], Won: !isOpen && slices.Contains(f.Game.Winners, player.Name)}
		if player.Claim != "" && player.Card == nil && f.Winner == "" {
			card := f.Role(player.Claim)
			seat.Claim = say("“%s”", card.Name)
			seat.Contested = !card.Contested.IsZero()
		}
		all = append(all, seat)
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
