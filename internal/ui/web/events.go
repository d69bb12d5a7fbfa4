package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"deceivers/internal/evening/host"
)

const (
	maxViewers    = 256
	maxModerators = 32
	heartbeat     = 10 * time.Second // lets a page tell a quiet table from a lost server
	stalled       = 10 * time.Second
)

// A frame is all that a page draws.
type frame struct {
	host.Screen
	Moderator *private `json:"moderator,omitempty"`
}

type private struct {
	Boot     string `json:"boot"`
	Ticket   string `json:"ticket"`
	TableURL string `json:"tableURL"`
	Speaker  string `json:"speaker"`
}

func (s *Server) frame(a host.Audience) frame {
	f := frame{Screen: s.host.Screen(a)}
	if a == host.Moderator {
		s.mu.Lock()
		defer s.mu.Unlock()
		f.Moderator = &private{s.boot, s.tickets.key, s.tableURL, s.speaker}
	}
	return f
}

// events pushes a frame at each change. It writes holding no lock, so a viewer
// who stops reading only misses frames, and is then dropped.
func (s *Server) events(w http.ResponseWriter, r *http.Request, a host.Audience) {
	select {
	case s.streams[a] <- struct{}{}:
		defer func() { <-s.streams[a] }()
	default:
		fail(w, http.StatusServiceUnavailable, fmt.Sprintf("%d pages are open with this link, which is the limit", cap(s.streams[a])))
		return
	}
	changes, stop := s.host.Watch(a)
	defer stop()
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Time{}) // the request is read, and the stream outlasts ReadTimeout
	send := func(text string) bool {
		_ = control.SetWriteDeadline(time.Now().Add(stalled))
		_, err := fmt.Fprint(w, text, "\n\n")
		return err == nil && control.Flush() == nil
	}
	push := func() bool {
		data, err := json.Marshal(s.frame(a))
		return err == nil && send("data: "+string(data))
	}
	for alive, beats := push(), time.Tick(heartbeat); alive; {
		select {
		case <-changes:
			alive = push()
		case <-beats:
			alive = send(":")
		case <-r.Context().Done():
			return
		}
	}
}
