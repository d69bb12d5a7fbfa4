package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/problem"
	"deceivers/internal/ui/session"
)

const (
	maxViewers    = 256
	maxModerators = 32
	heartbeat     = 10 * time.Second // lets a page tell a quiet table from a lost server
	stalled       = 10 * time.Second
)

// A Frame is a session's, with the table's link for a moderator to pass on.
type Frame struct {
	session.Frame
	TableURL string `json:"tableURL,omitempty"`
	Studio   bool   `json:"studio,omitempty"`
}

func (s *Server) frame(r *http.Request, a host.Audience) Frame {
	if a == host.Moderator {
		return Frame{Frame: s.session(r).Frame(), TableURL: s.tableURL, Studio: s.hasStudio}
	}
	now := s.host.Snapshot()
	return Frame{Frame: session.Public(now).In(now.Stage.Menus())}
}

// events pushes a frame at each change. It writes holding no lock, so a viewer
// who stops reading only misses frames, and is then dropped.
func (s *Server) events(w http.ResponseWriter, r *http.Request, a host.Audience) {
	select {
	case s.streams[a] <- struct{}{}:
		defer func() { <-s.streams[a] }()
	default:
		err := problem.TooLarge.Errorf("%d pages are open with this link, which is the limit", cap(s.streams[a]))
		fail(w, r, http.StatusServiceUnavailable, err)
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
		data, err := json.Marshal(s.frame(r, a))
		return err == nil && send("data: "+string(data))
	}
	beats := time.Tick(heartbeat)
	alive := push()
	for alive {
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
