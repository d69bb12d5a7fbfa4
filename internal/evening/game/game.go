// Package game is a saved game: commands in, views out, and every entry stored
// before it counts. Playing, resuming and undoing are all one replay.
package game

import (
	"encoding/json"
	"errors"
	"maps"
	"time"

	"deceivers/internal/evening/journal"
	"deceivers/internal/evening/settings"
	"deceivers/internal/phrase"
	"deceivers/internal/problem"
	"deceivers/rules"
)

type header struct {
	journal.Label
	At time.Time `json:"at"`
	Setup
}

// A record is an entry, or else a note: something to survive a crash that cannot be undone.
type record struct {
	Do    string            `json:"do,omitempty"`
	Deck  rules.Deck        `json:"deck,omitempty"`  // of a rematch with another roster
	Roles rules.Roles       `json:"roles,omitempty"` // as another narrator calls them
	Dusk  int               `json:"dusk,omitempty"`  // this round's night began to play
	Early bool              `json:"early,omitempty"` // and no role has been woken yet
	Timer *Timer            `json:"timer,omitempty"`
	Set   settings.Settings `json:"set,omitempty"`
	At    time.Time         `json:"at"`
}

// A Game is the one writer of its State. It is not safe for concurrent use.
type Game struct {
	State
	// Roles name the cards that a rematch adds to the deck.
	Roles rules.Roles
	// MostSwaps is how many may be entered tonight. One always may.
	MostSwaps int

	saves   Saves
	journal *journal.Journal // nil when only reading
	begun   map[[2]int]bool  // by match and round; true once somebody could have acted
	timers  map[int]Timer    // by day, so that one outlives a vote that is undone
	kept    string           // where the game was copied to, once its own file could not be trusted
	news    []phrase.Phrase
}

// ErrEmpty reports a file in which no game has begun.
var ErrEmpty = problem.BadInput.Errorf("has no game in it")

// Open takes a game for playing. A file without one is given a new game from
// setup, unless that is nil.
func (s Saves) Open(path string, setup *Setup) (g *Game, err error) {
	j, err := journal.Open(s.Store, path)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			j.Close()
		}
	}()
	var first *header
	g, err = replay(path, j.Records)
	if errors.Is(err, ErrEmpty) && setup != nil {
		first = &header{journal.NewLabel(), now(), *setup}
		g, err = begin(path, *first)
	}
	if err != nil {
		return nil, err
	}
	g.saves = s
	g.journal = j
	torn, err := j.Repair()
	if torn != "" {
		g.news = append(
			g.news,
			say("the game's last record was torn, and has been dropped; the file as it was is kept as %s", torn),
		)
	}
	if err == nil && first != nil {
		err = j.Append(first, first.format())
	}
	if err != nil {
		return nil, err
	}
	_ = s.add(path) // the game is safe in its own file either way
	return g, nil
}

