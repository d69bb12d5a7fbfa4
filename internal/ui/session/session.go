package session

import (
	"fmt"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/show"
)

// A Session is one moderator's screen.
type Session struct {
	desk *Desk
	id   string

	trail  []string      // unfinished commands, the current one last
	asked  menu.Question // about the last of them
	place  place         // where the table was when they were begun
	turn   int           // of the host, when all this was last brought up to date
	moves  int
	peeked bool
}

// A place is a point in the evening. An unfinished command means something only there.
type place struct {
	file string
	seq  int
}

func placeOf(s host.Snapshot) place {
	if s.Game == nil {
		return place{}
	}
	return place{s.Game.Path, s.Game.Seq()}
}

// A Stamp names what a frame offered.
type Stamp struct {
	Run   string `json:"run"`
	Turn  int    `json:"turn"`
	Moves int    `json:"moves"`
}

// A Tap is one thing that a moderator did. Besides Stamp, one field is set.
type Tap struct {
	Stamp   Stamp  `json:"stamp"`
	Command string `json:"command"` // of a choice or a control
	Text    string `json:"text"`    // for the question's input
	Back    bool   `json:"back"`
	Peek    bool   `json:"peek"` // shows or hides the secrets
}

// Frame returns what the screen shows now.
func (s *Session) Frame() Frame {
	s.desk.mu.Lock()
	defer s.desk.mu.Unlock()
	return s.frame(s.desk.Host.Snapshot())
}

func (s *Session) frame(now host.Snapshot) Frame {
	s.catchUp(now)
	f := Moderator(now)
	m := f.Moderator
	if m.Trail = slices.Clone(s.trail); len(s.trail) > 0 {
		if f.Question = s.asked; !f.Dark {
			m.Controls = nil
		}
	}
	if m.Peeking = s.peeked; f.Game != nil && !m.Peeking {
		for i := range f.Game.Players {
			f.Game.Players[i].Secret = ""
		}
	}
	s.desk.serial++
	m.Asking = fmt.Sprint(f.Question.ID, now.Step, s.place, s.moves)
	m.Stamp, m.Serial = Stamp{s.desk.run, now.Turn, s.moves}, s.desk.serial
	m.Speaker, m.Track = now.Outlet == show.Browser && (s.desk.speaker == nil || s.desk.speaker == s), now.Track
	if night := now.ComingNight(); night != nil {
		m.Night = night.Key
	}
	return f
}

// catchUp drops a half-made entry once the table has moved on, but a swap may be finished at dawn.
func (s *Session) catchUp(now host.Snapshot) {
	here := placeOf(now)
	if now.Turn == s.turn && here == s.place {
		return
	}
	if len(s.trail) > 0 {
		verb, _ := game.Cut(s.trail[0])
		swapping := verb == game.Swap && here.file == s.place.file && now.Game.Secrets().SwapDue(now.Game.Table())
		if here != s.place && !swapping || s.walk(now, s.trail) != nil {
			s.trail = nil
		}
	}
	s.turn, s.place, s.peeked = now.Turn, here, false
}

// walk moves to another trail, if there is a question for it.
func (s *Session) walk(now host.Snapshot, trail []string) error {
	if len(trail) > 0 {
		q, err := menu.Ask(now, trail[len(trail)-1])
		if err != nil {
			return err
		}
		s.asked = q
	}
	s.trail = trail
	return nil
}

// Tap acts on what the moderator did. If that was chosen from a frame that has
// since changed, it does nothing and returns [host.ErrStale].
func (s *Session) Tap(t Tap) error {
	chosen, err := s.navigate(t)
	if err != nil || chosen == nil {
		return err
	}
	if _, err := s.desk.Host.DoIf(chosen.Command, func(now host.Snapshot) bool { return now.Turn == t.Stamp.Turn }); err != nil {
		return err
	}
	now := s.desk.Host.Snapshot()
	if verb, _ := game.Cut(chosen.Command); verb == host.Dusk && now.Track != nil { // even if the page closes at once, the night waits for it
		s.desk.Host.Follow(show.Report{Track: now.Track.ID, State: show.Playing})
	}
	s.desk.mu.Lock()
	defer s.desk.mu.Unlock()
	if s.moves++; !chosen.Back || s.walk(now, s.previous()) != nil {
		s.trail = nil
	}
	return nil
}

func (s *Session) previous() []string { return s.trail[:max(len(s.trail)-1, 0)] }

// navigate does all that needs no host, and otherwise returns the choice to carry out.
func (s *Session) navigate(t Tap) (*menu.Choice, error) {
	s.desk.mu.Lock()
	defer s.desk.mu.Unlock()
	now := s.desk.Host.Snapshot()
	f := s.frame(now)
	if t.Stamp.Run != s.desk.run || t.Stamp.Moves != s.moves {
		return nil, host.ErrStale
	}
	if t.Peek {
		s.peeked = !s.peeked
		return nil, nil
	}
	trail := s.previous()
	if !t.Back {
		chosen, offered := f.choice(t)
		if !offered {
			return nil, host.ErrStale
		}
		if !chosen.More {
			if !f.Dark { // a second moderator must not take the night's sound by entering the swap
				s.desk.speaker = s
			}
			return &chosen, nil
		}
		trail = append(slices.Clip(s.trail), chosen.Command)
	}
	err := s.walk(now, trail)
	if err == nil {
		s.moves++
	}
	return nil, err
}

// choice finds what a tap means among the things that the frame offers.
func (f Frame) choice(t Tap) (menu.Choice, bool) {
	if t.Command == "" && f.Question.Input != nil {
		return f.Question.Input.Answer(t.Text), true
	}
	offered := slices.Concat(f.Question.Choices, f.Moderator.Controls, f.Moderator.Tools)
	if i := slices.IndexFunc(offered, func(c menu.Choice) bool { return c.Command == t.Command }); i >= 0 {
		return offered[i], true
	}
	return menu.Choice{}, false
}
