package web

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"time"

	"github.com/skip2/go-qrcode"

	"deceivers/internal/evening/host"
	"deceivers/internal/sound/audio"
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
	// It may go over Wi-Fi. Every browser takes gzip, though sound has no repeats for it to look for.
	audio.Coarsen(wav.Bytes())
	w.Header().Set("Content-Type", "audio/wav")
	w.Header().Set("Content-Encoding", "gzip")
	compressor, _ := gzip.NewWriterLevel(w, gzip.HuffmanOnly) // the level is valid
	_, _ = wav.WriteTo(compressor)                            // a page that has gone needs no answer
	compressor.Close()
}

func (s *Server) picture(w http.ResponseWriter, r *http.Request, _ host.Audience) {
	jpeg, err := s.host.Snapshot().Picture(r.PathValue("key"))
	send(w, r, "image/jpeg", jpeg, err)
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
