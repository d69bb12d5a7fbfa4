package web

import (
	"fmt"
	"net/http"
	"slices"
	"sync"

	"deceivers/internal/pack"
	"deceivers/internal/pack/edit"
	"deceivers/internal/sound/audio"
	"deceivers/internal/sound/mix"
	"deceivers/narrator"
)

// maxRecording holds the longest clip as 16-bit mono at 96 kHz.
const maxRecording = 24 << 20

// A Booth records a person's voice into a pack's folder.
type Booth struct {
	http.ServeMux
	open edit.Opener
	mu   sync.Mutex // one writer of the folder
}

// NewBooth returns the routes of the recording booth, which open to the key.
func NewBooth(open edit.Opener, key string) (*Booth, error) {
	if _, err := open(); err != nil {
		return nil, err
	}
	b := &Booth{open: open}
	owner, anyone := newGate(key), newGate("")
	// The pack is opened for each request, so words that are edited meanwhile show up.
	withPack := func(handle func(http.ResponseWriter, *http.Request, *edit.Folder) error) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if !owner.opens(bearer(r)) {
				anyone.turnAway(w)
				return
			}
			if !owner.admits(w) {
				return
			}
			b.mu.Lock()
			defer b.mu.Unlock()
			folder, err := open()
			if err == nil {
				err = handle(w, r, folder)
			}
			if err != nil {
				fail(w, http.StatusUnprocessableEntity, err.Error())
			}
		}
	}
	b.HandleFunc("GET /{$}", servePage(anyone, "booth.html"))
	b.HandleFunc("GET /pages/{file}", servePage(anyone, ""))
	b.HandleFunc("GET /api/takes", withPack(listTakes))
	b.HandleFunc("POST /api/audition", withPack(audition))
	b.HandleFunc("POST /api/keep", withPack(b.keep))
	return b, nil
}

type boothTake struct {
	Name     string `json:"name"`
	Words    string `json:"words"`
	Recorded bool   `json:"recorded"`
	Needed   bool   `json:"needed"` // its words have no recording yet
}

func listTakes(w http.ResponseWriter, _ *http.Request, folder *edit.Folder) error {
	p := folder.Pack
	var takes []boothTake
	for _, t := range p.AllTakes() {
		// One take of an inherited line replaces them all.
		if t.Number == 1 || t.Own || t.State != pack.Inherited {
			needed := t.State == pack.Missing || t.State == pack.Stale || t.State == pack.Outdated
			takes = append(takes, boothTake{t.Name(), t.Words, t.State == pack.Recorded, needed})
		}
	}
	reply(w, http.StatusOK, map[string]any{"pack": p.Name, "language": p.Language, "takes": takes})
	return nil
}

// receive returns nil speech and no error when it has answered the request itself.
func receive(w http.ResponseWriter, r *http.Request) (speech audio.Clip, clipped bool, err error) {
	body, ok := readBody(w, r, maxRecording)
	if !ok {
		return nil, false, nil
	}
	recording, err := audio.Decode(body, pack.LongestClip)
	if err != nil {
		return nil, false, err
	}
	speech, err = recording.Samples.Levelled(audio.VoiceLoudness)
	return speech, recording.Clipped, err
}

// audition answers with a recording as the table would hear it.
func audition(w http.ResponseWriter, r *http.Request, folder *edit.Folder) error {
	speech, clipped, err := receive(w, r)
	if speech == nil {
		return err
	}
	backdrop, err := folder.Pack.Backdrop(folder.Pack.Ambience, 0)
	if err != nil {
		return err
	}
	cue := narrator.Cue{Kind: narrator.Say, Start: narrator.Rate / 2, Length: narrator.Samples(len(speech))}
	tl := narrator.Timeline{Length: cue.End() + narrator.Rate, Cues: []narrator.Cue{cue}}
	clips := func(narrator.Cue) (audio.Clip, error) { return speech, nil }
	w.Header().Set("Content-Type", "audio/wav")
	w.Header().Set("Clipped", fmt.Sprint(clipped))
	_ = audio.WriteWAV(w, mix.New(tl, clips, backdrop, nil, mix.Volumes{Voice: 1, Ambience: 1}), int(tl.Length)) // only the connection can fail
	return nil
}

func (b *Booth) keep(w http.ResponseWriter, r *http.Request, folder *edit.Folder) error {
	takes, query := folder.Pack.AllTakes(), r.URL.Query()
	i := slices.IndexFunc(takes, func(t pack.Take) bool { return t.Name() == query.Get("take") && t.Words == query.Get("words") })
	if i < 0 {
		return fmt.Errorf("the line %q has changed in pack.yaml: reload the page", query.Get("take"))
	}
	speech, _, err := receive(w, r)
	if speech == nil {
		return err
	}
	if err := folder.Store(takes[i], speech.WAV(), ".wav", ""); err != nil {
		return err
	}
	if folder, err = b.open(); err != nil {
		return err
	}
	return listTakes(w, r, folder)
}
