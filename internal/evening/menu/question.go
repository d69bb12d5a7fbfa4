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
	stock    = phrase.Stock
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
	VictimsCard ID = "victims-card"
	Ending      ID = "ending"
)

// The questions about unfinished commands.
const (
	More         ID = "more"
	Settings     ID = "settings"
	Setting      ID = "setting"
	Sheet        ID = "sheet"
	RolesTurn    ID = "roles-turn"
	SharedSheet  ID = "shared-sheet"
	OthersSheet  ID = "others-sheet"
	SureOfSheet  ID = "sure-of-sheet"
	Options      ID = "options"
	Outlet       ID = "outlet"
	Deck         ID = "deck"
	Players      ID = "players"
	Roster       ID = "roster"
	PastGames    ID = "past-games"
	PastEvening  ID = "past-evening"
	SureToDelete ID = "sure-to-delete"
	LookUp       ID = "look-up"
	Spared       ID = "spared"
	Noted        ID = "noted"
	NoteText     ID = "note-text"
	Finger       ID = "finger"
	WrongFinger  ID = "wrong-finger"
	Counted      ID = "counted"
	Dealt        ID = "dealt"
	Swapped      ID = "swapped"
	Leaver       ID = "leaver"
	Misnamed     ID = "misnamed"
	NewName      ID = "new-name"
)

// A Question is the one thing that the moderator is asked. Its parts are shown in this order.
type Question struct {
	ID     ID              `json:"id"`
	Lead   []phrase.Phrase `json:"lead,omitempty"` // what has just happened
	Text   phrase.Phrase   `json:"text"`
	Detail []phrase.Phrase `json:"detail,omitempty"`
	Prompt phrase.Phrase   `json:"prompt,omitzero"` // what the seats answer, when that is not Text
	Marks  []Mark          `json:"marks,omitempty"` // by seat
	Rows   []Row           `json:"rows,omitempty"`
	Input  *Input          `json:"input,omitempty"`

	Choices  []Choice      `json:"choices,omitempty"`
	Selected int           `json:"-"` // the choice to start on
	Hint     phrase.Phrase `json:"-"` // how to answer by typing

	Whose     rules.RoleID    `json:"-"`               // turn it is about, where the same is asked of several
	Share     string          `json:"share,omitempty"` // a character sheet to copy
	Standings []game.Standing `json:"standings,omitempty"`
	Story     []phrase.Phrase `json:"story,omitempty"` // to read at leisure
}

// NoChoice is Selected where a key that is pressed once too often must do nothing.
const NoChoice = -1

// A Mark is a seat's part in a vote that is being counted.
type Mark struct {
	Votes  int           `json:"votes"`
	Points phrase.Phrase `json:"points"`
}

// A Choice is one answer. Without a command it only keeps its place, so that the others do not move.
type Choice struct {
	Label   phrase.Phrase `json:"label"`
	Sign    string        `json:"sign,omitempty"` // shown in the label's place
	Command string        `json:"command"`
	// Name tells the same button from one frame to the next, where its command changes.
	Name string `json:"name,omitempty"`

	// More says that the command is not finished: give it to [Ask], not to the host.
	More bool `json:"-"`
	// Back says that the previous question comes next, and Stay that this one does.
	Back bool `json:"-"`
	Stay bool `json:"-"`
	// Then is an unfinished command to ask about next.
	Then string `json:"-"`

	Key     string       `json:"-"`
	Seat    int          `json:"seat,omitempty"`   // from 1, when the answer is a player
	Role    rules.RoleID `json:"role,omitempty"`   // when it is a card
	Number  int          `json:"number,omitempty"` // when it is a number of players
	Small   bool         `json:"small,omitempty"`  // one of many alike
	Primary bool         `json:"primary,omitempty"`
	Current bool         `json:"current,omitempty"` // a setting's value, or the card on record
}

// An Input is an answer in free text.
type Input struct {
	Label  phrase.Phrase `json:"label"`
	Value  string        `json:"value,omitempty"`
	Action phrase.Phrase `json:"action"` // on its button
	// More says that it makes an unfinished command, and Stay that this question is then asked again.
	More bool `json:"-"`
	Stay bool `json:"-"`

	finish func(text string) string
}

// ending returns an input whose text is a command's last word.
func ending(partial string, label phrase.Phrase, value string) *Input {
	return &Input{
		Label:  label,
		Value:  value,
		Action: say("Save"),
		finish: func(text string) string { return partial + " " + game.Quote(text) },
	}
}

// Answer returns the choice that typing the text makes.
func (in Input) Answer(text string) Choice {
	return Choice{Command: in.finish(text), More: in.More, Stay: in.Stay}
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
