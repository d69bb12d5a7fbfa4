// Package web is the browser front end: the moderator's page, the table's page
// and the studio.
package web

import (
	"net/http"
	"sync"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/names"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/ui/session"
)

// A Server serves one host.
type Server struct {
	http.ServeMux
	host      *host.Host
	group     *session.Group
	tableURL  string
	hasStudio bool

	moderator, table, anyone accessKey
	streams                  map[host.Audience]chan struct{}

	mu    sync.Mutex
	links Links
	saved bool

	mixing sync.Mutex // one track at a time, which bounds the memory
}

// New returns the routes for a host whose pages are reached at baseURL.
func New(h *host.Host, links Links, baseURL string) *Server {
	s := &Server{
		host:      h,
		group:     session.NewGroup(h),
		links:     links,
		tableURL:  baseURL + "#key=" + links.Table,
		moderator: newAccessKey(links.Moderator),
		table:     newAccessKey(links.Table),
		anyone:    newAccessKey(""),
		streams: map[host.Audience]chan struct{}{
			host.Everyone:  make(chan struct{}, maxViewers),
			host.Moderator: make(chan struct{}, maxModerators),
		},
	}
	s.HandleFunc("GET /{$}", servePage(s.anyone, "index.html"))
	s.HandleFunc("GET /pages/{file...}", servePage(s.anyone, ""))
	s.HandleFunc("GET /api/state", s.keyed(host.Everyone, s.state))
	s.HandleFunc("GET /api/events", s.keyed(host.Everyone, s.events))
	s.HandleFunc("POST /api/command", s.keyed(host.Moderator, s.command))
	s.HandleFunc("POST /api/tap", s.keyed(host.Moderator, s.tap))
	s.HandleFunc("POST /api/report", s.keyed(host.Moderator, s.report))
	s.HandleFunc("POST /api/name", s.keyed(host.Moderator, s.recordName))
	s.HandleFunc("GET /api/track/{key}", s.keyed(host.Moderator, s.track))
	s.HandleFunc("GET /api/picture/{key}", s.keyed(host.Everyone, s.picture))
	s.HandleFunc("GET /api/table.png", s.keyed(host.Moderator, s.tableCode))
	return s
}

// An audienceHandler answers a request whose key has been checked.
type audienceHandler func(http.ResponseWriter, *http.Request, host.Audience)

// keyed lets through the requests whose key is for the least audience, or for one that may know more.
func (s *Server) keyed(least host.Audience, handle audienceHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		audience := host.Everyone
		key := s.table
		if s.moderator.matches(r) {
			audience = host.Moderator
			key = s.moderator
		}
		if !key.matches(r) {
			s.anyone.demandKey(w, r)
			return
		}
		if !key.allow(w, r) {
			return
		}
		if audience < least {
			fail(w, r, http.StatusForbidden, problem.Forbidden.Errorf("only the moderator's link can do that"))
			return
		}
		handle(w, r, audience)
	}
}

// viewOf stands in for a game that has not begun with an empty one.
func viewOf(now host.Snapshot, a host.Audience) game.View {
	switch {
	case now.Game == nil:
		return game.View{Phase: "lobby", Players: []game.PlayerView{}}
	case a == host.Moderator:
		return now.Game.SecretView()
	}
	return now.Game.View()
}

func (s *Server) state(w http.ResponseWriter, _ *http.Request, a host.Audience) {
	reply(w, http.StatusOK, viewOf(s.host.Snapshot(), a))
}

type commandAnswer struct {
	game.View
	Warnings []string       `json:"warnings,omitempty"`
	Binned   []store.Listed `json:"binned,omitempty"`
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
		fail(w, r, http.StatusBadRequest, problem.BadInput.Errorf(`the request needs the moderator's current "seq"`))
		return
	}
	done, err := s.host.RunIf(
		host.Line(req.Command),
		func(now host.Snapshot) bool { return viewOf(now, a).Seq == *req.Seq },
	)
	if refused(w, err, s.host.Snapshot().Stage.English()) {
		return
	}
	if err := s.Remember(); err != nil {
		done.Warnings = append(done.Warnings, err.Error())
	}
	reply(w, http.StatusOK, commandAnswer{
		View:     viewOf(s.host.Snapshot(), a),
		Warnings: done.Warnings,
		Binned:   store.Listing(done.Binned),
	})
}

// session returns the screen of the moderator's page that made the request.
func (s *Server) session(r *http.Request) *session.Session {
	return s.group.Session(r.URL.Query().Get("page"))
}

func (s *Server) tap(w http.ResponseWriter, r *http.Request, a host.Audience) {
	var tap session.Tap
	if !readJSON(w, r, &tap) {
		return
	}
	err := s.session(r).Tap(tap)
	if refused(w, err, s.host.Snapshot().Stage.Menus()) {
		return
	}
	_ = s.Remember() // it warned of that when the server started
	reply(w, http.StatusOK, s.frame(r, a))
}

func (s *Server) report(w http.ResponseWriter, r *http.Request, a host.Audience) {
	var report session.Report
	if readJSON(w, r, &report) {
		s.session(r).Report(report)
		reply(w, http.StatusOK, s.frame(r, a))
	}
}

// recordName takes the player from the address, since the body is their recording.
func (s *Server) recordName(w http.ResponseWriter, r *http.Request, a host.Audience) {
	file, ok := readBody(w, r, names.MaxBytes)
	if !ok {
		return
	}
	err := s.session(r).RecordName(r.URL.Query().Get("player"), file)
	if !refused(w, err, s.host.Snapshot().Stage.Menus()) {
		reply(w, http.StatusOK, s.frame(r, a))
	}
}

// Remember saves the keys, and which game to pick up after a restart.
func (s *Server) Remember() error {
	file := s.host.Snapshot().File()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.saved && s.links.Game == file {
		return nil
	}
	s.links.Game = file
	s.saved = true
	if err := s.links.Save(); err != nil {
		return problem.Wrapf("these links will not outlive a restart: %w", err)
	}
	return nil
}
