package web

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gopxl/beep/v2"
	"github.com/skip2/go-qrcode"

	"deceivers/internal/sound/audio"
)

// audioCache holds the show being played, which a phone fetches in many ranges.
type audioCache struct {
	sync.Mutex
	show int
	wav  []byte
}

func wavOf(s beep.Streamer, frames int) ([]byte, error) {
	wav := bytes.NewBuffer(make([]byte, 0, (frames+16)*audio.FrameBytes))
	err := audio.WriteWAV(wav, s, frames)
	return wav.Bytes(), err
}

func (s *Server) media(w http.ResponseWriter, r *http.Request) {
	if !s.tickets.opens(r.URL.Query().Get("ticket")) {
		s.anyone.turnAway(w)
		return
	}
	if !s.tickets.admits(w) {
		return
	}
	var data []byte
	var err error
	w.Header().Set("Content-Type", "audio/wav")
	switch file := r.PathValue("file"); file {
	case "table.png":
		w.Header().Set("Content-Type", "image/png")
		data, err = qrcode.Encode(s.tableURL, qrcode.Medium, -8)
	case "silence.wav":
		data = make(audio.Clip, audio.Rate/10).WAV()
	case "night.wav":
		w.Header().Set("Content-Disposition", `attachment; filename="deceivers-night.wav"`)
		data, err = s.render(0)
	default:
		var show int
		if show, err = strconv.Atoi(strings.TrimSuffix(file, ".wav")); err == nil {
			data, err = s.render(show)
		}
	}
	if err != nil {
		w.Header().Del("Content-Disposition")
		fail(w, http.StatusNotFound, err.Error())
		return
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

// render mixes the show with that id, or for 0, the coming night. It makes one
// at a time, which bounds its memory.
func (s *Server) render(id int) ([]byte, error) {
	s.audio.Lock()
	defer s.audio.Unlock()
	if id != 0 && id == s.audio.show {
		return s.audio.wav, nil
	}
	now := s.host.Snapshot()
	if id == 0 {
		night, err := now.ComingNight()
		if err != nil {
			return nil, err
		}
		return wavOf(night.Audio())
	}
	if now.Show == nil || now.Show.ID != id {
		return nil, errors.New("there is no such sound now")
	}
	wav, err := wavOf(now.Show.Audio())
	if err == nil {
		s.audio.show, s.audio.wav = id, wav
	}
	return wav, err
}
