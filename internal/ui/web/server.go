// Package web is the browser front end: the moderator's page, the table's page
// and the recording booth.
package web

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
)

// A Server serves one host.
type Server struct {
	http.ServeMux
	host     *host.Host
	tableURL string
	boot     string // tells this run's turns and shows from an earlier one's

	moderator, table, tickets, anyone gate
	streams                           map[host.Audience]chan struct{}

	mu      sync.Mutex
	links   Links
	saved   bool
	speaker string // the page that plays the sound

	audio audioCache
}

// New returns the routes for a host whose pages are reached at baseURL.
func New(h *host.Host, links Links, baseURL string) *Server {
	s := &Server{
		host: h, links: links, tableURL: baseURL + "#key=" + links.Table, boot: rand.Text(),
		moderator: newGate(links.Moderator), table: newGate(links.Table), tickets: newGate(links.ticket()), anyone: newGate(""),
		streams: map[host.Audience]chan struct{}{
			host.Table: make(chan struct{}, maxViewers), host.Moderator: make(chan struct{}, maxModerators),
		},
	}
	s.HandleFunc("GET /{$}", servePage(s.anyone, "index.html"))
	s.HandleFunc("GET /pages/{file}", servePage(s.anyone, ""))
	s.HandleFunc("GET /api/state", s.keyed(host.Table, s.state))
	s.HandleFunc("GET /api/events", s.keyed(host.Table, s.events))
	s.HandleFunc("POST /api/command", s.keyed(host.Moderator, s.command))
	s.HandleFunc("POST /api/choose", s.keyed(host.Moderator, s.choose))
	s.HandleFunc("POST /api/ask", s.keyed(host.Moderator, s.ask))
	s.HandleFunc("POST /api/follow", s.keyed(host.Moderator, s.follow))
	s.HandleFunc("GET /media/{file}", s.media)
	return s
}

func (s *Server) keyed(least host.Audience, handle func(http.ResponseWriter, *http.Request, host.Audience)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		audience, g := host.Table, s.table
		if s.moderator.opens(bearer(r)) {
			audience, g = host.Moderator, s.moderator
		}
		switch {
		case !g.opens(bearer(r)):
			s.anyone.turnAway(w)
		case !g.admits(w):
		case audience < least:
			fail(w, http.StatusForbidden, "only the moderator's link can do that")
		default:
			handle(w, r, audience)
		}
	}
}

// viewOf stands in for a game that has not begun with an empty one.
func viewOf(screen host.Screen) game.View {
	if screen.Game == nil {
		return game.View{Phase: "lobby", Players: []game.PlayerView{}}
	}
	return *screen.Game
}

func (s *Server) state(w http.ResponseWriter, _ *http.Request, a host.Audience) {
	reply(w, http.StatusOK, viewOf(s.host.Screen(a)))
}

func (s *Server) command(w http.ResponseWriter, r *http.Request, a host.Audience) {
	var req struct {
		Command string
		Seq     *int
	}
	if !readJSON(w, r, &req) {
		return
	}
	if req.Seq == nil {
		fail(w, http.StatusBadRequest, `the request needs the moderator's current "seq"`)
		return
	}
	if done, ok := s.do(w, req.Command, func(now host.Screen) bool { return viewOf(now).Seq == *req.Seq }); ok {
		reply(w, http.StatusOK, struct {
			game.View
			Warnings []string `json:"warnings,omitempty"`
		}{viewOf(s.host.Screen(a)), done.Warnings})
	}
}

// choose is command for the page. Its turn also counts what is no entry, such as adding time.
func (s *Server) choose(w http.ResponseWriter, r *http.Request, a host.Audience) {
	var req struct {
		Command, Boot, Page string
		Turn                int
	}
	if !readJSON(w, r, &req) {
		return
	}
	_, ok := s.do(w, req.Command, func(now host.Screen) bool {
		fresh := req.Boot == s.boot && req.Turn == now.Turn
		if fresh && !now.Dark {
			s.setSpeaker(req.Page)
		}
		return fresh
	})
	if ok {
		reply(w, http.StatusOK, s.frame(a))
	}
}

func (s *Server) do(w http.ResponseWriter, command string, fresh func(host.Screen) bool) (host.Reply, bool) {
	done, err := s.host.DoIf(command, fresh)
	switch {
	case errors.Is(err, host.ErrStale):
		fail(w, http.StatusConflict, err.Error())
	case err != nil:
		fail(w, http.StatusUnprocessableEntity, err.Error())
	default:
		if err := s.Remember(); err != nil {
			done.Warnings = append(done.Warnings, err.Error())
		}
	}
	return done, err == nil
}

// Remember saves the keys, and which game to pick up after a restart.
func (s *Server) Remember() error {
	file := s.host.GameFile()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saved && s.links.Game == file {
		return nil
	}
	s.links.Game, s.saved = file, true
	if err := s.links.Save(); err != nil {
		return fmt.Errorf("these links will not outlive a restart: %w", err)
	}
	return nil
}

func (s *Server) ask(w http.ResponseWriter, r *http.Request, _ host.Audience) {
	var req struct{ Command string }
	if !readJSON(w, r, &req) {
		return
	}
	if q, err := s.host.Ask(req.Command); err != nil {
		fail(w, http.StatusUnprocessableEntity, err.Error())
	} else {
		reply(w, http.StatusOK, q)
	}
}

func (s *Server) follow(w http.ResponseWriter, r *http.Request, _ host.Audience) {
	var req struct {
		Page, Boot string
		Show       int
		Position   float64
		Blocked    bool
	}
	if !readJSON(w, r, &req) {
		return
	}
	if req.Boot == s.boot {
		s.setSpeaker(req.Page)
		s.host.Follow(req.Show, time.Duration(min(req.Position, time.Hour.Seconds())*float64(time.Second)), req.Blocked)
	}
	reply(w, http.StatusOK, struct{}{})
}

func (s *Server) setSpeaker(page string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.speaker = page
}
