package host

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/words"
	"deceivers/rules"
)

// A Question is the one thing that the moderator is asked.
type Question struct {
	Text     string   `json:"text"`
	Detail   []string `json:"detail,omitempty"`
	Choices  []Choice `json:"choices,omitempty"`
	Selected int      `json:"selected"` // the choice to start on
	Input    *Input   `json:"input,omitempty"`
	Hint     string   `json:"-"` // how to answer by typing
}

// A Choice is one answer.
type Choice struct {
	Label   string `json:"label"`
	Command string `json:"command"`
	// More says that the command is not finished: give it to [Host.Ask], not to [Host.Do].
	More bool `json:"more,omitempty"`
	// Back says that the previous question comes next, as in a menu.
	Back bool `json:"back,omitempty"`

	Key     string       `json:"key,omitempty"`
	Seat    int          `json:"seat,omitempty"` // from 1, when the answer is a player
	Role    rules.RoleID `json:"role,omitempty"` // when it is a card
	Primary bool         `json:"primary,omitempty"`
	Current bool         `json:"current,omitempty"` // a setting's value, or the card on record
}

// An Input is an answer in free text. Its command is Prefix and then the text, quoted.
type Input struct {
	Label  string `json:"label"`
	Prefix string `json:"prefix"`
	Value  string `json:"value,omitempty"`
	More   bool   `json:"more,omitempty"`
}

