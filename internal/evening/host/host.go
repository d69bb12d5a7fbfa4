// Package host runs an evening: the one writer of the game, behind one command
// language. It is handed its storage, its packs and its sound device, so it
// runs on a computer and inside a browser alike.
//
// It asks nothing and draws nothing. A [Snapshot] is all that menus and screens need.
package host

import (
	"errors"
	"slices"
	"sync"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/evening/show"
	"deceivers/internal/evening/stage"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/sound/player"
	"deceivers/internal/store"
	"deceivers/narrator"
)

// A Environment is what the program that runs a Host hands it.
type Environment struct {
	Store  store.Store
	Config string // the file of remembered settings
	Games  string // the folder of saved games
	Packs  stage.Packs

	// Outlets are the places for sound: the usual one, then what a failed speaker gives way to, then any others.
	Outlets []settings.Outlet
	// FindSpeaker may take seconds. It is needed only if the Speaker is among the Outlets.
	FindSpeaker func() (player.Device, error)
}

func (h Environment) config() settings.Config { return settings.Config{Store: h.Store, Path: h.Config} }
func (h Environment) saves() game.Saves       { return game.Saves{Store: h.Store, Folder: h.Games} }
func (h Environment) loader() stage.Loader    { return stage.Loader{Packs: h.Packs, Store: h.Store} }

// Options say how an evening starts.
type Options struct {
	Flags  settings.Settings // these win over the config and a saved game's
	Outlet settings.Outlet   // if set, it wins over the remembered one and has to work

	File     string   // the game to resume or to create; empty for a new file on the saves
	Previous string   // a game that was under way, to pick up unless the other options ask for another
	Names    []string // of a new game; without them or a game to resume, the evening starts in the lobby
	Players  int      // if not 0, a new game's size
	Seed     *uint64  // random when nil

	Welcoming bool // ask the first run's questions
}

// A Host is safe for concurrent use. Its lock is never held while anything is
// decoded, a device is probed or the player stops.
type Host struct {
	mu       sync.Mutex
	evening  evening
	closed   bool
	watchers map[chan struct{}]Audience
}

// New checks the narrator, and opens or creates the game that the options name.
func New(house Environment, opts Options) (*Host, error) {
	h := &Host{watchers: map[chan struct{}]Audience{}}
	h.evening = evening{
		house: house,
		flags: settings.Merge(opts.Flags),
		file:  opts.File,
		seed:  opts.Seed,
		later: h.later,
	}
	h.evening.performer.Later = func(change func() bool) { h.later(func(*evening) bool { return change() }) }
	arrive, err := h.evening.arrival(opts)
	if err != nil {
		return nil, err
	}
	h.mu.Lock() // a resumed timer may ring at once
	defer h.mu.Unlock()
	if err := arrive(&h.evening); err != nil {
		return nil, err
	}
	return h, nil
}

// Close stops the narration and lets go of the game.
func (h *Host) Close() {
	h.mu.Lock()
	if e := &h.evening; e.game != nil {
		e.game.Close()
		e.game = nil
	}
	h.evening.rest()
	h.evening.settle()
	h.closed = true
	h.mu.Unlock()
	h.evening.performer.Close()
}

// Snapshot returns the evening as it is now.
func (h *Host) Snapshot() Snapshot {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.evening.snapshot()
}

// ErrStale reports a command that was chosen on a screen that has since changed.
var ErrStale = problem.BadInput.Errorf("the table has changed since that screen was shown")

// A Reply is the answer to a command that was carried out.
type Reply struct {
	Text     string   // what was entered; it never spells a secret
	Warnings []string // for the moderator
}

// Do carries out a command. After an error nothing has changed.
func (h *Host) Do(command string) (Reply, error) {
	return h.DoIf(command, func(Snapshot) bool { return true })
}

// DoIf is Do, unless fresh rejects the evening as it is. The two happen as one
// step, so a command that is sent twice counts once.
func (h *Host) DoIf(command string, fresh func(Snapshot) bool) (Reply, error) {
	return h.run(plan, command, fresh)
}

// Open puts the game away, if there is one, and resumes the one in a file. No command can do that.
func (h *Host) Open(path string) error {
	_, err := h.run(planOpen, path, func(Snapshot) bool { return true })
	return err
}

func (h *Host) run(plan planner, command string, fresh func(Snapshot) bool) (Reply, error) {
	for {
		from := h.Snapshot()
		if !fresh(from) {
			return Reply{}, ErrStale
		}
		o, err := plan(from, command)
		if err != nil {
			return Reply{}, err
		}
		if reply, err := h.carryOut(o, from, fresh); !errors.Is(err, errReplan) {
			return reply, err
		}
	}
}

var errReplan = errors.New("the stage changed while the command was planned")

func (h *Host) carryOut(o order, from Snapshot, fresh func(Snapshot) bool) (Reply, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	e := &h.evening
	switch {
	case h.closed:
		return Reply{}, problem.BadInput.Errorf("the program is closing")
	case !fresh(e.snapshot()):
		return Reply{}, ErrStale
	case e.stage != from.Stage:
		return Reply{}, errReplan
	}
	earlier := e.notices
	e.notices = slices.DeleteFunc(slices.Clone(earlier), from.Noticed)
	done, err := o(e)
	if err != nil {
		e.notices = earlier
		return Reply{}, err
	}
	e.told = done.told
	e.turn++
	h.announce(done.audience)
	return Reply{done.text, phrase.Strings(e.notices)}, nil
}

// later makes a change that no command asked for, such as a night's end. It reports whether anything changed.
func (h *Host) later(change func(*evening) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed && change(&h.evening) {
		h.announce(Everyone)
	}
}

// Follow sets the clock of a show to where the browser that plays it has got.
func (h *Host) Follow(r show.Report) {
	h.later(func(e *evening) bool {
		if scene := e.performer.Recall(r); scene != "" {
			e.narrate(narrator.Moment{Scene: scene})
			return true
		}
		return e.performer.Follow(r)
	})
}

// An Audience is who a screen is for.
type Audience int

// The audiences. Whatever Everyone is told, the Moderator is told too.
const (
	Everyone Audience = iota
	Moderator
)

// Watch returns a channel that gets a signal when what the audience may see
// has changed. Signals merge, so a slow watcher holds nobody up.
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

// announce follows every change.
func (h *Host) announce(to Audience) {
	h.evening.settle()
	for c, audience := range h.watchers {
		if audience >= to {
			select {
			case c <- struct{}{}:
			default:
			}
		}
	}
}
