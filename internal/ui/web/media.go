package web

import (
	"bytes"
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

// render makes one thing at a time, which bounds its memory.
func (s *Server) render(show int) ([]byte, error) {
	s.audio.Lock()
	defer s.audio.Unlock()
	if show != 0 && show == s.audio.show {
		return s.audio.wav, nil
	}
	stream, frames, err := s.host.Audio(show)
	if err != nil {
		return nil, err
	}
	wav, err := wavOf(stream, frames)
	if err == nil && show != 0 {
		s.audio.show, s.audio.wav = show, wav
	}
	return wav, err
}
