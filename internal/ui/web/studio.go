package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/sound/audio"
)

// maxRecording holds the longest reading, as the page sends it.
const maxRecording = 128 << 20

// A Studio makes narrators. The server only carries its taps and its answers.
type Studio interface {
	// Answer carries out a tap, which is JSON. It returns the next frame as JSON, or a file.
	Answer(ctx context.Context, tap []byte, recording audio.File) (body []byte, mediaType string, err error)
}

// NewStudio returns the routes of a studio by itself, which open to the key.
func NewStudio(st Studio, key string) http.Handler {
	owner := newAccessKey(key)
	anyone := newAccessKey("")
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", servePage(anyone, "studio.html"))
	routes.HandleFunc("GET /pages/{file...}", servePage(anyone, ""))
	routes.HandleFunc("POST /api/studio", func(w http.ResponseWriter, r *http.Request) {
		if !owner.matches(r) {
			anyone.demandKey(w, r)
		} else if owner.allow(w, r) {
			tapStudio(w, r, st)
		}
	})
	return routes
}

// OpenStudio lets the moderator make narrators. That writes files and runs programs, so it is never for a network.
func (s *Server) OpenStudio(st Studio) {
	s.hasStudio = true
	tap := func(w http.ResponseWriter, r *http.Request, _ host.Audience) { tapStudio(w, r, st) }
	s.HandleFunc("POST /api/studio", s.keyed(host.Moderator, tap))
}

// receiveRecording keeps a request's body in a temporary file, since memory is needed for its samples.
func receiveRecording(w http.ResponseWriter, r *http.Request) (_ audio.File, remove func(), _ error) {
	if r.ContentLength == 0 {
		return audio.Bytes(nil), func() {}, nil
	}
	file, err := os.CreateTemp("", "deceivers-recording-")
	if err != nil {
		return nil, nil, err
	}
	remove = func() { _ = os.Remove(file.Name()) } // the system clears its temporary files too
	_, err = io.Copy(file, http.MaxBytesReader(w, r.Body, maxRecording))
	err = errors.Join(err, file.Close())
	if err != nil {
		remove()
		return nil, nil, err
	}
	return func() (io.ReadCloser, error) { return os.Open(file.Name()) }, remove, nil
}

// tapStudio takes the tap from the address, since the body is its recording.
func tapStudio(w http.ResponseWriter, r *http.Request, st Studio) {
	var tap json.RawMessage
	if !parseJSON(w, r, []byte(r.URL.Query().Get("ask")), &tap) {
		return
	}
	recording, remove, err := receiveRecording(w, r)
	if refusedBody(w, r, err) {
		return
	}
	defer remove()
	_ = http.NewResponseController(w).SetWriteDeadline(time.Time{}) // a voice may take many minutes
	body, mediaType, err := st.Answer(r.Context(), tap, recording)
	if !refused(w, err, menusOf(r)) {
		send(w, r, mediaType, body, nil)
	}
}