func (h header) format() int {
	if h.Names == nil {
		return 2
	}
	return h.Settings.Format()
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

func now() time.Time { return time.Now().Truncate(time.Millisecond) }

func begin(path string, h header) (_ *Game, err error) {
	first := &step{at: h.At}
	if h.Names != nil {
		first.table, err = rules.NewTable(h.Deck, h.Names)
	} else if err = h.Deck.Validate(); err == nil {
		first.tally, err = rules.BeforeNight(h.Deck, 1, nil)
	}
	if err != nil {
		return nil, err
	}
	g := &Game{
		State:  State{Path: path, Setup: h.Setup, history: history{now: first}},
		begun:  map[[2]int]bool{},
		timers: map[int]Timer{},
	}
	g.Setup.Settings = nil
	_, err = g.do(record{Set: h.Settings})
	return g, err
}

func replay(path string, records []journal.Record) (g *Game, err error) {
	if len(records) == 0 {
		return nil, problem.BadInput.Errorf("%s %w", path, ErrEmpty)
	}
	for i, line := range records {
		if i == 0 {
			var h header
			err = json.Unmarshal(line.JSON, &h)
			if err == nil {
				g, err = begin(path, h)
			}
		} else {
			var r record
			err = json.Unmarshal(line.JSON, &r)
			if err == nil {
				_, err = g.do(r)
			}
		}
		if err != nil {
			return nil, problem.BadInput.Errorf(
				"%s is damaged at line %d (%w); the file is untouched",
				path,
				line.Line,
				err,
			)
		}
	}
	return g, nil
}

// do checks a record, saves it unless this is a replay, and only then applies it.
func (g *Game) do(r record) (out Outcome, err error) {
	next := g.State
	format := r.Set.Format()
	if r.Do != "" {
		e, err := parse(g.now, r.Do, r.Deck)
		if err == nil && e.names != nil && e.deck == nil {
			e.deck, err = g.NextDeck(len(e.names), g.Roles)
		}
		swaps := g.now.secrets.Swaps(g.now.table)
		if err == nil && e.Verb == Swap && g.journal != nil && swaps >= max(g.MostSwaps, 1) {
			_, err = g.now.secrets.Swap(g.now.table, e.swap[0], e.swap[1]) // which says why not
		}
		if err == nil {
			next.history, out, err = g.after(e, r.At)
		}
		if err != nil {
			return out, err
		}
		r.Do = e.Text
		r.Deck = e.deck
		format = e.format()
		if e.Verb == Swap && swaps > 0 {
			format = 2
		}
	}
	if r.Set != nil {
		next.Setup.Settings, err = g.Setup.Settings.With(r.Set)
		if err != nil {
			return out, err
		}
	}
	if err := g.save(r, format); err != nil {
		return out, err
	}
	if r.Roles != nil {
		next.rename(r.Roles)
	}
	next.takeSides()
	g.State = next
	if r.Dusk > 0 {
		g.begun[[2]int{g.now.match, r.Dusk}] = !r.Early
	}
	if r.Timer != nil {
		g.timers[g.now.day] = *r.Timer
	}
	g.NightActed, g.NightBegun = g.begun[[2]int{g.now.match, g.Public().Round}]
	g.Timer = (Timer{})
	if g.Discussing() {
		g.Timer = g.timers[g.now.day]
	}
	return out, nil
}

func (g *Game) save(r record, format int) error {
	if g.journal == nil {
		return nil
	}
	err := g.journal.Append(r, format)
	if g.journal.Restored() && err == nil {
		g.news = append(
			g.news,
			say("%s had been deleted or set back by something else, so the missing entries were written again", g.Path),
		)
	}
	changed, ok := errors.AsType[*journal.ChangedError](err)
	if !ok {
		return err
	}
	if g.kept == "" {
		g.kept = g.saves.unused()
	}
	if failed := g.saves.Store.Write(g.kept, 0o600, changed.Ours); failed != nil {
		return problem.BadInput.Errorf(
			"%w, and no copy of this game could be made (%w): move that file away, and enter it again",
			err,
			failed,
		)
	}
	return problem.BadInput.Errorf("%w. That version is untouched, and the game as played here is kept as %s. "+
		"To go on, go back to the lobby and resume the one that you want, or move the changed file away and enter it again", err, g.kept)
}

// FileNews returns, once, what the moderator should hear about the game's file.
func (g *Game) FileNews() []phrase.Phrase {
	news := g.news
	g.news = nil
	return news
}

// Enter carries out one of [Commands]. After an error nothing has changed.
func (g *Game) Enter(command string) (Outcome, error) {
	if command == "" {
		return Outcome{}, problem.BadInput.Errorf("the command is empty")
	}
	return g.do(record{Do: command, At: now()})
}

func (g *Game) note(r record) error {
	r.At = now()
	_, err := g.do(r)
	return err
}

// BeginNight notes that this round's night is playing, and whether cards may have started to move.
func (g *Game) BeginNight(acted bool) error {
	return g.note(record{Dusk: g.Public().Round, Early: !acted})
}

// SetTimer saves this discussion's timer.
func (g *Game) SetTimer(t Timer) error { return g.note(record{Timer: &t}) }

// Set saves those of the settings that differ from the game's.
func (g *Game) Set(now settings.Settings) error {
	changes := settings.Merge(now)
	maps.DeleteFunc(changes, func(name, value string) bool { return g.Setup.Settings[name] == value })
	if len(changes) == 0 {
		return nil
	}
	return g.note(record{Set: changes})
}

// Close lets another program play the game.
func (g *Game) Close() { g.journal.Close() }
