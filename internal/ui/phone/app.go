// Package phone is the front end for a browser with no computer behind it. It
// answers the same page that the server does, and adds what a computer's own
// commands would do: saving and opening games, and adding narrators.
//
// It is plain Go. cmd/phone hands it the browser.
package phone

import (
	"io"
	"sync"
	"time"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/phrase/languages"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/ui/checkup"
	"deceivers/internal/ui/session"
)

const (
	gamesFolder = "games"
	// currentFile has the path of the open game, for a reload to come back to.
	currentFile = "current"
	// After this long it is another evening, and the game is only offered.
	evening = 12 * time.Hour
)

// An App is one tab's host. It is safe for concurrent use.
type App struct {
	Host    *host.Host
	Session *session.Session
	Checkup *checkup.Checkup

	home  host.Environment
	files *fallback
	packs packs
	bin   store.Bin

	arrived sync.Map     // the narrators that have all their sound
	mixing  sync.RWMutex // is held for reading while a sound is mixed, which decoding ahead waits for

	mu      sync.Mutex
	current string
	notice  error // until the first command
}

// Start picks up the evening's game, or opens the lobby. The storage may fail at any time.
// Each of first is called before a game reads its narrator, and its error is only told.
func Start(storage store.Store, site Site, c Catalogue, first ...func(Kept) error) (*App, error) {
	added, err := newPacks(c, site, storage)
	if err != nil {
		return nil, err
	}
	a := &App{packs: added, files: newFallback(storage, added.reader.Cache.Empty)}
	a.bin = store.Bin{Store: a.files.strict(), Folder: "bin"}
	a.packs.bin = a.bin
	a.home = host.Environment{
		Store:   a.files,
		Games:   gamesFolder,
		Wishes:  "names",
		Bin:     a.bin,
		Packs:   a.packs,
		Outlets: []settings.Outlet{settings.Browser, settings.Prompter, settings.Mute},

		TapsOnly:   true,
		LastBackup: a.lastBackup,
	}
	_ = a.files.Write("probe", 0o600, nil) // so that storage that is refused is told at once
	a.notice = gatherPacks(a.files.strict())
	for _, prepare := range first {
		a.notice = problem.Join(a.notice, prepare(a.kept()))
	}
	// There is no other way into a phone, so nothing that is stored may keep it from starting.
	starts := []struct{ game, config string }{
		{game: a.Previous(), config: "config.yaml"},
		{config: "config.yaml"},
		{config: "spare-config.yaml"},
	}
	for _, start := range starts {
		a.home.Config = start.config
		a.Host, err = host.New(a.home, host.Options{Previous: start.game})
		if err == nil {
			a.Session = session.NewGroup(a.Host).Session("")
			a.Checkup = &checkup.Checkup{Evening: a.Host.Snapshot, Fetch: a.fetchNarrator, Storage: storage}
			a.current = a.Host.Snapshot().File()
			return a, nil
		}
		if a.notice == nil {
			a.notice = err
		}
	}
	return nil, err
}

func (a *App) fetchNarrator() error {
	return a.packs.site.Keep(a.packs.needs(a.Host.Snapshot().Stage.Settings.Pack))
}

// Previous returns the game that some tab has under way, or "".
func (a *App) Previous() string {
	path, _ := a.files.Read(currentFile, 1<<10) // there is none on a first visit
	if info, err := a.files.Stat(string(path)); err != nil || time.Since(info.Modified) > evening {
		return ""
	}
	return string(path)
}

// A Frame is a session's, with what only a phone has to show.
type Frame struct {
	session.Frame
	Phone  State `json:"phone"`
	Studio bool  `json:"studio"`
}

// State is that part.
type State struct {
	Needs []string `json:"needs"` // the site's files that a whole game with this narrator takes
	Idle  bool     `json:"idle"`  // no game is under way, so a new version may take over

	Unsaved bool `json:"unsaved"` // a reload would lose something
}

// Frame returns what the page shows now.
func (a *App) Frame() Frame {
	now := a.Host.Snapshot()
	var notices []phrase.Phrase
	if a.isInCaptions(now) {
		waiting := phrase.New("The narrator's voice is still on its way. Until it comes, read the words out.")
		notices = append(notices, waiting)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if file := now.File(); file != a.current {
		a.current = file
		_ = a.files.Write(currentFile, 0o600, []byte(file)) // the fallback never refuses
	}
	if a.notice != nil && now.Turn == 0 {
		notices = append(notices, phrase.Of(a.notice))
	}
	if err := a.files.trouble(); err != nil {
		notices = append(notices, phrase.New("%v, so nothing more is being saved. "+
			"You can play on, but a reload would lose it: Files can save a backup.", err))
		if advice := a.shortOfRoom(); !advice.IsZero() {
			notices = append(notices, advice)
		}
	}
	f := Frame{Frame: a.Session.Frame(notices...), Studio: true}
	f.Phone.Needs = a.packs.needs(now.Stage.Settings.Pack)
	f.Phone.Unsaved = a.files.trouble() != nil
	f.Phone.Idle = now.Activity == host.InLobby && len(f.Moderator.Trail) == 0 && a.Previous() == ""
	if a.Checkup.IsOpen() { // the page plays a check's track just as it plays a game's
		f.Moderator.Speaker = true
		f.Moderator.Track = a.Checkup.Track()
	}
	return f
}

// Report passes the page's word of its sound to whichever is playing it.
func (a *App) Report(r session.Report) {
	if a.Checkup.IsOpen() {
		a.Checkup.Report(r.Report)
		return
	}
	a.Session.Report(r)
}

// Menus are in the table's language.
func (a *App) Menus() languages.Menus { return a.Host.Snapshot().Stage.Menus() }

// Mix writes the part of a track with this key, and returns its media type.
func (a *App) Mix(key string, w io.Writer) (string, error) {
	now := a.Host.Snapshot()
	find := now.Sound
	if a.Checkup.IsOpen() {
		find = a.Checkup.Sound
	}
	part, err := find(key)
	if err != nil {
		return "", err
	}
	if a.isInCaptions(now) && !isComingNight(now, key) {
		part = part.Silent()
	}
	a.mixing.RLock()
	defer a.mixing.RUnlock()
	return "audio/wav", part.WriteWAV(w)
}
