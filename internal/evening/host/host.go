// Package host runs an evening: the one writer of the game, the narrator and
// the timer, behind one command language.
//
// Front ends hold no rule. They show a [Screen], offer the choices of its
// [Question], and send the chosen command to [Host.Do].
package host

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/stage"
	"deceivers/internal/sound/player"
	"deceivers/rules"
)

// A Sound is where the narration goes.
type Sound string

// The places for sound.
const (
	Speaker  Sound = "speaker"  // this computer's device
	Browser  Sound = "browser"  // the moderator's page; the host only keeps time
	Prompter Sound = "prompter" // captions, paced for reading aloud
	Mute     Sound = "mute"     // nothing is narrated, and a night takes no time
)

// Options start a Host.
type Options struct {
	Config string            // the file of remembered settings
	Flags  settings.Settings // these win over the config and a saved game's
	Shelf  game.Shelf

	File     string   // the game to resume or to create; empty for a new file on the shelf
	Previous string   // a game that was under way, to pick up unless the other options ask for another
	Names    []string // of a new game; without them or a game to resume, the evening starts in the lobby
	Players  int      // if not 0, a new game's size
	Deck     string   // a new game's custom deck
	Seed     *uint64  // random when nil

	Sound     Sound
	Fallback  Sound // when the Speaker turns out not to work
	Device    string
	Welcoming bool // ask the first run's questions

	// FindDevice is player.Find unless it is set.
	FindDevice func(name string) (player.Device, error)
}

// A Host is safe for concurrent use.
type Host struct {
	mu      sync.Mutex
	opts    Options
	chosen  settings.Settings // the flags, and what has been set since
	stage   *stage.Stage
	notices []string // for the moderator, until the next command
	turn    int      // grows with everything that could make a choice stale
	closed  bool

	game    *game.Game // at most one of game and nights is set
	nights  *nights
	resumes []game.Match // unfinished games, for the lobby
	welcome string       // the first run's current step
	guide   int          // the guided set-up's current step, from 1

	sound  Sound
	device player.Device
	player player.Player
	show   *show
	shows  int
	alarm  *time.Timer

	watchers map[chan struct{}]Audience
}

// New checks the narrator, and opens or creates the game that the options name.
func New(opts Options) (_ *Host, err error) {
	if opts.FindDevice == nil {
		opts.FindDevice = player.Find
	}
	h := &Host{opts: opts, chosen: settings.Merge(opts.Flags), sound: opts.Sound, watchers: map[chan struct{}]Audience{}}
	if h.sound == Speaker {
		if err := h.findSpeaker(); err != nil && opts.Device != "" {
			return nil, err
		}
	}
	h.mu.Lock() // a resumed timer may fire at once
	defer h.mu.Unlock()
	if err := h.arrive(); err != nil {
		return nil, err
	}
	if opts.Welcoming && !h.stage.Settings.On(settings.Welcomed) && (h.game == nil || h.atStart()) {
		h.welcome = welcomeSheet
		if h.sound == Speaker || h.sound == Browser {
			h.welcome = welcomeSound
		}
	}
	return h, nil
}

// Close stops the narration and lets go of the game.
func (h *Host) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.leave()
	h.closed = true
}

// ErrStale reports a command that was chosen on a screen that has since changed.
var ErrStale = errors.New("the table has changed since that screen was shown")

// A Reply is the answer to a command that was carried out.
type Reply struct {
	Text     string   // what was entered; it never spells a secret
	Warnings []string // for the moderator
}

// Do carries out a command. After an error nothing has changed.
func (h *Host) Do(command string) (Reply, error) { return h.DoIf(command, nil) }

// DoIf is Do, unless fresh rejects the moderator's screen as it is now. The
// two happen as one step, so a command that is sent twice counts once.
func (h *Host) DoIf(command string, fresh func(Screen) bool) (Reply, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.closed:
		return Reply{}, errors.New("the program is closing")
	case fresh != nil && !fresh(h.screen(Moderator)):
		return Reply{}, ErrStale
	}
	earlier := h.notices
	h.notices = nil
	text, audience, err := h.dispatch(command)
	if err != nil {
		h.notices = earlier
		return Reply{}, err
	}
	h.turn++
	h.announce(audience)
	return Reply{text, h.notices}, nil
}

// An Audience is who a screen is for.
type Audience int

// The audiences. Whatever the Table is told, the Moderator is told too.
const (
	Table Audience = iota
	Moderator
)

// Watch returns a channel that gets a signal when the audience's screen has
// changed. Signals merge, so a slow watcher holds nobody up.
func (h *Host) Watch(a Audience) (changes <-chan struct{}, stop func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	c := make(chan struct{}, 1)
	h.watchers[c] = a
	return c, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.watchers, c)
	}
}

func (h *Host) announce(to Audience) {
	for c, audience := range h.watchers {
		if audience >= to {
			select {
			case c <- struct{}{}:
			default:
			}
		}
	}
}

// GameFile returns the path of the game being played, or "".
func (h *Host) GameFile() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.game == nil {
		return ""
	}
	path, _ := filepath.Abs(h.game.Path) // it was opened from this folder
	return path
}

func (h *Host) notice(text string) { h.notices = append(h.notices, text) }

// table returns all that the narrator may know. In the lobby it is empty.
func (h *Host) table() (table rules.Public, seed uint64) {
	switch {
	case h.game != nil:
		return h.game.Table().Public(), h.game.Seed()
	case h.nights != nil:
		return h.nights.Public, h.nights.seed
	}
	return rules.Public{}, 0
}

// phase is empty in the lobby.
func (h *Host) phase() rules.Phase {
	table, _ := h.table()
	return table.Phase
}

func (h *Host) newSeed() uint64 { return *cmp.Or(h.opts.Seed, new(rand.Uint64())) }

// atStart reports whether the game's first night is still to begin.
func (h *Host) atStart() bool {
	return h.game != nil && h.game.Table().Round() == 1 && h.game.Table().Phase() == rules.Night && !h.game.NightBegun()
}