// Answer returns the choice that typing the text makes.
func (in Input) Answer(text string) Choice {
	return Choice{Command: in.Prefix + " " + game.Quote(text), More: in.More}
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

func (h *Host) question() Question {
	switch {
	case h.welcome != "":
		return h.askWelcome()
	case h.nights != nil:
		return h.askNights()
	case h.game == nil:
		return h.askLobby()
	case h.guide > 0:
		return h.askGuide()
	}
	t := h.game.Table()
	if h.game.Secrets().SwapDue(t) && (h.nightPlaying() || t.Phase() == rules.Dawn) {
		return Question{Text: "Swap or none?", Hint: "swap NAME NAME, or swap none", Choices: []Choice{
			{Label: "Two cards were swapped", Command: "swap", Key: "s", More: true},
			{Label: "None", Command: "swap none", Key: "n"},
		}, Selected: 1}
	}
	switch t.Phase() {
	case rules.Night:
		return h.askNight()
	case rules.Over:
		return h.askEnding()
	default:
		return h.askMove()
	}
}

func (h *Host) askNight() Question {
	table, _ := h.table()
	name := fmt.Sprint("night ", table.Round)
	switch {
	case h.nightPlaying():
		return Question{}
	case h.nightBegun():
		return Question{Text: "This night was interrupted", Hint: "night (again), night fresh, or dawn", Choices: []Choice{
			{Label: "Start it again, without the card check", Command: "night again", Primary: true},
			{Label: "Start from the card check: nobody had acted", Command: "night fresh", Key: "f"},
			{Label: "Go straight to dawn", Command: "dawn", Key: "d"},
		}}
	}
	q := Question{Text: "Ready for " + name + "?", Hint: "night", Choices: []Choice{{Label: "Play " + name, Command: "night", Primary: true}}}
	if h.atStart() {
		q.Detail = setUp(table.Deck)
		q.Choices = append(q.Choices, Choice{Label: "New to the game? Guide us through it", Command: "guide 1", Key: "g"}, h.dealChoice())
	}
	return q
}

func (h *Host) dealChoice() Choice {
	if h.game.Secrets().Dealt() {
		return Choice{Label: "The deal is on record: enter it again", Command: "deal", Key: "e", More: true}
	}
	return Choice{Label: "I am not playing: enter the deal", Command: "deal", Key: "e", More: true}
}

func (h *Host) seatChoice(s rules.Seat, prefix string, more bool) Choice {
	n := int(s) + 1
	return Choice{Label: h.game.Table().Player(s).Name, Command: prefix + strconv.Itoa(n), Key: digit(n), Seat: n, More: more}
}

// askMove offers the moves that the rules list.
func (h *Host) askMove() Question {
	t := h.game.Table()
	if t.Phase() == rules.Banishment || t.Phase() == rules.Victim {
		return h.askCard("reveal", t.Awaited())
	}
	q := Question{Text: status(t), Hint: map[rules.Phase]string{
		rules.Dawn:     "murder NAME, or murder none",
		rules.Day:      "banish NAME, skip, split, or vote with counts or fingers",
		rules.LastPick: "take NAME",
	}[t.Phase()]}
	for _, move := range t.Moves() {
		var c Choice
		switch m := move.(type) {
		case rules.Murder:
			if c = (Choice{Label: "Nobody", Command: "murder none", Key: "n"}); m.Seat != rules.Nobody {
				c = h.seatChoice(m.Seat, "murder ", false)
			}
		case rules.Banish:
			c = h.seatChoice(m.Seat, "banish ", false)
		case rules.Take:
			c = h.seatChoice(m.Seat, "take ", false)
		case rules.Skip:
			c = Choice{Label: "Skip", Command: "skip", Key: "s"}
		case rules.Split:
			c = Choice{Label: "Tie", Command: "split", Key: "t"}
		}
		q.Choices = append(q.Choices, c)
	}
	if t.Phase() == rules.Day && len(t.Living()) > 0 {
		q.Choices = append(q.Choices, Choice{Label: "Count fingers", Command: "vote", Key: "f", More: true})
	}
	return q
}

// askCard starts on the card on record, for the moderator to confirm against the real one.
func (h *Host) askCard(verb string, s rules.Seat) Question {
	t := h.game.Table()
	name := t.Player(s).Name
	q := Question{Text: "What is " + name + "'s card?", Hint: verb + " " + game.Quote(name) + " CARD"}
	for i, stack := range t.Deck() {
		if !slices.Contains(t.Cards(), stack.ID) {
			continue
		}
		recorded := h.game.Secrets().Card(s) == stack.ID
		if recorded {
			q.Selected = len(q.Choices)
		}
		command := fmt.Sprintf("%s %d %s", verb, s+1, stack.ID)
		q.Choices = append(q.Choices, Choice{Label: stack.Name, Command: command, Key: digit(i + 1), Role: stack.ID, Current: recorded})
	}
	if h.game.Secrets().Dealt() {
		q.Detail = []string{"Wait for the real card, then confirm it or choose another."}
	}
	if len(q.Choices) < len(t.Deck()) {
		q.Detail = append(q.Detail, "If it is a card already shown, undo the wrong entry, or deal again.")
	}
	return q
}

func (h *Host) askEnding() Question {
	view := h.game.Moderator()
	q := Question{Text: game.Victory(*view.Winner), Hint: "rematch, or reveal NAME CARD for the remaining cards"}
	q.Detail = []string{"Enter the remaining cards to name the winners."}
	if names := view.WinnerNames(); names != "" {
		q.Detail = []string{"Winners: " + names + "."}
	}
	q.Detail = append(q.Detail, view.Recap...)
	q.Choices = []Choice{{Label: "Rematch", Command: "rematch", Key: "r", Primary: true}}
	for _, s := range h.game.Table().FaceDown() {
		c := h.seatChoice(s, "reveal ", true)
		c.Label += "'s card"
		q.Choices = append(q.Choices, c)
	}
	q.Choices = append(q.Choices, Choice{Label: "Back to the lobby", Command: "lobby", Key: "l"})
	return q
}

func (h *Host) controls() []Choice {
	var controls []Choice
	add := func(key, label, command string) {
		controls = append(controls, Choice{Key: key, Label: label, Command: command})
	}
	if _, paused := h.player.Position(); h.show != nil && paused {
		add("space", "Continue", "continue")
	} else if h.nightPlaying() || h.show != nil && h.guide > 0 {
		add("space", "Pause", "pause")
	}
	if h.nightPlaying() {
		add("a", "Start again", "night again")
		add("d", "Go to dawn", "dawn")
		if h.game != nil && h.game.Undoable() == "swap" {
			add("u", "Undo", "undo")
		}
		return controls
	}
	if h.phase() == rules.Day {
		add("c", "Count to 3", "count")
		switch t := h.game.Timer(); {
		case t == game.Timer{}:
			limit := words.Time(cmp.Or(h.stage.Settings.Time(settings.Timer), usualTimer))
			add("p", "Timer "+limit, "timer "+limit)
		case t.Paused > 0:
			add("p", "Run timer", "timer continue")
		case t.Left() > 0:
			add("p", "Pause timer", "timer pause")
		}
		if h.game.Timer() != (game.Timer{}) {
			add("a", "+1min", "timer +1min")
		}
	}
	if h.game != nil && h.game.Undoable() != "" || h.nights != nil && h.nights.before != nil {
		add("u", "Undo", "undo")
	}
	if h.game != nil && h.game.Redoable() != "" {
		add("y", "Redo", "redo")
	}
	if h.inLobby() != nil {
		controls = append(controls, Choice{Key: "m", Label: "More", Command: "more", More: true})
	}
	return controls
}
