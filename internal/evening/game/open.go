package game

import (
	"encoding/json"
	"errors"
	"time"

	"deceivers/internal/evening/journal"
	"deceivers/internal/problem"
)

// A header is a journal's first record.
type header struct {
	journal.Label
	At time.Time `json:"at"`
	Setup
}

// ErrEmpty reports a file in which no game has begun.
var ErrEmpty = problem.NotFound.Errorf("has no game in it")

// Open takes a game for playing. A file without one is given a new game from
// setup, unless that is nil.
func (s Saves) Open(path string, setup *Setup) (*Game, error) {
	j, err := journal.Open(s.Store, path)
	if err != nil {
		return nil, err
	}
	g, err := load(path, j, setup)
	if err != nil {
		j.Close()
		return nil, err
	}
	g.saves = s
	_ = s.add(path) // the game is safe in its own file either way
	return g, nil
}

// load changes the file only once it is known to make a game.
func load(path string, j *journal.Journal, setup *Setup) (*Game, error) {
	var first *header
	g, err := replay(path, j.Records)
	if errors.Is(err, ErrEmpty) && setup != nil {
		first = &header{Label: journal.NewLabel(), At: now(), Setup: *setup}
		g, err = begin(path, *first)
	}
	if err != nil {
		return nil, err
	}
	g.journal = j
	torn, err := j.Repair()
	if err != nil {
		return nil, err
	}
	if torn != "" {
		g.tell(say("the game's last record was torn, and has been dropped; the file as it was is kept as %s", torn))
	}
	if first != nil {
		return g, j.Append(first)
	}
	return g, nil
}

// Read returns a game for looking at, even while another program plays it.
func (s Saves) Read(path string) (State, error) {
	contents, err := journal.Read(s.Store, path)
	if err != nil {
		return State{}, err
	}
	g, err := replay(path, contents.Records)
	if err != nil {
		return State{}, err
	}
	return g.State, nil
}

func begin(path string, h header) (*Game, error) {
	first, err := firstStep(h.Setup, h.At)
	if err != nil {
		return nil, err
	}
	g := &Game{
		State:  State{Path: path, Setup: h.Setup, sheet: sheetOf(h.Settings), history: history{now: first}},
		begun:  map[nightOf]dusk{},
		timers: map[int]Timer{},
		called: map[int]bool{},
	}
	g.takeSides()
	return g, nil
}

func replay(path string, records []journal.Record) (*Game, error) {
	if len(records) == 0 {
		return nil, problem.Wrapf("%s %w", path, ErrEmpty)
	}
	damaged := func(line journal.Record, cause error) error {
		return problem.Damaged.Errorf("%s is damaged at line %d (%w); the file is untouched", path, line.Line, cause)
	}
	g, done := replayedSoFar(path, records)
	if g == nil {
		first, err := replayHeader(path, records[0].JSON)
		if err != nil {
			return nil, damaged(records[0], err)
		}
		g = first
		done = 1
	}
	for _, line := range records[done:] {
		if err := g.replayRecord(line.JSON); err != nil {
			return nil, damaged(line, err)
		}
	}
	return g.share(records), nil
}

func replayHeader(path string, data []byte) (*Game, error) {
	var h header
	if err := json.Unmarshal(data, &h); err != nil {
		return nil, err
	}
	return begin(path, h)
}

func (g *Game) replayRecord(data []byte) error {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return err
	}
	if r.Do == "" {
		return g.commit(r, g.history)
	}
	e, err := parse(g.now, r, nil)
	if err != nil {
		return err
	}
	if e.Verb == Redo {
		e.keepNames = r.Corrected
	}
	_, err = g.enter(entry{Entry: e, uncounted: !r.Counted}, r.At)
	return err
}
