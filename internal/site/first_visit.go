package site

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"path"

	"deceivers/internal/pack"
	"deceivers/internal/screen"
	"deceivers/internal/store"
	"deceivers/internal/ui/phone"
	"deceivers/internal/ui/session"
)

// FirstFrames are what a host with nothing stored begins by showing. A first visit has them while the host is
// on its way, and then passes its taps on. pages/phone/first-frames.js does that.
type FirstFrames struct {
	Lobby phone.Frame            `json:"lobby"`
	After map[string]phone.Frame `json:"after"` // each of the lobby's choices, by its ID
}

// firstFrames asks the real host, so that no rule is written twice.
func firstFrames(all files, c phone.Catalogue) ([]byte, error) {
	lobby, err := frameAfter(all, c, "")
	if err != nil {
		return nil, err
	}
	first := FirstFrames{Lobby: lobby, After: map[string]phone.Frame{}}
	for _, choice := range lobby.Offered() {
		first.After[choice.ID], err = frameAfter(all, c, choice.ID)
		if err != nil {
			return nil, err
		}
	}
	return json.Marshal(first) // it escapes <, so it is safe inside a script element
}

// frameAfter leaves out what is only true of one run.
func frameAfter(all files, c phone.Catalogue, choice string) (phone.Frame, error) {
	app, err := phone.Start(&store.Memory{}, served(all), c)
	if err != nil {
		return phone.Frame{}, err
	}
	defer app.Host.Close()
	if choice != "" {
		err = app.Session.Tap(session.Tap{Tap: screen.Tap{Choice: choice}, Stamp: app.Frame().Moderator.Stamp})
	}
	f := app.Frame()
	f.Moderator.Asking = choice
	f.Moderator.Stamp = session.Stamp{}
	f.Moderator.Serial = 0
	f.Moderator.Night = ""
	return f, err
}

// served is a site that is still being built, as a [phone.Site].
type served files

func (s served) Read(file string) ([]byte, error) { return s[file], nil }
func (served) Keep([]string) error                { return nil }
func (served) Has([]string) bool                  { return true }

// An Errand is a file to fetch, with the bytes that it takes from a host that compresses WebAssembly.
type Errand struct {
	File string `json:"file"`
	Sent int    `json:"sent"`
}

// firstNight lists what the default narrator's takes, in the order of need.
func firstNight(all files, m Manifest) (errands []Errand) {
	c := m.Catalogue
	for _, file := range []string{m.Engine, c.Index, c.Bundles[pack.Default][phone.NightBundle], c.Music[0]} {
		errands = append(errands, Errand{File: file, Sent: sentSize(file, all[file])})
	}
	return errands
}

func sentSize(file string, data []byte) int {
	if path.Ext(file) != ".wasm" {
		return len(data)
	}
	var sent bytes.Buffer
	w := gzip.NewWriter(&sent)
	_, _ = w.Write(data) // a buffer takes anything
	w.Close()
	return sent.Len()
}
