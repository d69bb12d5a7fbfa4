// Package house hands tests what cmd hands the program.
package house

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/disk"
	"deceivers/internal/evening/host"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/pack"
	"deceivers/internal/pack/library"
	"deceivers/internal/sound/ffmpeg"
	"deceivers/internal/sound/player"
	"deceivers/internal/testkit"
	"deceivers/sounds"
)

// Packs has the built-in packs, and none installed.
var Packs = library.Library{Reader: pack.Reader{BuiltIn: sounds.Packs, Decode: ffmpeg.Open, Limits: pack.Computer}, Dir: os.DevNull}

// Wings finds packs and scripts on disk.
var Wings = stage.Wings{Packs: Packs, Store: disk.Store{}}

// New returns a house on disk that has no speaker. The outlet is its usual one.
func New(t testing.TB, outlet show.Outlet) host.House {
	dir := t.TempDir()
	return host.House{
		Store: disk.Store{}, Config: filepath.Join(dir, "config.yaml"), Games: filepath.Join(dir, "games"), Packs: Packs,
		Outlets:     []show.Outlet{outlet, show.Prompter},
		FindSpeaker: func() (player.Device, error) { return nil, player.ErrNoDevice },
	}
}

// Host starts an evening that lasts until the test ends.
func Host(t testing.TB, home host.House, opts host.Options) *host.Host {
	t.Helper()
	h, err := host.New(home, opts)
	testkit.Check(t, err)
	t.Cleanup(h.Close)
	return h
}

// Do carries out commands that are parted by semicolons, and returns the last reply.
func Do(h *host.Host, commands string) (last host.Reply) {
	for command := range strings.SplitSeq(commands, ";") {
		last = testkit.Must(h.Do(command))
	}
	return last
}
