package host

import (
	"path/filepath"
	"slices"

	"deceivers/internal/pack"
	"deceivers/internal/store"
)

// What may follow [Bin].
const (
	binRestore = "restore"
	binEmpty   = "empty"
)

// Bin lists what has been deleted or replaced, the latest first.
func (s Snapshot) Bin() ([]store.Binned, error) { return s.env.Bin.List() }

// BinnedRecording returns the latest of a player's name that is in the bin, or the zero value.
func (s Snapshot) BinnedRecording(player string) store.Binned { return s.env.names().Binned(player) }

// RestoreFromBin brings back the thing that has an ID.
func RestoreFromBin(id string) Command {
	return command(planned(func(e *evening) (result, error) { return e.bringBack(id) }), Bin, binRestore, id)
}

// EmptyBin deletes for good the things that were shown to be in it, and nothing that has come since.
func EmptyBin(things []store.Binned) Command {
	return command(quick(func(e *evening) error { return e.env.Bin.Discard(things...) }), Bin, binEmpty, "yes")
}

func (e *evening) bringBack(id string) (result, error) {
	thing, replaced, err := e.env.BringBack(id)
	return result{told: thing.ToldBack(), binned: replaced, reread: true}, err
}

// BringBack takes a thing out of the bin, and puts it to use again. It returns what has gone there in its place.
func (env Environment) BringBack(id string) (thing store.Binned, replaced []store.Binned, err error) {
	thing, err = env.Bin.Find(id)
	if err != nil {
		return thing, nil, err
	}
	var one store.Binned
	switch {
	case thing.Kind == store.Evening:
		err = env.saves().BringBack(thing)
	case env.names().Owns(thing):
		one, err = env.names().BringBack(thing)
	case thing.Kind == store.Recording:
		replaced, err = env.bringBackClip(thing)
	default:
		one, err = env.Bin.Restore(thing)
	}
	return thing, slices.DeleteFunc(append(replaced, one), store.Binned.IsZero), err
}

// bringBackClip returns a recording to its pack, in place of any that the line has now.
func (env Environment) bringBackClip(clip store.Binned) (replaced []store.Binned, _ error) {
	if err := env.bringBackPackOf(clip); err != nil {
		return nil, err
	}
	beside, err := env.Bin.Store.List(filepath.Dir(clip.Path))
	if err != nil {
		return nil, err
	}
	for _, path := range beside {
		if path == clip.Path || !pack.IsAudio(path) || !pack.AreRivals(path, clip.Path) {
			continue
		}
		gone, err := env.Bin.Put(store.Thing{Kind: store.Recording, Name: clip.Name, Path: path})
		if err != nil {
			return replaced, err
		}
		replaced = append(replaced, gone)
	}
	gone, err := env.Bin.Restore(clip)
	return append(replaced, gone), err
}

// bringBackPackOf is for a recording whose whole pack or draft has followed it into the bin.
func (env Environment) bringBackPackOf(clip store.Binned) error {
	things, err := env.Bin.List()
	if err != nil {
		return err
	}
	for _, thing := range things {
		isFolder := thing.Kind == store.Pack || thing.Kind == store.Draft
		if isFolder && store.Within(thing.Path, clip.Path) && !store.Exists(env.Bin.Store, thing.Path) {
			return env.Bin.MoveOut(thing, thing.Path)
		}
	}
	return nil
}
