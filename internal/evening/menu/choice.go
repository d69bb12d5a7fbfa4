package menu

import (
	"fmt"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/screen"
	"deceivers/rules"
)

// A Choice is one answer: perhaps a command for the host, and then a way through the menus.
type Choice struct {
	screen.Choice
	Sign string     `json:"sign,omitempty"` // shown in the label's place
	Kind ChoiceKind `json:"kind,omitempty"`

	Does    host.Command `json:"-"`
	Command string       `json:"-"` // what the line mode offers for that, or for the question that it leads to
	Way     Way          `json:"-"`
	Step    Step         `json:"-"` // that the Way leads to, if it needs one

	answer func(typed string) Choice // of the button of a form: what typing something comes to
	mend   func(refusal error) Step  // offers a way round the host's refusal, or is nil

	Key     string       `json:"-"`
	Seat    int          `json:"seat,omitempty"`   // from 1, when the answer is a player
	Role    rules.RoleID `json:"role,omitempty"`   // when it is a card
	Number  int          `json:"number,omitempty"` // when it is a number of players
	Picture *Picture     `json:"picture,omitempty"`
	Small   bool         `json:"small,omitempty"` // one of many alike
}

// A ChoiceKind marks a choice that a screen has more to do about than to send it.
type ChoiceKind string

// The kinds.
const (
	PlaysNight ChoiceKind = "night"
	Pauses     ChoiceKind = "pause"
	Continues  ChoiceKind = "continue"
	Resumes    ChoiceKind = "resume" // a saved game
	CallsVote  ChoiceKind = "vote"
	Teaches    ChoiceKind = "teach"   // the game
	Recounts   ChoiceKind = "recount" // the heads
	ChecksBox  ChoiceKind = "box"     // it goes with the [Parts.Glance]
	Aside      ChoiceKind = "aside"   // it is seldom wanted
)

// A Picture is of a narrator or a place. A screen may have none by that name.
type Picture struct {
	Of   host.Sample `json:"of"`
	Name string      `json:"name"`
}

// A Way is where a choice leads, once its command has been carried out.
type Way int

// The ways.
const (
	Close   Way = iota // to the question that the evening waits on
	Stay               // to the same question
	Edit               // to the same question, with the Step in place of its own
	Forward            // to the Step
	Jump               // to the Step, with no other to go back to
	Back               // to the question before
	Abandon            // to the one before that
)

// WayRound returns the question to ask in place of showing the host's refusal, or nil.
func (c Choice) WayRound(refusal error) Step {
	if c.mend == nil {
		return nil
	}
	return c.mend(refusal)
}

// button is a choice that does nothing yet.
func button(id string, label phrase.Phrase) Choice {
	return Choice{Choice: screen.Choice{ID: id, Label: label}}
}

// do is a choice that gives the host a command.
func do(label phrase.Phrase, command host.Command) Choice {
	return button(command.String(), label).doing(command)
}

// enter is a choice that puts an entry in the game.
func enter(label phrase.Phrase, e game.Entry) Choice {
	return do(label, host.Enter(e))
}

func (c Choice) doing(command host.Command) Choice {
	c.Does = command
	return c.typedAs(command.String())
}

func (c Choice) typedAs(text string) Choice {
	c.Command = text
	return c
}

// open is a choice that leads to another question.
func open(id string, label phrase.Phrase, step Step) Choice {
	return button(id, label).leading(Forward, step)
}

// edit is a choice that changes what is being entered.
func edit(id string, label phrase.Phrase, step Step) Choice {
	return button(id, label).leading(Edit, step)
}

func goBack(label phrase.Phrase) Choice { return button("back", label).then(Back) }

func (c Choice) named(id string) Choice {
	c.ID = id
	return c
}

func (c Choice) key(key string) Choice {
	c.Key = key
	return c
}

func (c Choice) sign(sign string) Choice {
	c.Sign = sign
	return c
}

func (c Choice) kind(kind ChoiceKind) Choice {
	c.Kind = kind
	return c
}

func (c Choice) then(way Way) Choice {
	c.Way = way
	return c
}

func (c Choice) leading(way Way, to Step) Choice {
	c.Way = way
	c.Step = to
	return c
}

func (c Choice) thenAsk(step Step) Choice { return c.leading(Jump, step) }

func (c Choice) primary() Choice {
	c.Primary = true
	return c
}

func (c Choice) current(is bool) Choice {
	c.Current = is
	return c
}

func (c Choice) onlyIf(possible bool) Choice {
	c.Disabled = !possible
	return c
}

// forSeat makes the choice a player, who is its label.
func (c Choice) forSeat(t rules.Table, seat rules.Seat) Choice {
	c.Label = verbatim(t.Player(seat).Name)
	c.Seat = int(seat) + 1
	c.Key = digit(c.Seat)
	return c
}

// forCard makes the choice a card.
func (c Choice) forCard(card rules.RoleID) Choice {
	c.Role = card
	return c
}

// enterForSeat is a player for an entry to be about.
func enterForSeat(t rules.Table, seat rules.Seat, e game.Entry) Choice {
	return enter(phrase.Phrase{}, e).forSeat(t, seat)
}

// openForSeat is a player for the next question to be about.
func openForSeat(t rules.Table, id string, seat rules.Seat, step Step) Choice {
	return open(fmt.Sprint(id, " ", seat+1), phrase.Phrase{}, step).forSeat(t, seat)
}
