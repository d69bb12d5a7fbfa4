package main

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"deceivers/internal/disk"
	"deceivers/internal/evening/game"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/sound/player"
	"deceivers/internal/sound/speaker"
	"deceivers/internal/words"
	"deceivers/sounds"
)

// packs are the built-in and installed narrators, and any at a path.
func packs() library.Library {
	return library.Library{Dir: disk.Packs(), Bin: disk.Bin(), Reader: pack.Reader{
		BuiltIn: sounds.Packs, Decode: ffmpeg.Open, Limits: pack.Computer,
		Memory: disk.Store{}, MemoryFolder: filepath.Join(disk.Cache(), "measures"), Progress: measuring.report,
	}}
}

// measuring is told to the terminal about once a second, until a full screen takes that over.
var measuring = progress{due: time.Now().Add(700 * time.Millisecond)}

type progress struct {
	mu  sync.Mutex
	due time.Time
}

func (p *progress) report(what string, done, of time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.due.IsZero() || time.Now().Before(p.due) {
		return
	}
	p.due = time.Now().Add(time.Second)
	share := words.Clock(done.Seconds())
	if of > 0 {
		share = fmt.Sprintf("%d%%", min(100*done/of, 100))
	}
	fmt.Fprintf(os.Stderr, "Measuring %s, which is done only once: %s\n", words.Line(what), share)
}

func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.due = time.Time{}
}

func config() settings.Config { return settings.Config{Store: disk.Store{}, Path: disk.Config()} }

func saves() game.Saves { return game.Saves{Store: disk.Store{}, Folder: disk.Games()} }

// findSpeaker is a variable so that no test is heard aloud.
var findSpeaker = speaker.Find

// computer hands this computer to a host.
func computer(device string, outlets []settings.Outlet) host.Environment {
	return host.Environment{
		Store: disk.Store{}, Config: disk.Config(), Games: disk.Games(), Wishes: disk.Names(), Packs: packs(),
		Bin: disk.Bin(), Outlets: outlets, FindSpeaker: func() (player.Device, error) { return findSpeaker(device) },
	}
}
