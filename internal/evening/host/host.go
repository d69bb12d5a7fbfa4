// Package host runs an evening: the one writer of the game, behind one kind of
// [Command]. It is handed its storage, its packs and its sound device, so it
// runs on a computer and inside a browser alike.
//
// It asks nothing and draws nothing. A [Snapshot] is all that menus and screens need.
package host

import (
	"errors"
	"sync"

	"deceivers/internal/problem"
	"deceivers/internal/store"
)

// A Host is safe for concurrent use. Its lock is never held while anything is
// decoded, a device is probed or the player stops.
type Host struct {
	mu       sync.Mutex
	evening  evening
	closed   bool
	watchers map[chan struct{}]Audience
}

// New checks the narrator, and opens or creates the game that the options name.
func New(env Environment, opts Options) (*Host, error) {
	h := &Host{watchers: map[chan struct{}]Audience{}}
	h.evening = evening{
		env:     env,
		later:   h.later,
		outputs: newOutputs(listener{h}),
		layouts: &layouts{latest: map[layoutSlot]*layout{}},
		flags:   opts.Flags,
		file:    opts.File,
		seed:    opts.Seed,
	}
	start, err := h.evening.planStart(opts)
	if err != nil {
		return nil, err
	}
	h.mu.Lock() // a resumed timer may ring at once
	defer h.mu.Unlock()
	if err := start(&h.evening); err != nil {
		return nil, err
	}
	return h, nil
}

// Close stops the narration and lets go of the game.
func (h *Host) Close() {
	h.mu.Lock()
	if g := h.evening.game; g != nil {
		g.Close()
	}
	h.evening.useGame(nil)
	h.closed = true
	h.mu.Unlock()
	h.evening.outputs.speaker.Close()
}

// Snapshot returns the evening as it is now.
func (h *Host) Snapshot() Snapshot {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.evening.snapshot()
}

// ErrStale reports a command that was chosen on a screen that has since changed.
var ErrStale = problem.Stale.Errorf("the table has changed since that screen was shown")

// A Reply is the answer to a command that was carried out.
type Reply struct {
	Text     string   // what was typed or entered; it never spells a secret
	Warnings []string // for the moderator alone, secrets and all

	Binned []store.Binned // what it put in the bin
}

// Run carries out a command. After an error it has changed nothing.
func (h *Host) Run(command Command) (Reply, error) { return h.RunIf(command, always) }

// Do is Run for a command that was typed.
func (h *Host) Do(typed string) (Reply, error) { return h.Run(Line(typed)) }

func always(Snapshot) bool { return true }

// RunIf is Run, unless fresh rejects the evening as it is. The two happen as one
// step, so a command that is sent twice counts once.
func (h *Host) RunIf(command Command, fresh func(Snapshot) bool) (Reply, error) {
	return h.run(command.plan, fresh)
}

// Open puts the game away, if there is one, and resumes the one in a file. No command can do that.
func (h *Host) Open(path string) error {
	_, err := h.run(func(from Snapshot) (action, error) { return planOpen(from, path) }, always)
	return err
}

func (h *Host) run(plan planner, fresh func(Snapshot) bool) (Reply, error) {
	seen := h.Snapshot().lastNotice
	h.ReloadSettings() // the command may begin a game
	done, err := h.attempt(plan, fresh, seen)
	for errors.Is(err, errReplan) {
		done, err = h.attempt(plan, fresh, seen)
	}
	if err != nil {
		return Reply{}, err
	}
	h.ReloadSettings() // it may have dealt another
	if done.reread {
		h.Reread()
	}
	h.keepPerson(done.corrected)
	reply := Reply{Text: done.text, Binned: done.binned}
	now := h.Snapshot()
	for _, notice := range now.Notices {
		reply.Warnings = append(reply.Warnings, notice.Revealed().Text.In(now.Stage.English().Language))
	}
	return reply, nil
}

// errReplan is never shown.
var errReplan = errors.New("the stage changed while the command was planned")

// attempt plans a command with no lock held, and then carries it out. That clears the notices up to the one last seen.
func (h *Host) attempt(plan planner, fresh func(Snapshot) bool, seen int) (result, error) {
	from := h.Snapshot()
	if !fresh(from) {
		return result{}, ErrStale
	}
	act, err := plan(from)
	if err != nil {
		return result{}, err
	}

	h.mu.Lock()
	defer h.mu.Unlock()
	e := &h.evening
	switch {
	case h.closed:
		return result{}, problem.NotNow.Errorf("the program is closing")
	case !fresh(e.snapshot()):
		return result{}, ErrStale
	case e.stage != from.Stage:
		return result{}, errReplan
	}
	earlier := e.notices
	done, err := act(e)
	if err != nil {
		e.notices = earlier
		return result{}, err
	}
	e.notices.clearUpTo(seen)
	e.told = done.told
	e.binned = done.binned
	e.turn++
	h.signal(done.audience)
	return done, nil
}

// later makes a change that no command asked for, such as a night's end. The change reports whether there was one.
func (h *Host) later(change func(*evening) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.closed && change(&h.evening) {
		h.signal(Everyone)
	}
}
