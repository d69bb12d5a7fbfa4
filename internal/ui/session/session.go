package session

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
)

// A Session is one moderator's screen.
type Session struct {
	group *Group
	id    string

	trail  []string      // unfinished commands, the current one last
	asked  menu.Question // about the last of them
	place  place         // where the table was when they were begun
	turn   int           // of the host, when all this was last brought up to date
	moves  int
	stays  int // those among them that kept the question
	peeked bool
}

// A place is a point in the evening. An unfinished command means something only there.
type place struct {
	file string
	seq  int
}

func (p place) String() string {
	return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, p.seq, " ", p.file)))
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

// Frame returns what the screen shows now, in the table's language, with any notices of the front end's own.
func (s *Session) Frame(notices ...phrase.Phrase) Frame {
	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	now := s.group.Host.Snapshot()
	now.Notices = append(now.Notices, notices...)
	return s.frame(now).In(now.Stage.Menus())
}

func (s *Session) frame(now host.Snapshot) Frame {
	s.catchUp(now)
	f := Moderator(now)
	m := f.Moderator
	m.Trail = slices.Clone(s.trail)
	if len(s.trail) > 0 {
		f.Question = s.asked
		if !f.Dark {
			m.Controls = nil
		}
	}
	m.Peeking = s.peeked
	if f.Game != nil && !m.Peeking {
		for i := range f.Game.Players {
			f.Game.Players[i].Secret = ""
			f.Game.Players[i].Note = ""
		}
	}
	s.group.serial++
	m.Asking = fmt.Sprint(f.Question.ID, f.Question.Whose, now.Step, s.place, s.moves-s.stays)
	m.Place = s.place.String()
	m.Stamp = Stamp{s.group.run, now.Turn, s.moves}
	m.Serial = s.group.serial
	m.Speaker = now.Outlet == settings.Browser && (s.group.speaker == nil || s.group.speaker == s)
	m.Track = now.Track
	m.Bed = now.Bed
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
		_, due := now.SwapDue()
		swapping := verb == game.Swap && here.file == s.place.file && due
		if here != s.place && !swapping || s.walk(now, s.trail) != nil {
			s.trail = nil
		}
	}
	s.turn = now.Turn
	s.place = here
	s.peeked = false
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
