package host

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/words"
	"deceivers/rules"
)

// Ask returns the next question about a command that a choice left unfinished.
// It changes nothing, so going back is only asking about the shorter command.
func (h *Host) Ask(partial string) (Question, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	q, err := h.ask(partial)
	return q.keyed(), err
}

func (h *Host) ask(partial string) (Question, error) {
	switch verb, rest := cut(partial); verb {
	case "set":
		return h.askSet(rest), nil
	case "sound":
		return h.askSound(), nil
	case "more":
		return h.askMore(), nil
	case "nights":
		return h.askPlayers(), nil
	case "new":
		return h.askNames(rest)
	default:
		given, err := game.Split(rest)
		if err != nil || h.game == nil {
			return Question{}, ErrStale
		}
		return h.askEntry(verb, partial, given)
	}
}

func (h *Host) askEntry(verb, partial string, given []game.Word) (Question, error) {
	t := h.game.Table()
	first := rules.Nobody
	if len(given) > 0 {
		var err error
		if first, err = t.Find(given[0].Text); err != nil {
			return Question{}, err
		}
	}
	who := func(text string, seats []rules.Seat, more bool) (Question, error) {
		q := Question{Text: text}
		for _, s := range seats {
			if s != first {
				q.Choices = append(q.Choices, h.seatChoice(s, partial+" ", more))
			}
		}
		return q, nil
	}
	var everyone []rules.Seat
	for s := range t.Players() {
		everyone = append(everyone, rules.Seat(s))
	}
	switch named := first != rules.Nobody; {
	case verb == "vote" && len(given)/2 < len(t.Living()):
		return h.askFinger(partial, len(given)/2), nil
	case verb == "deal" && len(given)/2 < len(everyone):
		return h.askDeal(partial, given), nil
	case verb == "swap" && named:
		return who("And whose?", t.Living(), false)
	case verb == "swap":
		return who("Whose card was swapped?", t.Living(), true)
	case (verb == "leave" || verb == "reveal") && named:
		return h.askCard(verb, first), nil
	case verb == "leave":
		return who("Who is going home?", h.leavers(), true)
	case verb == "rename" && named:
		name := t.Player(first).Name
		return Question{Text: "What should " + name + " be called?", Input: &Input{Label: "Name", Prefix: partial, Value: name}}, nil
	case verb == "rename":
		return who("Whose name is wrong?", everyone, true)
	}
	return Question{}, ErrStale
}

func (h *Host) askFinger(partial string, voted int) Question {
	t := h.game.Table()
	living := t.Living()
	prefix, more := fmt.Sprintf("%s %d>", partial, living[voted]+1), voted+1 < len(living)
	q := Question{Text: fmt.Sprintf("Where does %s point? (%d of %d)", t.Player(living[voted]).Name, voted+1, len(living))}
	for _, s := range living {
		q.Choices = append(q.Choices, h.seatChoice(s, prefix, more))
	}
	q.Choices = append(q.Choices, Choice{Label: "Upward: skip", Command: prefix + "skip", Key: "s", More: more})
	return q
}

func (h *Host) askDeal(partial string, given []game.Word) Question {
	t := h.game.Table()
	var dealt []rules.RoleID
	for i := 1; i < len(given); i += 2 {
		dealt = append(dealt, rules.RoleID(given[i].Text))
	}
	seat, players := len(dealt), len(t.Players())
	left, _ := t.Deck().Without(dealt...) // a wrong deal leaves no choices
	q := Question{
		Text:   fmt.Sprintf("What was %s dealt? (%d of %d)", t.Player(rules.Seat(seat)).Name, seat+1, players),
		Detail: []string{"Look at the card yourself, and keep the screen turned away."},
	}
	for i, stack := range t.Deck() {
		if left.Copies(stack.ID) > 0 {
			command := fmt.Sprintf("%s %d=%s", partial, seat+1, stack.ID)
			q.Choices = append(q.Choices, Choice{Label: stack.Name, Command: command, Key: digit(i + 1), Role: stack.ID, More: seat+1 < players})
		}
	}
	return q
}

