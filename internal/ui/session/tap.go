package session

import (
	"cmp"
	"slices"
	"strings"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/screen"
)

// A Tap is one thing that a moderator did. Its Text goes in before a primary choice.
// Its Reopen brings back the menus that were left open, if the table has not moved on.
type Tap struct {
	screen.Tap
	Stamp Stamp `json:"stamp"`
	Peek  bool  `json:"peek,omitempty"` // shows or hides the secrets

	Sheet string `json:"sheet,omitempty"` // from a link that was opened; it is only offered

	// Screen is what a page calls itself for as long as its tab lasts, which may be longer than the program does.
	Screen string `json:"screen,omitempty"`
	// Typing is what the input has so far. It is only kept.
	Typing *string `json:"typing,omitempty"`
}

// Tap acts on what the moderator did. If that was chosen from a frame that has
// since changed, it does nothing and returns [host.ErrStale].
func (s *Session) Tap(t Tap) error {
	before := s.openMenus()
	err := s.carryOut(t)
	if h := s.group.Host; err == nil && s.openMenus() < before && h.Snapshot().Sampling {
		_, err = h.Run(host.StopSample()) // it belongs to the menu that has closed
	}
	return err
}

func (s *Session) openMenus() int {
	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	return len(s.trail)
}

func (s *Session) carryOut(t Tap) error {
	chosen, err := s.navigate(t)
	if err != nil || chosen == nil {
		return err
	}
	h := s.group.Host
	sameTurn := func(now host.Snapshot) bool { return now.Turn == t.Stamp.Turn }
	if _, err := h.RunIf(chosen.Does, sameTurn); err != nil {
		wayRound := chosen.WayRound(err)
		if wayRound == nil {
			return err
		}
		chosen = &menu.Choice{Way: menu.Forward, Step: wayRound}
	}
	now := h.Snapshot()

	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	// This comes first, or a question that follows an entry would be taken for one that the entry outdates.
	s.catchUp(now)
	if s.take(now, *chosen) != nil { // the command has left no place for that question
		return s.take(now, menu.Choice{Way: menu.Close})
	}
	return nil
}

// RecordName takes a sound file of a player saying their name. This screen then plays it back.
func (s *Session) RecordName(player string, file []byte) error {
	s.group.mu.Lock()
	if s.group.Host.Snapshot().Activity != host.EyesShut {
		s.group.speaker = s
	}
	s.group.mu.Unlock()
	return s.group.Host.RecordName(player, file)
}

// navigate does all that needs no command, and otherwise returns the choice to carry out.
func (s *Session) navigate(t Tap) (*menu.Choice, error) {
	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	now := s.group.Host.Snapshot()
	f := s.frame(now)
	if t.Stamp.Run != s.group.run || t.Stamp.Moves != s.moves {
		return nil, host.ErrStale
	}
	if s.kept == "" {
		s.name = cmp.Or(t.Screen, s.name)
	}
	switch {
	case t.Reopen:
		s.reopen(now)
		return nil, nil
	case t.Typing != nil:
		s.typed = *t.Typing
		s.keep(now)
		return nil, nil
	case t.Peek:
		s.peeked = !s.peeked
		return nil, nil
	case t.Back && f.Question.Parts.OnBack != nil:
		return nil, s.take(now, menu.Choice{Way: menu.Forward, Step: f.Question.Parts.OnBack})
	case t.Back:
		return nil, s.take(now, menu.Choice{Way: menu.Back})
	case t.Sheet != "":
		return nil, s.take(now, menu.Choice{Way: menu.Jump, Step: menu.Offering(t.Sheet)})
	}
	chosen, err := s.chosen(now, f, t)
	if err != nil {
		return nil, err
	}
	if chosen.Does.IsZero() {
		return nil, s.take(now, chosen)
	}
	if !f.Dark { // a second moderator must not take the night's sound by entering the swap
		s.group.speaker = s
	}
	return &chosen, nil
}

// chosen finds what a tap means among the things that the frame offers.
func (s *Session) chosen(now host.Snapshot, f Frame, t Tap) (menu.Choice, error) {
	input := f.Question.Input()
	if t.Choice == "" && input != nil {
		return f.Question.Answer(t.Text), nil
	}
	offered := f.Offered()
	i := slices.IndexFunc(offered, func(c menu.Choice) bool { return c.ID == t.Choice })
	if i < 0 {
		return menu.Choice{}, host.ErrStale
	}
	if input == nil || !offered[i].Primary || strings.TrimSpace(t.Text) == "" {
		return offered[i], nil
	}
	return s.primaryAfter(now, f.Question.Answer(t.Text))
}

// primaryAfter enters what was still in the input, and returns the primary choice as that leaves it.
func (s *Session) primaryAfter(now host.Snapshot, typed menu.Choice) (menu.Choice, error) {
	if typed.Way != menu.Edit {
		return typed, nil
	}
	if err := s.take(now, typed); err != nil {
		return menu.Choice{}, err
	}
	for _, c := range s.asked.Offered() {
		if c.Primary {
			return c, nil
		}
	}
	return menu.Choice{Way: menu.Stay}, nil // the question says why not
}

// take goes a choice's way through the menus.
func (s *Session) take(now host.Snapshot, c menu.Choice) error {
	if err := s.open(now, s.trailAfter(c)); err != nil {
		return err
	}
	s.mayReopen = s.mayReopen && len(s.trail) == 0
	s.typed = "" // a screen whose input still has something says so again
	s.keep(now)
	s.moves++
	if c.Way != menu.Stay && c.Way != menu.Edit {
		s.questions++
	}
	return nil
}

func (s *Session) trailAfter(c menu.Choice) menu.Trail {
	back := func(steps int) menu.Trail { return slices.Clip(s.trail[:max(len(s.trail)-steps, 0)]) }
	switch c.Way {
	case menu.Stay:
		return s.trail
	case menu.Edit:
		return append(back(1), c.Step)
	case menu.Forward:
		return append(back(0), c.Step)
	case menu.Jump:
		return menu.Trail{c.Step}
	case menu.Back:
		return back(1)
	case menu.Abandon:
		return back(2)
	default:
		return nil
	}
}
