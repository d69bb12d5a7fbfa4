package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"time"

	"github.com/skip2/go-qrcode"

	"deceivers/internal/evening/host"
)

func (s *Server) track(w http.ResponseWriter, r *http.Request, _ host.Audience) {
	s.mixing.Lock()
	var wav bytes.Buffer
	part, err := s.host.Snapshot().Sound(r.PathValue("key"))
	if err == nil {
		err = part.WriteWAV(&wav)
	}
	s.mixing.Unlock()
	if err != nil {
		fail(w, r, http.StatusNotFound, err)
		return
	}
	// Every browser takes gzip, and a night over Wi-Fi is then a quarter shorter. Sound has no repeats to look for.
	w.Header().Set("Content-Type", "audio/wav")
	w.Header().Set("Content-Encoding", "gzip")
	compressor, _ := gzip.NewWriterLevel(w, gzip.HuffmanOnly) // the level is valid
	_, _ = wav.WriteTo(compressor)                            // a page that has gone needs no answer
	compressor.Close()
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