// leavers lists those whom the rules would let go home.
func (h *Host) leavers() []rules.Seat {
	t := h.game.Table()
	return slices.DeleteFunc(t.FaceDown(), func(s rules.Seat) bool {
		_, err := t.Apply(rules.Leave{Seat: s, Card: t.Cards()[0]})
		return err != nil || t.Phase() == rules.Over
	})
}

func (h *Host) askMore() Question {
	q := Question{Text: "More"}
	if h.game != nil {
		q.Choices = []Choice{{Label: "Correct a name", Command: "rename", More: true}}
		if len(h.leavers()) > 0 {
			q.Choices = append(q.Choices, Choice{Label: "A player goes home", Command: "leave", More: true})
		}
		if last := h.game.Undoable(); last != "" {
			q.Detail = []string{"Last entry: " + last}
		}
		if h.game.Timer() != (game.Timer{}) {
			q.Choices = append(q.Choices, Choice{Label: "Stop the timer", Command: "timer off"})
		}
	}
	q.Choices = append(q.Choices,
		Choice{Label: "Settings", Command: "set", More: true},
		Choice{Label: "Deal again (a rematch, or after a misdeal)", Command: "rematch"},
		Choice{Label: "Back to the lobby", Command: "lobby"})
	return q
}

func (h *Host) askLobby() Question {
	q := Question{Text: "Good evening", Hint: "new Ann Bob Cat Dan, nights 6, or resume 1"}
	for i, m := range h.resumes {
		label := fmt.Sprintf("Resume round %d of %s: %s", m.Round, m.At.Local().Format("Mon 2 Jan 15:04"), m.PlayerNames())
		q.Choices = append(q.Choices, Choice{Label: label, Command: fmt.Sprint("resume ", i+1), Primary: i == 0})
	}
	deck := printedDeck
	if custom, err := h.deck(0); err == nil {
		deck = fmt.Sprintf("our own, for %d players", custom.Players())
	}
	q.Choices = append(q.Choices,
		Choice{Label: "New game", Command: "new", Key: "n", More: true, Primary: h.resumes == nil},
		Choice{Label: "Just play the night", Command: "nights", Key: "j", More: true},
		Choice{Label: "Deck: " + deck, Command: "set deck", Key: "d", More: true},
		Choice{Label: "Narrator, pace and other settings", Command: "set", Key: "s", More: true})
	return q
}

func (h *Host) askPlayers() Question {
	q := Question{Text: "How many are playing?"}
	for n := rules.FewestPlayers; n <= rules.MostPlayers; n++ {
		if _, err := h.deck(n); err == nil {
			q.Choices = append(q.Choices, Choice{Label: strconv.Itoa(n) + " players", Command: fmt.Sprint("nights ", n), Key: digit(n)})
		}
	}
	return q
}

func (h *Host) askNames(typed string) (Question, error) {
	names, err := splitNames(typed)
	if err == nil {
		names, err = rules.TidyNames(names)
	}
	if err != nil {
		return Question{}, err
	}
	fewest, most := rules.FewestPrinted, rules.MostPrinted
	if custom, err := h.deck(0); err == nil {
		fewest, most = custom.Players(), custom.Players()
	}
	if len(names) > most {
		return Question{}, fmt.Errorf("that makes %d players, and this deck is for at most %d", len(names), most)
	}
	command := strings.TrimSpace("new " + typed)
	q := Question{Text: "Who is playing?", Detail: []string{"Go round the table: one name at a time, or several with commas."}}
	if len(names) > 0 {
		q.Detail = []string{words.List(names, "and") + "."}
	}
	if len(names) < most {
		q.Input = &Input{Label: fmt.Sprint("Player ", len(names)+1), Prefix: command, More: true}
	}
	if len(names) >= fewest {
		q.Choices = []Choice{{Label: fmt.Sprintf("Begin with %d players", len(names)), Command: command, Primary: true}}
	} else if len(names) > 0 {
		q.Detail = append(q.Detail, fmt.Sprintf("At least %d more.", fewest-len(names)))
	}
	return q, nil
}
