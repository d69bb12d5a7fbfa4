package game

import (
	"errors"
	"fmt"
	"time"

	"deceivers/rules"
)

// A state is the game after one entry.
type state struct {
	entry   entry
	at      time.Time
	table   rules.Table
	secrets rules.Secrets
	match   int // which deal of this journal, from 0; an undone rematch's number is not used again
}

// A history is every state so far, and those that were undone.
type history struct {
	states  []state
	now     int
	matches int

	seq, secretSeq int
}

// An Outcome is what an entry did.
type Outcome struct {
	Verb    string
	Text    string     // the command, spelled in full
	Move    rules.Move // a vote is given as its result; nil for secrets, undo, redo and rematch
	Before  rules.Table
	Secret  bool   // nothing public changed
	Warning string // for the moderator alone
}

func (h *history) state() state { return h.states[h.now] }

// plan works a command out without changing anything; commit then makes it so.
func (h *history) plan(command string, at time.Time) (out Outcome, commit func(), err error) {
	before := h.state()
	e, err := parse(before.table, command)
	if err != nil {
		return out, nil, err
	}
	out = Outcome{Verb: e.verb, Text: e.text, Move: result(e.move), Before: before.table, Secret: e.secret()}
	var step func()
	switch e.verb {
	case "undo":
		if h.now == 0 {
			return out, nil, errors.New("there is nothing to undo")
		}
		out.Secret, step = before.entry.secret(), func() { h.now-- }
	case "redo":
		if h.now+1 == len(h.states) {
			return out, nil, errors.New("there is nothing to redo")
		}
		out.Secret, step = h.states[h.now+1].entry.secret(), func() { h.now++ }
	default:
		next, err := h.after(e, at)
		if err != nil {
			return out, nil, err
		}
		out.Warning = contradiction(before, e.move)
		step = func() {
			h.now++
			h.states, h.matches = append(h.states[:h.now], next), max(h.matches, next.match)
		}
	}
	return out, func() {
		step()
		if h.secretSeq++; !out.Secret {
			h.seq++
		}
	}, nil
}

func (h *history) after(e entry, at time.Time) (s state, err error) {
	s = h.state()
	s.entry, s.at = e, at
	switch {
	case e.move != nil:
		s.table, err = s.table.Apply(e.move)
		s.secrets = s.secrets.Correct(s.table)
	case e.deal != nil:
		s.secrets, err = rules.Deal(s.table, e.deal)
	case e.swap != nil:
		s.secrets, err = s.secrets.Swap(s.table, e.swap[0], e.swap[1])
	default:
		s.table, s.secrets, s.match = s.table.Rematch(), rules.Secrets{}, h.matches+1
	}
	return s, err
}

func result(m rules.Move) rules.Move {
	switch vote := m.(type) {
	case rules.Counts:
		return vote.Result()
	case rules.Fingers:
		return vote.Counts().Result()
	}
	return m
}

// contradiction warns of a real card that is not the one on record.
func contradiction(s state, m rules.Move) string {
	var shown rules.Reveal
	switch m := m.(type) {
	case rules.Reveal:
		shown = m
	case rules.Leave:
		shown = rules.Reveal(m)
	}
	recorded := s.secrets.Card(shown.Seat)
	if shown.Card == "" || recorded == "" || recorded == shown.Card {
		return ""
	}
	deck := s.table.Deck()
	return fmt.Sprintf("the record had %s as the %s, but the real card wins: %s",
		s.table.Player(shown.Seat).Name, deck.Role(recorded).Name, deck.Role(shown.Card).Name)
}
