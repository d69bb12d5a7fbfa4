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
	sessions []*Session
	speaker  *Session // the screen that was used last plays the sound
	serial   int
}

// NewGroup returns a group with no screens yet.
func NewGroup(h *host.Host) *Group { return &Group{Host: h, run: rand.Text()} }

// Session returns the screen that goes by this id. A page that keeps its id over a reload keeps its menus.
func (d *Group) Session(id string) *Session {
	d.mu.Lock()
	defer d.mu.Unlock()
	s := &Session{group: d, id: id}
	if i := slices.IndexFunc(d.sessions, func(s *Session) bool { return s.id == id }); i >= 0 {
		s = d.sessions[i]
		d.sessions = slices.Delete(d.sessions, i, i+1)
	}
	d.sessions = append(d.sessions[max(len(d.sessions)-mostSessions+1, 0):], s)
	return s
}

// A Report is a page's word on its track, in some run of the program.
type Report struct {
	show.Report
	Run string `json:"run"`
}

// Follow sets the host's clock by the screen that plays the sound. Pressing Play on another takes that over.
func (s *Session) Follow(r Report) {
	d := s.group
	d.mu.Lock()
	if r.Run == d.run && (d.speaker == nil || r.State == show.Resumed) {
		d.speaker = s
	}
	plays := r.Run == d.run && d.speaker == s
	d.mu.Unlock()
	if plays {
		d.Host.Follow(r.Report)
	}
}
