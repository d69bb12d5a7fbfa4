package session

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/menu"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
)

// A Session is one moderator's screen.
type Session struct {
	group *Group
	id    string
	name  string // that its menus are kept under; see [Tap.Screen]

	trail menu.Trail
	asked menu.Question // at the end of it
	place place         // where the table was when it was begun
	typed string        // in its input, and not yet entered

	kept      string // all that, as it was last stored
	mayReopen bool   // some are stored that this screen has yet to ask for

	// These are the host's, when all this was last brought up to date.
	turn  int
	stage *stage.Stage

	moves     int // through the menus
	questions int // those among them that led to another question
	peeked    bool
}

// A place is a point in the evening. A trail means something only there.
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
	return place{file: s.Game.Path, seq: s.Game.Seq()}
}

// A Stamp names what a frame offered.
type Stamp struct {
	Run   string `json:"run"`
	Turn  int    `json:"turn"`
	Moves int    `json:"moves"`
}

// Frame returns what the screen shows now, in the table's language, with any news of the front end's own storage.
func (s *Session) Frame(storage ...phrase.Phrase) Frame {
	s.group.mu.Lock()
	defer s.group.mu.Unlock()
	now := s.group.Host.Snapshot()
	for i, text := range storage {
		now.Notices = append(now.Notices, host.Notice{ID: -1 - i, Code: host.AboutFile, Text: text})
	}
	return s.frame(now).In(now.Stage.Menus())
}

func (s *Session) frame(now host.Snapshot) Frame {
	s.catchUp(now)
	s.keep(now)
	f := Moderator(now)
	m := f.Moderator
	if len(s.trail) > 0 {
		f.ask(s.asked)
		if s.asked.ID != menu.TickOff {
			f.Turned = nil
		}
		if !f.Dark {
			m.Controls = menu.ControlsInMenus(now)
		}
	}
	f.showSecrets(s.peeked)
	f.tell(now.Notices)

	s.group.serial++
	m.Serial = s.group.serial
	m.Trail = slices.Clone(s.trail)
	m.Typed = s.typed
	m.Reopen = s.mayReopen
	m.Asking = fmt.Sprint(f.Question.ID, f.Question.Parts.Whose, guideStep(now), s.place, s.questions)
	m.Stamp = Stamp{Run: s.group.run, Turn: now.Turn, Moves: s.moves}

	m.Speaker = now.Outlet == settings.Browser && (s.group.speaker == nil || s.group.speaker == s)
	m.Track = now.Track
	m.Music = now.Music
	m.HasMusic = now.Stage.HasDiscussionMusic()
	if night := now.ComingNight(); night != nil {
		m.Night = night.Key
	}
	return f
}

func guideStep(now host.Snapshot) game.GuideStep {
	if now.Game == nil {
		return 0
	}
	return now.Game.GuideStep
}

// catchUp asks the open question afresh after a change, or drops the trail if the table has moved on.
func (s *Session) catchUp(now host.Snapshot) {
	here := placeOf(now)
	if now.Turn == s.turn && here == s.place && now.Stage == s.stage {
		return
	}
	if len(s.trail) > 0 {
		stillApplies := here == s.place || here.file == s.place.file && s.trail.Outlasts(now)
		if !stillApplies || s.open(now, s.trail) != nil {
			s.trail = nil
			s.typed = ""
		}
	}
	if isNew := s.stage == nil; isNew || here.file != s.place.file {
		s.mayReopen = slices.ContainsFunc(keptFor(now), func(m openMenus) bool { return isNew || m.halfEntered() })
	}
	s.turn = now.Turn
	s.place = here
	s.stage = now.Stage
	s.peeked = false
}

// open takes another trail, if there is a question for it.
func (s *Session) open(now host.Snapshot, trail menu.Trail) error {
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
