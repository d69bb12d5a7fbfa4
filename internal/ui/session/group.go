// Package session stands between the host and a screen. It makes frames, keeps
// each moderator's trail of menus and refuses stale taps, so that the terminal
// and the pages only draw and report.
package session

import (
	"crypto/rand"
	"slices"
	"sync"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/show"
)

// Past this many screens, the one that was used longest ago loses its open menus.
const mostSessions = 64

// A Group is all the moderators' screens of one host. It is safe for concurrent use.
type Group struct {
	Host *host.Host

	run string // tells this run's turns and shows from an earlier one's

	mu       sync.Mutex // of the sessions too; never held across a command
	sessions []*Session // the one that was used last is last
	speaker  *Session   // which plays the sound
	serial   int
}

// NewGroup returns one with no screens yet.
func NewGroup(h *host.Host) *Group { return &Group{Host: h, run: rand.Text()} }

// Session returns the screen that goes by this id.
func (g *Group) Session(id string) *Session {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := &Session{group: g, id: id, name: rand.Text()}
	if i := slices.IndexFunc(g.sessions, func(s *Session) bool { return s.id == id }); i >= 0 {
		s = g.sessions[i]
		g.sessions = slices.Delete(g.sessions, i, i+1)
	}
	g.sessions = append(g.sessions, s)
	if len(g.sessions) > mostSessions {
		g.sessions = g.sessions[1:]
	}
	return s
}

// A Report is a page's word on its track, in some run of the program.
type Report struct {
	show.Report
	Run string `json:"run"`
}

// Report passes on the word of the screen that plays the sound. Pressing Play on another takes that over.
func (s *Session) Report(r Report) {
	if r.Run == s.group.run && s.claimSound(r.State == show.Resumed) {
		s.group.Host.Report(r.Report)
	}
}

// claimSound reports whether this screen plays the sound. It does so if no other does, or if it insists.
func (s *Session) claimSound(insist bool) bool {
	g := s.group
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.speaker == nil || insist {
		g.speaker = s
	}
	return g.speaker == s
}
