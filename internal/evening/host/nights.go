package host

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"deceivers/rules"
)

// nights is a table that wants only its nights narrated. It has no names, and is not saved.
type nights struct {
	rules.Public
	seed   uint64
	begun  bool
	before *nights // for undo
}

func (h *Host) startNights(typed string) error {
	if err := h.inLobby(); err != nil {
		return err
	}
	players, err := strconv.Atoi(typed)
	if err != nil {
		return fmt.Errorf("%q is not a number of players", typed)
	}
	deck, err := h.deck(players)
	if err != nil {
		return err
	}
	h.hush()
	h.nights = &nights{Public: rules.Public{Deck: deck, Round: 1, Phase: rules.Night}, seed: h.newSeed()}
	return nil
}

func (n *nights) remember() { n.before = new(*n) }

func (n *nights) next() {
	n.remember()
	n.Round, n.begun = n.Round+1, false
}

// showing returns the table with one more card face up.
func (n *nights) showing(card rules.RoleID) (rules.Public, error) {
	return rules.BeforeNight(n.Deck, n.Round, append(slices.Clone(n.Shown), card))
}

func (h *Host) tickOff(typed string) error {
	n := h.nights
	if n == nil {
		return errors.New("cards are ticked off only when just the nights are played: in a game, enter reveal")
	}
	role, err := n.Deck.Roles().Find(typed)
	if err != nil {
		return err
	}
	table, err := n.showing(role.ID)
	if err != nil {
		return err
	}
	n.remember()
	n.Public = table
	return nil
}

// do takes the game's commands that make sense without a game.
func (n *nights) do(h *Host, verb string) error {
	switch {
	case verb == "rematch":
		n.remember()
		n.Round, n.Shown, n.begun, n.seed = 1, nil, false, n.seed+1
	case verb == "undo" && n.before != nil:
		*n = *n.before
	case verb == "undo":
		return errors.New("there is nothing to undo")
	default:
		return fmt.Errorf("%s needs a game with names: only the nights are being played", verb)
	}
	h.hush()
	return nil
}

func (h *Host) askNights() Question {
	n := h.nights
	q := h.askNight()
	if n.Round == 1 && !n.begun {
		q.Detail = setUp(n.Deck)
	} else if !n.begun {
		q.Detail = []string{"Tick off each card that was shown today, so that its role is no longer called."}
	}
	if h.nightPlaying() {
		return q
	}
	for _, stack := range n.Unseen() {
		if _, err := n.showing(stack.ID); err == nil && n.Round > 1 {
			q.Choices = append(q.Choices, Choice{Label: stack.Name + " was shown", Command: "shown " + string(stack.ID), Role: stack.ID})
		}
	}
	if n.Round > 1 {
		q.Choices = append(q.Choices, Choice{Label: "New game", Command: "rematch", Key: "r"})
	}
	return q
}
