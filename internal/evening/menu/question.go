// Package menu has every question that the moderator is asked, as pure
// functions of a [host.Snapshot].
//
// An entry of several steps, such as the deal, is an unfinished command that
// [Ask] has the next question about. So going back is only asking about the
// shorter command, and every front end shares every flow.
package menu

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/phrase"
	"deceivers/rules"
)

var (
	say      = phrase.New
	verbatim = phrase.Verbatim
)

// An ID tells a program which question it has. The words are only for people.
type ID string

// The questions that come by themselves. While a night plays there may be none.
const (
	SoundCheck  ID = "sound-check"
	Heard       ID = "heard"
	SheetCheck  ID = "sheet-check"
	Lobby       ID = "lobby"
	Guide       ID = "guide"
	Ready       ID = "ready"
	Interrupted ID = "interrupted"
	AnySwap     ID = "any-swap"
	Skull       ID = "skull"
	Verdict     ID = "verdict"
	LastPick    ID = "last-pick"
	Card        ID = "card"
	Ending      ID = "ending"
)

// The questions about unfinished commands.
const (
	More     ID = "more"
	Settings ID = "settings"
	Setting  ID = "setting"
	Options  ID = "options"
	Outlet   ID = "outlet"
	Deck     ID = "deck"
	Players  ID = "players"
	Names    ID = "names"
	Finger   ID = "finger"
	Dealt    ID = "dealt"
	Swapped  ID = "swapped"
	Leaver   ID = "leaver"
	Misnamed ID = "misnamed"
	NewName  ID = "new-name"
)

// A Question is the one thing that the moderator is asked.
type Question struct {
	ID       ID              `json:"id"`
	Text     phrase.Phrase   `json:"text"`
	Detail   []phrase.Phrase `json:"detail,omitempty"`
	Choices  []Choice        `json:"choices,omitempty"`
	Selected int             `json:"-"` // the choice to start on
	Input    *Input          `json:"input,omitempty"`
	Hint     string          `json:"-"` // how to answer by typing, which is the same in every language
}

// A Choice is one answer.
type Choice struct {
	Label   phrase.Phrase `json:"label"`
	Command string        `json:"command"`
	// More says that the command is not finished: give it to [Ask], not to the host.
	More bool `json:"more,omitempty"`
	// Back says that the previous question comes next, as in a menu.
	Back bool `json:"-"`

	Key     string       `json:"-"`
	Seat    int          `json:"seat,omitempty"`   // from 1, when the answer is a player
	Role    rules.RoleID `json:"role,omitempty"`   // when it is a card
	Number  int          `json:"number,omitempty"` // when it is a number of players
	Primary bool         `json:"primary,omitempty"`
	Current bool         `json:"current,omitempty"` // a setting's value, or the card on record
}

// An Input is an answer in free text.
type Input struct {
	Label  phrase.Phrase `json:"label"`
	Value  string        `json:"value,omitempty"`
	More   bool          `json:"more,omitempty"`
	prefix string
}

// Answer returns the choice that typing the text makes.
func (in Input) Answer(text string) Choice {
	return Choice{Command: in.prefix + " " + game.Quote(text), More: in.More}
}

func (q *Question) offer(choices ...Choice) { q.Choices = append(q.Choices, choices...) }

func (q *Question) explain(details ...phrase.Phrase) { q.Detail = append(q.Detail, details...) }

// command spells a verb and what follows it.
func command(verb game.Verb, rest ...any) string {
	return strings.TrimSpace(fmt.Sprintln(append([]any{verb}, rest...)...))
}

// digit is the key of the nth thing, from 1.
func digit(n int) string {
	if n > 10 {
		return ""
	}
	return strconv.Itoa(n % 10)
}

// keyed numbers the choices that have no key of their own.
func (q Question) keyed() Question {
	if q.Input != nil || slices.ContainsFunc(q.Choices, func(c Choice) bool { return c.Key == "1" || c.Seat > 0 }) {
		return q
	}
	n := 0
	for i, c := range q.Choices {
		if c.Key == "" && !c.Primary {
			n++
			q.Choices[i].Key = digit(n)
		}
	}
	return q
}
