package session

import (
	"slices"
	"unicode/utf8"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/words"
	"deceivers/rules"
)

var say = phrase.New

// A Frame is everything that one screen shows.
type Frame struct {
	Round    int             `json:"round"` // 0 in the lobby
	Title    phrase.Phrase   `json:"title"`
	Dark     bool            `json:"dark"`     // eyes are shut
	Language string          `json:"language"` // the narrator's
	Menus    languages.Menus `json:"menus"`
	Game     *game.View      `json:"game"`  // nil without names
	Seats    []Seat          `json:"seats"` // how to show each of its players
	Roles    []RoleCard      `json:"roles"`
	Show     *show.Progress  `json:"show"`
	Timer    *Countdown      `json:"timer"`
	Question menu.Question   `json:"question"` // the table's has no choices

	Moderator *Private `json:"moderator,omitempty"`
}

// Private is the part of a frame that only a moderator gets.
type Private struct {
	Controls  []menu.Choice   `json:"controls"`
	Tools     []menu.Choice   `json:"tools"`
	Notices   []phrase.Phrase `json:"notices"`
	Trail     []string        `json:"trail"`     // the unfinished commands, each a step to go back
	Place     string          `json:"place"`     // the point in the evening that they belong to
	Secretive bool            `json:"secretive"` // there is something to peek at
	Peeking   bool            `json:"peeking"`   // the seats have their secrets

	// Asking changes when the question is another one, rather than the same one redrawn.
	Asking string `json:"asking"`
	// Stamp goes back with a tap, to show what it was chosen from.
	Stamp Stamp `json:"stamp"`
	// Serial puts one run's frames in order, when they travel by different ways.
	Serial int `json:"serial"`

	// Speaker says that this is the page to play the sound.
	Speaker bool        `json:"speaker"`
	Track   *show.Track `json:"track"`
	Bed     *show.Bed   `json:"bed,omitempty"`
	// Night is the key of the coming night's track, to mix ahead or to save.
	Night string `json:"night,omitempty"`
}

// A Seat is the words for one player.
type Seat struct {
	Name string        `json:"name"` // shortened, if it is very long, so that it can still be told from the others
	Fate phrase.Phrase `json:"fate"`
}

var fates = map[rules.Fate]phrase.Phrase{
	rules.Murdered: say(
		"murdered",
	),
	rules.Banished: say("banished"),
	rules.Taken:    say("taken along"),
	rules.WentHome: say("went home"),
}

// A RoleCard is one entry of the role reference.
type RoleCard struct {
	rules.Stack
	Unseen     int           `json:"unseen"`
	Left       phrase.Phrase `json:"left"`      // that, in words
	Explained  phrase.Phrase `json:"explained"` // its night and its side, by the sheet in use
	IfBanished phrase.Phrase `json:"-"`
}

// A Countdown is the discussion timer.
type Countdown struct {
	Left   float64 `json:"left"` // in seconds
	Paused bool    `json:"paused"`
}

var phaseTitles = map[rules.Phase]phrase.Phrase{
	rules.Night: say("Night"), rules.Dawn: say("Dawn"), rules.Day: say("Day"), rules.Banishment: say("Banishment"),
	rules.LastPick: say("Last pick"), rules.Victim: say("The victim"), rules.Over: say("The end"),
}

// Public returns the table's frame. It must read nothing that a secret entry can change.
func Public(s host.Snapshot) Frame {
	f := Saved(s.Game)
	if s.Game == nil {
		var box rules.Deck
		for _, role := range s.Stage.Roles {
			box = append(box, rules.Stack{Role: role})
		}
		f.Roles = roleCards(box, nil)
	}
	for i, card := range f.Roles {
		f.Roles[i].Explained = menu.Explain(s.Stage, card.Role)
	}
	f.Dark = s.Activity == host.EyesShut
	f.Language = s.Stage.Pack.Language
	f.Show = s.Show
	if f.Dark {
		f.Question.Text = say("Night %d", f.Round)
	}
	f.Question.Lead = menu.News(s)
	if s.Activity == host.Guiding {
		f.Question = menu.Lesson(s)
	}
	return f
}

// Saved returns the table's frame of a game that nobody need be hosting.
func Saved(g *game.State) Frame {
	f := Frame{Question: menu.Question{Text: menu.Awaited(g)}}
	if g == nil {
		return f
	}
	table := g.Public()
	f.Round = table.Round
	f.Title = say("Round %d · %s", table.Round, phaseTitles[table.Phase])
	f.Roles = roleCards(table.Deck, table.Unseen())
	if g.Timer.On() {
		f.Timer = &Countdown{g.Timer.Left().Seconds(), g.Timer.Ends.IsZero()}
	}
	if !g.Named() {
		return f
	}
	const longestName = 22
	f.Game = new(g.View())
	for i, name := range words.Shorten(f.Game.Names(), longestName, utf8.RuneCountInString) {
		f.Seats = append(f.Seats, Seat{name, fates[f.Game.Players[i].Fate]})
	}
	if table.Phase == rules.Over { // the secrecy law ends with the game
		known := g.SecretView()
		f.Game.Winners = known.Winners
		f.Question.Standings = g.Score()
		f.Question.Story = f.Game.Recap
		if names := known.WinnerNames(); !names.IsZero() {
			f.Question.Detail = []phrase.Phrase{say("Winners: %s.", names)}
		}
	}
	return f
}

// Moderator returns the moderator's frame with no menu open, and with every secret.
func Moderator(s host.Snapshot) Frame {
	f := Public(s)
	if f.Game != nil {
		f.Game = new(s.Game.SecretView())
	}
	f.Question = menu.Now(s)
	f.Moderator = &Private{Controls: menu.Controls(s), Tools: menu.Tools(), Notices: s.Notices}
	f.Moderator.Secretive = f.Game != nil &&
		slices.ContainsFunc(f.Game.Players, func(p game.PlayerView) bool { return p.Secret != "" || p.Note != "" })
	return f
}

func roleCards(deck, unseen rules.Deck) (cards []RoleCard) {
	for _, stack := range deck {
		effect := map[rules.Effect]phrase.Phrase{
			rules.JustOut:   say("Out; play goes on"),
			rules.GuestsWin: game.Victory(rules.GuestSide, deck),
			rules.SideWins:  game.Victory(stack.Side, deck),
			rules.TakesOne:  say("Takes one player along"),
		}[stack.Banished]
		card := RoleCard{Stack: stack, Unseen: unseen.Copies(stack.ID), IfBanished: effect}
		if card.Unseen > 0 {
			card.Left = say("%d face down", card.Unseen)
		} else if stack.Copies > 0 {
			card.Left = say("all shown")
		}
		cards = append(cards, card)
	}
	return cards
}

// In returns the frame with all its words in a language. Until then they are English.
func (f Frame) In(menus languages.Menus) Frame {
	f.Menus = menus
	return phrase.Translate(menus.Language, f)
}

// Role returns the role of a card in this frame.
func (f Frame) Role(id rules.RoleID) rules.Role {
	for _, card := range f.Roles {
		if card.ID == id {
			return card.Role
		}
	}
	return rules.Role{ID: id, Name: string(id)}
}

// FaceDown lists the cards that are not accounted for.
func (f Frame) FaceDown() phrase.Phrase {
	var deck rules.Deck
	for _, card := range f.Roles {
		if card.Unseen > 0 {
			deck = append(deck, rules.Stack{Role: card.Role, Copies: card.Unseen})
		}
	}
	return say("Face down: %s", game.Cards(deck))
}
