package session

import (
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/rules"
)

var say = phrase.New

// A Frame is everything that one screen shows.
type Frame struct {
	Screen   Screen          `json:"screen"`
	Round    int             `json:"round"`           // 0 in the lobby
	Title    []phrase.Phrase `json:"title,omitempty"` // the round, and then the phase
	Status   phrase.Phrase   `json:"-"`               // the same in a line
	Dark     bool            `json:"dark"`            // eyes are shut
	Language string          `json:"language"`        // the narrator's
	Menus    string          `json:"menus"`           // the language of all else
	Game     *game.View      `json:"game"`            // nil without names
	Seats    []Seat          `json:"seats,omitempty"` // how to show each of its players
	Roles    []RoleCard      `json:"roles,omitempty"`
	Show     *show.Progress  `json:"show"`
	Timer    *Countdown      `json:"timer"`
	Question menu.Question   `json:"question"` // the table's has no choices and no notices

	Evening  string `json:"evening,omitempty"` // its title
	Narrator string `json:"narrator"`          // a built-in one's name, or ""
	Place    string `json:"place"`             // the ambience

	Heads  *Heads           `json:"heads,omitempty"`  // in place of Game, without names
	Talked *float64         `json:"talked,omitempty"` // for how many seconds, in a discussion with no timer
	Turned *game.TurnedCard `json:"turned,omitempty"`
	Winner rules.Side       `json:"winner,omitempty"`

	TouchCues bool         `json:"touchCues,omitempty"`
	Touches   []show.Touch `json:"touches,omitempty"`  // of the Show
	Practice  bool         `json:"practice,omitempty"` // that is the one for learning them

	Moderator *Private `json:"moderator,omitempty"`
}

// A Screen is how a frame is laid out.
type Screen string

// The screens.
const (
	LobbyScreen      Screen = "lobby"
	NightScreen      Screen = "night"
	DealScreen       Screen = "deal"
	DiscussionScreen Screen = "discussion"
	CardScreen       Screen = "card"   // one that has been turned over, or is about to be
	EndingScreen     Screen = "ending" // the winning side's picture
	ScoreScreen      Screen = "score"
	SeatsScreen      Screen = "seats" // they answer the question
	ListScreen       Screen = "list"  // of rows, or of something to read
	QuestionScreen   Screen = "question"
)

// Private is the part of a frame that only a moderator gets.
type Private struct {
	Controls  menu.Controls `json:"controls"`
	Trail     menu.Trail    `json:"trail,omitempty"` // the open menus, each a step to go back
	Secretive bool          `json:"secretive"`       // there is something to peek at
	Peeking   bool          `json:"peeking"`         // the seats and the notices have their secrets

	// Typed is what the screen last said was in the question's input.
	Typed string `json:"typed,omitempty"`
	// Reopen asks for a [screen.Tap.Reopen], since menus were left open at this point in the evening.
	Reopen bool `json:"reopen,omitempty"`

	// Asking changes when the question is another one, rather than the same one redrawn.
	Asking string `json:"asking"`
	// Stamp goes back with a tap, to show what it was chosen from.
	Stamp Stamp `json:"stamp"`
	// Serial puts one run's frames in order, when they travel by different ways.
	Serial int `json:"serial"`

	// Speaker says that this is the page to play the sound.
	Speaker bool        `json:"speaker"`
	Track   *show.Track `json:"track"`
	Music   *show.Music `json:"music,omitempty"`
	// HasMusic says that discussions have music, so that a page can get ready for it inside a tap.
	HasMusic bool `json:"hasMusic,omitempty"`
	// Unfinished names the narrator if it has lines left to speak, which a page with the studio does while nothing plays.
	Unfinished string `json:"unfinished,omitempty"`
	// Night is the key of the coming night's track, to mix ahead or to save.
	Night string `json:"night,omitempty"`
}

// A Seat is the words for one player.
type Seat struct {
	Name string        `json:"name"` // shortened, if it is very long, so that it can still be told from the others
	Fate phrase.Phrase `json:"fate"`

	Claim     phrase.Phrase `json:"claim,omitzero"`      // while their card is face down
	Contested bool          `json:"contested,omitempty"` // too many claim that card
	Won       bool          `json:"won,omitempty"`       // once it is known of everyone
}

// Heads are the players of a game without names.
type Heads struct {
	game.HeadCount
	Text phrase.Phrase `json:"text"`
}

// A RoleCard is one entry of the role reference.
type RoleCard struct {
	rules.Stack
	Unseen     int           `json:"unseen"`
	Left       phrase.Phrase `json:"left"`      // that, in words
	Explained  phrase.Phrase `json:"explained"` // its night and its side, by the sheet in use
	Tip        phrase.Phrase `json:"tip"`
	Reminder   phrase.Phrase `json:"reminder"`           // during its turn
	Contested  phrase.Phrase `json:"contested,omitzero"` // if it has more claimants than copies face down
	IfBanished phrase.Phrase `json:"ifBanished"`

	Drawing string `json:"drawing,omitempty"` // the one of ours that the narrator has given it
	Picture string `json:"picture,omitempty"` // or the key of its own, for [host.Snapshot.Picture]
}

// A Countdown is the discussion timer.
type Countdown struct {
	Left   float64 `json:"left"` // in seconds
	Paused bool    `json:"paused"`
}

// In returns the frame with all its words in a language. Until then they are English.
func (f Frame) In(menus languages.Menus) Frame {
	f.Menus = menus.Tag
	return phrase.Translate(menus.Language, f)
}

// After returns the frame a while later, with its clocks moved on.
func (f Frame) After(passed time.Duration) Frame {
	if f.Show != nil {
		f.Show = new(f.Show.After(passed))
	}
	if f.Timer != nil && !f.Timer.Paused {
		f.Timer = &Countdown{Left: max(f.Timer.Left-passed.Seconds(), 0)}
	}
	if f.Talked != nil {
		f.Talked = new(*f.Talked + passed.Seconds())
	}
	return f
}

// Role returns a card of this frame.
func (f Frame) Role(id rules.RoleID) RoleCard {
	for _, card := range f.Roles {
		if card.ID == id {
			return card
		}
	}
	return RoleCard{Stack: rules.Stack{Role: rules.Role{ID: id, Name: string(id)}}}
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

// FaceDownWithCentre adds how many of those cards nobody holds.
func (f Frame) FaceDownWithCentre() phrase.Phrase {
	return say("%s. Of those, %d lie in the centre.", f.FaceDown(), rules.CentreCards)
}

// Contested lists the cards that have more claimants than copies face down.
func (f Frame) Contested() (lines []phrase.Phrase) {
	for _, card := range f.Roles {
		if !card.Contested.IsZero() {
			lines = append(lines, say("%s: %s, with %s.", card.Name, card.Contested, card.Left))
		}
	}
	return lines
}
