package web

import (
	"bytes"
	"net/http"
	"time"

	"github.com/skip2/go-qrcode"

	"deceivers/internal/evening/host"
)

func (s *Server) track(w http.ResponseWriter, r *http.Request, _ host.Audience) {
	s.mixing.Lock()
	var flac bytes.Buffer
	track, err := s.host.Snapshot().Sound(r.PathValue("key"))
	if err == nil {
		err = track.WriteFLAC(&flac)
	}
	s.mixing.Unlock()
	send(w, r, "audio/flac", flac.Bytes(), err)
}

func (s *Server) tableCode(w http.ResponseWriter, r *http.Request, _ host.Audience) {
	png, err := qrcode.Encode(s.tableURL, qrcode.Medium, -8)
	send(w, r, "image/png", png, err)
}

func send(w http.ResponseWriter, r *http.Request, kind string, data []byte, err error) {
	if err != nil {
		fail(w, r, http.StatusNotFound, err)
		return
	}
	w.Header().Set("Content-Type", kind)
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}
