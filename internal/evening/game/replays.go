package game

import (
	"crypto/sha256"
	"maps"
	"runtime"
	"sync"
	"weak"

	"deceivers/internal/evening/journal"
)

// The lobby, a plan to resume and the game itself each read one file. They share its steps, which never change.
var replays sync.Map // from a path to its latest replayed, for as long as a State comes from that

// replayed is the game that the first records of a file made.
type replayed struct {
	records int
	sum     [sha256.Size]byte
	game    weak.Pointer[Game]
}

func sumOf(records []journal.Record) [sha256.Size]byte {
	sum := sha256.New()
	for _, r := range records {
		sum.Write(r.JSON)
	}
	return [sha256.Size]byte(sum.Sum(nil))
}

// replayedSoFar returns the game after some of these records, and how many. It is nil if nobody has one.
func replayedSoFar(path string, records []journal.Record) (_ *Game, done int) {
	latest, _ := replays.Load(path)
	known, _ := latest.(replayed)
	g := known.game.Value()
	if g == nil || known.records > len(records) || known.sum != sumOf(records[:known.records]) {
		return nil, 0
	}
	return g.copied(), known.records
}

// share offers a replay to later readers, and returns a copy for the caller alone to change.
func (g *Game) share(records []journal.Record) *Game {
	path := g.Path
	known := replayed{records: len(records), sum: sumOf(records), game: weak.Make(g)}
	replays.Store(path, known)
	runtime.AddCleanup(g, func(gone replayed) { replays.CompareAndDelete(path, gone) }, known)
	return g.copied()
}

func (g *Game) copied() *Game {
	c := *g
	c.original = g
	c.begun = maps.Clone(g.begun)
	c.timers = maps.Clone(g.timers)
	c.called = maps.Clone(g.called)
	return &c
}
