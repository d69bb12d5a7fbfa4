// Package menu has every question that the moderator is asked, as functions of a [host.Snapshot].
// They change nothing, though some read what narrators or saved games there are.
//
// [Now] is what the evening waits on. Any other question is that of a [Step]: a value with
// all that has been entered on the way to it. So every front end shares every flow.
package menu

import (
	"slices"
	"strconv"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/record"
	"deceivers/internal/evening/show"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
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
	NewTurns    ID = "new-turns"
	Ready       ID = "ready"
	Interrupted ID = "interrupted"
	LastCount   ID = "last-count"
	AnySwap     ID = "any-swap"
	Skull       ID = "skull"
	Sides       ID = "sides"
	Discussion  ID = "discussion"
	Verdict     ID = "verdict"
	LastPick    ID = "last-pick"
	Card        ID = "card"
	VictimsCard ID = "victims-card"
	Cheer       ID = "cheer"
	WhoHad      ID = "who-had"
	Retelling   ID = "retelling"
	Ending      ID = "ending" // its paperwork
	GoodNight   ID = "good-night"
)

// The questions of the Steps.
const (
	More          ID = "more"
	Settings      ID = "settings"
	Setting       ID = "setting"
	Sheet         ID = "sheet"
	RolesTurn     ID = "roles-turn"
	SharedSheet   ID = "shared-sheet"
	OthersSheet   ID = "others-sheet"
	SureOfSheet   ID = "sure-of-sheet"
	Options       ID = "options"
	Outlet        ID = "outlet"
	Deck          ID = "deck"
	Players       ID = "players"
	Roster        ID = "roster"
	PastGames     ID = "past-games"
	PastEvening   ID = "past-evening"
	Bin           ID = "bin"
	SureToEmpty   ID = "sure-to-empty"
	SureToDeal    ID = "sure-to-deal"
	SureOfDawn    ID = "sure-of-dawn"
	SureOfAgain   ID = "sure-of-again"
	SureOfPerson  ID = "sure-of-person"
	KeepScore     ID = "keep-score"
	KeepChanges   ID = "keep-changes"
	LookUp        ID = "look-up"
	Spared        ID = "spared"
	Noted         ID = "noted"
	NoteText      ID = "note-text"
	WhoHadEarlier ID = "who-had-earlier"
	Claim         ID = "claim"
	WhichPile     ID = "pile"
	Fingers       ID = "fingers"
	Counted       ID = "counted"
	Dealt         ID = "dealt"
	Swapped       ID = "swapped"
	Leaver        ID = "leaver"
	Misnamed      ID = "misnamed"
	NewName       ID = "new-name"
	Names         ID = "names"
	OneName       ID = "one-name"
	Advanced      ID = "advanced"
	TouchCues     ID = "touch-cues"
	TickOff       ID = "tick-off"
	HeadCount     ID = "head-count"
	BrokenLines   ID = "broken-lines"
	HowShown      ID = "how-shown"
	LargeTable    ID = "large-table"
	NewTitle      ID = "new-title"
	Regulars      ID = "regulars"
	OneRegular    ID = "regular"
	WhoElse       ID = "who-else"
)

// A Question is the one thing that the moderator is asked.
type Question screen.Question[ID, Choice, Parts]

// A Notice is the host's, as a question shows it.
type Notice = screen.Notice[Choice]

// Parts are what only the game's questions have.
type Parts struct {
	Prompt phrase.Phrase `json:"prompt,omitzero"` // what the seats or the Glance answer, when that is not Text
	Marks  []Mark        `json:"marks,omitempty"` // by seat
	OnBack Step          `json:"-"`               // is asked first, where going back would lose work

	// Recordable is the player whose name a screen with a microphone may record.
	Recordable string `json:"recordable,omitempty"`

	Whose     rules.RoleID    `json:"-"`               // turn it is about, where the same is asked of several
	Share     string          `json:"share,omitempty"` // a character sheet to copy
	Standings []game.Standing `json:"standings,omitempty"`
	Story     []phrase.Phrase `json:"story,omitempty"` // to read at leisure
	Awards    []phrase.Phrase `json:"awards,omitempty"`
	Champion  phrase.Phrase   `json:"champion,omitzero"`

	Deal    *Deal           `json:"deal,omitempty"`
	Glance  []TurnLine      `json:"glance,omitempty"`  // the night's turns, to compare with the box
	Signals []show.Signal   `json:"signals,omitempty"` // the cues by touch, to learn
	Regular *record.Regular `json:"regular,omitempty"`
	Result  *Result         `json:"result,omitempty"` // to pass on
	Files   []File          `json:"files,omitempty"`
	Link    *Link           `json:"link,omitempty"`
}

// Lines spells out the parts that a page would lay out or picture, but for the standings and the story.
func (p Parts) Lines() []phrase.Phrase {
	lines := slices.Concat(p.Deal.Lines(), p.Awards)
	if !p.Champion.IsZero() {
		lines = append(lines, p.Champion)
	}
	for _, turn := range p.Glance {
		lines = append(lines, turn.Phrase())
	}
	for _, signal := range p.Signals {
		lines = append(lines, signal.Phrase())
	}
	if p.Regular != nil {
		lines = append(lines, p.Regular.Lines()...)
	}
	if p.Result != nil {
		lines = append(lines, p.Result.Text)
	}
	for _, file := range p.Files {
		lines = append(lines, say("%s: %s", file.Label, file.Command+" > "+file.Name))
	}
	return lines
}

// ToCopy is the text that is there to be passed on, or "".
func (p Parts) ToCopy() string {
	switch {
	case p.Link != nil:
		return p.Link.URL
	case p.Result != nil:
		return p.Result.Text.String()
	default:
		return ""
	}
}

// NoChoice is Selected where a key that is pressed once too often must do nothing.
const NoChoice = -1

// A Mark is a seat's part in a vote that is being counted.
type Mark struct {
	Votes  int           `json:"votes"`
	Points phrase.Phrase `json:"points"`
}

// Offered lists every choice of the question that can be made, those in its rows included.
func (q Question) Offered() []Choice {
	var all []Choice
	for _, row := range q.Rows {
		all = append(all, row.Actions...)
	}
	all = append(all, q.Choices...)
	return slices.DeleteFunc(all, func(c Choice) bool { return c.Disabled })
}

func (q *Question) offer(choices ...Choice) { q.Choices = append(q.Choices, choices...) }

func (q *Question) explain(details ...phrase.Phrase) { q.Detail = append(q.Detail, details...) }

// confirmation asks before something that is not easily taken back.
func confirmation(id ID, text phrase.Phrase, yes Choice) Question {
	q := Question{ID: id, Text: text, Selected: NoChoice}
	q.offer(yes.key("y"), goBack(say("No")).key("n"))
	return q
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
	usesDigits := func(c Choice) bool { return c.Key == "1" || c.Seat > 0 }
	if q.Input() != nil || slices.ContainsFunc(q.Choices, usesDigits) {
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
