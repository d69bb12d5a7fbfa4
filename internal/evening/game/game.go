// Package game is a saved game: commands in, views out, and every entry on
// disk before it counts. Playing, resuming and undoing are all one replay.
package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"deceivers/internal/evening/journal"
	"deceivers/internal/evening/settings"
	"deceivers/rules"
)

// A Setup is what a game starts from. With the entries, it is all that a replay needs.
type Setup struct {
	Names    []string          `json:"names"`
	Seed     uint64            `json:"seed,string"`
	Settings settings.Settings `json:"settings"`
	Deck     rules.Deck        `json:"deck"`
}

type header struct {
	journal.Label
	At time.Time `json:"at"`
	Setup
}

// A record is an entry, or else a note: something to survive a crash that cannot be undone.
type record struct {
	Do    string            `json:"do,omitempty"`
	Dusk  int               `json:"dusk,omitempty"` // this round's night began to play
	Timer *Timer            `json:"timer,omitempty"`
	Set   settings.Settings `json:"set,omitempty"`
	At    time.Time         `json:"at"`
}

// A Timer limits a discussion. The zero value is off.
type Timer struct {
	Ends   time.Time `json:"ends,omitzero"`    // while it runs
	Paused float64   `json:"paused,omitempty"` // the seconds left, while it does not
}

// Left returns the time that remains.
func (t Timer) Left() time.Duration {
	if t.Ends.IsZero() {
		return time.Duration(t.Paused * float64(time.Second))
	}
	return max(time.Until(t.Ends), 0)
}

// A Game is not safe for concurrent use.
type Game struct {
	Path     string
	Setup    Setup
	Repaired string // where a torn journal was copied to, if it was

	history
	journal *journal.Journal // nil when only reading
	begun   map[[2]int]bool  // by match and round
	timer   Timer
}

// ErrEmpty reports a file in which no game has begun.
var ErrEmpty = errors.New("has no game in it")

// Open takes a game for playing. A file without one is given a new game from
// setup, unless that is nil.
func Open(path string, setup *Setup) (g *Game, err error) {
	j, err := journal.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			j.Close()
		}
	}()
	var first *header
	if g, err = replay(path, j.Records); errors.Is(err, ErrEmpty) && setup != nil {
		first = &header{journal.NewLabel(), now(), *setup}
		g, err = begin(path, *first)
	}
	if err != nil {
		return nil, err
	}
	g.journal = j
	if g.Repaired, err = j.Repair(); err == nil && first != nil {
		err = j.Append(first)
	}
	if err != nil {
		return nil, err
	}
	return g, nil
}

// Read returns a game for looking at, even while another program plays it.
func Read(path string) (*Game, error) {
	contents, err := journal.Read(path)
	if err != nil {
		return nil, err
	}
	return replay(path, contents.Records)
}

func now() time.Time { return time.Now().Truncate(time.Second) }

func begin(path string, h header) (*Game, error) {
	table, err := rules.NewTable(h.Deck, h.Names)
	if err != nil {
		return nil, err
	}
	g := &Game{Path: path, Setup: h.Setup, begun: map[[2]int]bool{}}
	g.Setup.Settings, g.states = settings.Settings{}, []state{{table: table, at: h.At}}
	return g, g.note(record{Set: h.Settings})
}

func replay(path string, records []journal.Record) (g *Game, err error) {
	if len(records) == 0 {
		return nil, fmt.Errorf("%s %w", path, ErrEmpty)
	}
	for i, line := range records {
		if i == 0 {
			var h header
			if err = json.Unmarshal(line.JSON, &h); err == nil {
				g, err = begin(path, h)
			}
		} else {
			var r record
			if err = json.Unmarshal(line.JSON, &r); err == nil {
				_, err = g.do(r)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s is damaged at line %d (%w); the file is untouched", path, line.Line, err)
		}
	}
	return g, nil
}

// do checks a record, saves it unless this is a replay, and only then applies it.
func (g *Game) do(r record) (Outcome, error) {
	if r.Do == "" {
		if err := g.save(r); err != nil {
			return Outcome{}, err
		}
		return Outcome{}, g.note(r)
	}
	out, commit, err := g.plan(r.Do, r.At)
	if err != nil {
		return out, err
	}
	r.Do = out.Text
	if err := g.save(r); err != nil {
		return out, err
	}
	commit()
	if g.Table().Phase() != rules.Day {
		g.timer = Timer{}
	}
	return out, nil
}

func (g *Game) save(r record) error {
	if g.journal == nil {
		return nil
	}
	return g.journal.Append(r)
}

func (g *Game) note(r record) error {
	if r.Dusk > 0 {
		g.begun[[2]int{g.state().match, r.Dusk}] = true
	}
	if r.Timer != nil {
		g.timer = *r.Timer
	}
	for name, value := range r.Set {
		if err := g.Setup.Settings.Set(name, value); err != nil {
			return err
		}
	}
	return nil
}

// Enter carries out one of [Commands]. After an error nothing has changed.
func (g *Game) Enter(command string) (Outcome, error) {
	if command == "" {
		return Outcome{}, errors.New("the command is empty")
	}
	return g.do(record{Do: command, At: now()})
}

func (g *Game) add(note record) error {
	note.At = now()
	_, err := g.do(note)
	return err
}

// BeginNight notes that cards may start to move.
func (g *Game) BeginNight() error { return g.add(record{Dusk: g.Table().Round()}) }

// NightBegun reports whether this round's night was ever started.
func (g *Game) NightBegun() bool { return g.begun[[2]int{g.state().match, g.Table().Round()}] }

// SetTimer saves the discussion timer, which ends with the day.
func (g *Game) SetTimer(t Timer) error { return g.add(record{Timer: &t}) }

// Timer returns the discussion timer.
func (g *Game) Timer() Timer { return g.timer }

// Set saves changed settings with the game.
func (g *Game) Set(changes settings.Settings) error { return g.add(record{Set: changes}) }

// Table returns the public state.
func (g *Game) Table() rules.Table { return g.state().table }

// Secrets returns the moderator's record.
func (g *Game) Secrets() rules.Secrets { return g.state().secrets }

// Seed is different for each rematch.
func (g *Game) Seed() uint64 { return g.Setup.Seed + uint64(g.state().match)*0x9e3779b97f4a7c15 }

// Undoable names what undo would take back, or is empty.
// A secret is named by its verb alone.
func (g *Game) Undoable() string { return g.label(g.now) }

// Redoable is like [Game.Undoable].
func (g *Game) Redoable() string { return g.label(g.now + 1) }

func (g *Game) label(i int) string {
	switch {
	case i >= len(g.states):
		return ""
	case g.states[i].entry.secret():
		return g.states[i].entry.verb
	}
	return g.states[i].entry.text
}

// Close lets another program play the game.
func (g *Game) Close() {
	if g.journal != nil {
		g.journal.Close()
	}
}
