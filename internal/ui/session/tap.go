package session

import (
	"slices"
	"strings"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/show"
)

// A Tap is one thing that a moderator did.
type Tap struct {
	Stamp   Stamp  `json:"stamp"`
	Command string `json:"command"` // of a choice or a control
	Text    string `json:"text"`    // in the question's input, which goes in before a primary choice
	Back    bool   `json:"back"`
	Peek    bool   `json:"peek"` // shows or hides the secrets

	Sheet string `json:"sheet"` // from a link that was opened; it is only offered

	// Trail brings back the menus that a page had open at Place, before it or the program was restarted.
	Trail []string `json:"trail"`
	Place string   `json:"place"`
}

// Tap acts on what the moderator did. If that was chosen from a frame that has
// since changed, it does nothing and returns [host.ErrStale].
func (s *Session) Tap(t Tap) error {
	chosen, err := s.navigate(t)
	if err != nil || chosen == nil {
		return err
	}
	if _, err := s.group.Host.DoIf(
		chosen.Command,
		func(now host.Snapshot) bool { return now.Turn == t.Stamp.Turn },
	); err != nil {
		return err
	}
	now := s.group.Host.Snapshot()
	if verb, _ := game.Cut(
		chosen.Command,
	); verb == host.Dusk &&
		now.Track != nil { // even if the page closes at once, the night waits for it
		s.group.Host.Follow(show.Report{Track: now.Track.ID, State: show.Playing})
	}
	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	s.moves++
	switch {
	case chosen.Then != "" && s.walk(now, []string{chosen.Then}) == nil:
	case chosen.Stay:
		s.stays++
	case !chosen.Back || s.walk(now, s.previous()) != nil:
		s.trail = nil
	}
	return nil
}

func (s *Session) previous() []string { return s.trail[:max(len(s.trail)-1, 0)] }

// navigate does all that needs no host, and otherwise returns the choice to carry out.
func (s *Session) navigate(t Tap) (*menu.Choice, error) {
	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	now := s.group.Host.Snapshot()
	f := s.frame(now)
	if t.Stamp.Run != s.group.run || t.Stamp.Moves != s.moves {
		return nil, host.ErrStale
	}
	switch {
	case t.Peek:
		s.peeked = !s.peeked
		return nil, nil
	case t.Back:
		return nil, s.move(now, s.previous(), false)
	case t.Sheet != "":
		return nil, s.move(now, []string{menu.Offering(t.Sheet)}, false)
	case t.Trail != nil && t.Place == s.place.String():
		return nil, s.move(now, t.Trail, false)
	case t.Trail != nil:
		return nil, nil // the table has moved on
	}
	chosen, offered := f.choice(t)
	if !offered {
		return nil, host.ErrStale
	}
	if in := f.Question.Input; in != nil && in.Stay && chosen.Primary && strings.TrimSpace(t.Text) != "" {
		if err := s.follow(now, in.Answer(t.Text)); err != nil {
			return nil, err
		}
		i := slices.IndexFunc(s.asked.Choices, func(c menu.Choice) bool { return c.Primary })
		if i < 0 {
			return nil, nil // the question says why not
		}
		chosen = s.asked.Choices[i]
	}
	if chosen.More {
		return nil, s.follow(now, chosen)
	}
	if !f.Dark { // a second moderator must not take the night's sound by entering the swap
		s.group.speaker = s
	}
	return &chosen, nil
}

// follow opens the question about a choice that is not finished.
func (s *Session) follow(now host.Snapshot, c menu.Choice) error {
	trail := s.trail
	if c.Stay {
		trail = s.previous()
	}
	return s.move(now, append(slices.Clip(trail), c.Command), c.Stay)
}

func (s *Session) move(now host.Snapshot, trail []string, stay bool) error {
	if err := s.walk(now, trail); err != nil {
		return err
	}
	s.moves++
	if stay {
		s.stays++
	}
	return nil
}

// choice finds what a tap means among the things that the frame offers.
func (f Frame) choice(t Tap) (menu.Choice, bool) {
	if in := f.Question.Input; t.Command == "" && in != nil {
		return in.Answer(t.Text), true
	}
	offered := slices.Concat(f.Question.Offered(), f.Moderator.Controls, f.Moderator.Tools)
	if i := slices.IndexFunc(
		offered,
		func(c menu.Choice) bool { return c.Command == t.Command },
	); i >= 0 &&
		t.Command != "" {
		return offered[i], true
	}
	return menu.Choice{}, false
}
