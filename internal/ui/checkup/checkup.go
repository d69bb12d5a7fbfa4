// Package checkup is "Check this phone". It has the order of the checks, their
// verdicts, the advice and the report. The page only tries things, and draws.
//
// Each tap brings its [Progress] with it, so a reload loses nothing. Only the
// sound that is playing is held here. No game and no setting is changed.
package checkup

import (
	"fmt"
	"maps"
	"slices"
	"sync"

	"deceivers/internal/evening/host"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/internal/screen"
	"deceivers/internal/store"
)

var say = phrase.New

// A Checkup is safe for concurrent use.
type Checkup struct {
	// Evening is only looked at, for its narrator and its language.
	Evening func() host.Snapshot
	// Fetch waits until that narrator's recordings are on the phone.
	Fetch func() error
	// Storage is the browser's own, with nothing standing in for it when it fails.
	Storage store.Store

	mu     sync.Mutex
	isOpen bool
	player player
}

// A Tap is what a page sends, with what only the page knows. Reopen is at the start too, and Back leaves.
type Tap struct {
	screen.Tap
	Progress Progress `json:"progress"` // of the frame that it was chosen from
	Found    Findings `json:"found"`
	Device   Device   `json:"device"`
}

// A Command is what a choice does.
type Command struct {
	Do     Action
	Check  ID      // to try again
	Answer Outcome // what the owner says happened
}

// ID is that of the choice which does it.
func (c Command) ID() string { return fmt.Sprintf("%s/%s/%s", c.Do, c.Check, c.Answer) }

// An Action is the kind of a Command.
type Action string

// The actions.
const (
	Begin   Action = "begin"
	Answer  Action = "answer"
	Skip    Action = "skip"
	Next    Action = "next" // after a failure
	Again   Action = "again"
	Restart Action = "restart"
)

// Findings are what the page saw when it tried something.
type Findings struct {
	Error   string  `json:"error,omitempty"`   // the name of what the browser threw
	Seconds float64 `json:"seconds,omitempty"` // that mixing took
	Hidden  float64 `json:"hidden,omitempty"`  // seconds out of sight since the last frame

	Persistent bool   `json:"persistent,omitempty"` // the browser has promised not to clear the storage
	Offline    bool   `json:"offline,omitempty"`    // a game would work with no signal
	Obstacle   string `json:"obstacle,omitempty"`   // or else why not, as the lobby is told
}

// Progress is how far the owner has got. A page only keeps it.
type Progress struct {
	At      ID            `json:"at,omitempty"` // empty at the end
	Step    Step          `json:"step,omitempty"`
	Results map[ID]Result `json:"results,omitempty"`
}

// A Step is a part of one check.
type Step string

// The steps.
const (
	Explaining Step = "explaining"
	Asking     Step = "asking"
	Advising   Step = "advising" // it has failed
)

// A Reply is the answer to a Tap.
type Reply struct {
	Frame Frame
	Sound []byte // a WAV file to play at once, or nil
}

// A visit is the work of one tap.
type visit struct {
	*Checkup
	tap       Tap
	recording []byte
	evening   host.Snapshot
	progress  Progress
	playBack  []byte
}

// Do carries out a tap. The recording is the microphone's WAV file, when that has just been tried.
func (c *Checkup) Do(tap Tap, recording []byte) (Reply, error) {
	v := &visit{Checkup: c, tap: tap, recording: recording, evening: c.Evening(), progress: tap.Progress.known()}
	if err := v.act(); err != nil {
		return Reply{}, err
	}
	if v.progress.Step != Asking {
		c.player.stop()
	}
	c.mu.Lock()
	c.isOpen = !tap.Back
	c.mu.Unlock()
	q := v.question()
	if q.Then != nil && q.Then.Try == Mix {
		night := v.nightToMix()
		q.Then.Night = night.Key
		c.player.offer(night)
	}
	frame := Frame{Progress: v.progress, Question: q}
	return Reply{Frame: phrase.Translate(v.evening.Stage.Menus().Language, frame), Sound: v.playBack}, nil
}

// IsOpen reports whether the page is showing the checks.
func (c *Checkup) IsOpen() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.isOpen
}

var errNotOffered = problem.BadInput.Errorf("that is not among the choices")

func (v *visit) act() error {
	switch {
	case v.tap.Reopen:
		v.open()
		return nil
	case v.tap.Back:
		v.progress.stopAsking()
		return nil
	}
	chosen, isOffered := v.question().find(v.tap.Choice)
	if !isOffered {
		return errNotOffered
	}
	switch chosen.Command.Do {
	case Begin:
		v.begin()
	case Answer:
		v.conclude(v.current().judge(v, chosen.Command.Answer))
	case Skip:
		v.skip()
	case Again:
		v.progress.goTo(chosen.Command.Check)
	case Restart:
		clear(v.progress.Results)
		v.progress.goToNext(v.checks())
	default:
		v.progress.goToNext(v.checks())
	}
	return nil
}

// checks leaves out what the device does not have.
func (v *visit) checks() []check {
	isLacking := func(c check) bool { return c.try == Vibrate && !v.tap.Device.Vibrates }
	return slices.DeleteFunc(slices.Clone(checks), isLacking)
}

func (v *visit) current() check { return checks[indexOf(v.progress.At)] }

// open picks up after a reload, which has ended whatever was being tried.
func (v *visit) open() {
	switch {
	case v.progress.At == "":
		v.progress.goToNext(v.checks())
	case v.progress.At == Locked && v.progress.Step == Asking:
		v.conclude(Result{Outcome: PageClosed})
	default:
		v.progress.stopAsking()
	}
}

func (v *visit) begin() {
	result := v.current().begin(v)
	if result == undecided {
		v.progress.Step = Asking
		return
	}
	v.conclude(result)
}

// skip keeps the result of an earlier try.
func (v *visit) skip() {
	if _, tried := v.progress.Results[v.progress.At]; !tried {
		v.progress.Results[v.progress.At] = Result{Outcome: Skipped}
	}
	v.progress.goToNext(v.checks())
}

// conclude stops at a failure, unless the check is one that runs by itself.
func (v *visit) conclude(r Result) {
	v.progress.Results[v.progress.At] = r
	if r.verdict() == Failed && !v.current().isAutomatic() {
		v.progress.Step = Advising
		return
	}
	v.progress.goToNext(v.checks())
}

// stopAsking takes a check back to its start, since nothing is playing any more.
func (p *Progress) stopAsking() {
	if p.Step == Asking {
		p.Step = Explaining
	}
}

func (p *Progress) goTo(id ID) {
	p.At = id
	p.Step = Explaining
}

// goToNext goes to the first check that has no result, or else to the end.
func (p *Progress) goToNext(among []check) {
	for _, c := range among {
		if _, tried := p.Results[c.id]; !tried {
			p.goTo(c.id)
			return
		}
	}
	p.At = ""
	p.Step = ""
}

// known returns a copy without what this version does not know, since another may have made it.
func (p Progress) known() Progress {
	results := map[ID]Result{}
	maps.Copy(results, p.Results)
	maps.DeleteFunc(results, func(id ID, r Result) bool { return indexOf(id) < 0 || r.verdict() == Untried })
	p.Results = results
	if p.At != "" && indexOf(p.At) < 0 {
		p.goToNext(checks)
	}
	return p
}
