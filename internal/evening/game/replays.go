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
var replays sync.Map // from a fileVersion to a weak.Pointer[Game], for as long as a State comes from that

type fileVersion struct {
	path string
	sum  [sha256.Size]byte
}

func versionOf(path string, records []journal.Record) fileVersion {
	sum := sha256.New()
	for _, r := range records {
		sum.Write(r.JSON)
	}
	return fileVersion{path: path, sum: [sha256.Size]byte(sum.Sum(nil))}
}

// replay returns the game that some records make, for the caller alone to change.
func replay(path string, records []journal.Record) (*Game, error) {
	version := versionOf(path, records)
	if known, found := replays.Load(version); found {
		if original := known.(weak.Pointer[Game]).Value(); original != nil {
			return original.copied(), nil
		}
	}
	original, err := replayAfresh(path, records)
	if err != nil {
		return nil, err
	}
	pointer := weak.Make(original)
	replays.Store(version, pointer)
	runtime.AddCleanup(original, func(v fileVersion) { replays.CompareAndDelete(v, pointer) }, version)
	return original.copied(), nil
}

func (g *Game) copied() *Game {
	c := *g
	c.original = g
	c.begun = maps.Clone(g.begun)
	c.timers = maps.Clone(g.timers)
	c.called = maps.Clone(g.called)
	return &c
}
