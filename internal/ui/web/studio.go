package web

import (
	"net/http"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/ui/studio"
)

// maxRecording holds the longest reading, as the page sends it.
const maxRecording = 128 << 20

// NewStudio returns the routes of a studio by itself, which open to the key.
func NewStudio(w *studio.Studio, key string) http.Handler {
	owner := newAccessKey(key)
	anyone := newAccessKey("")
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", servePage(anyone, "studio.html"))
	routes.HandleFunc("GET /pages/{file...}", servePage(anyone, ""))
	routes.HandleFunc("POST /api/studio", func(to http.ResponseWriter, r *http.Request) {
		if !owner.matches(r) {
			anyone.demandKey(to, r)
		} else if owner.allow(to, r) {
			answerStudio(to, r, w)
		}
	})
	return routes
}

// OpenStudio lets the moderator make narrators. That writes files and runs programs, so it is never for a network.
func (s *Server) OpenStudio(w *studio.Studio) {
	s.hasStudio = true
	s.HandleFunc(
		"POST /api/studio",
		s.keyed(host.Moderator, func(to http.ResponseWriter, r *http.Request, _ host.Audience) { answerStudio(to, r, w) }),
	)
}

func answerStudio(to http.ResponseWriter, r *http.Request, w *studio.Studio) {
	var asked studio.Tap
	if !parseJSON(to, r, []byte(r.URL.Query().Get("ask")), &asked) {
		return
	}
	recording, ok := readBody(to, r, maxRecording)
	if !ok {
		return
	}
	_ = http.NewResponseController(to).SetWriteDeadline(time.Time{}) // a voice may take many minutes
	done, err := w.Do(r.Context(), asked, recording)
	switch {
	case refused(to, err, languages.For(asked.Menus)):
	case done.File != nil:
		send(to, r, done.Type, done.File, nil)
	default:
		reply(to, http.StatusOK, done.Frame)
	}
}
