package names

import (
	"encoding/json"
	"slices"

	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// putAway moves the recording of a wish to the bin, if it has one. The wish goes with it as a note.
func (f Folder) putAway(player string, wish Wish) (store.Binned, error) {
	if wish.Recording == "" {
		return store.Binned{}, nil
	}
	note, _ := json.Marshal(wish) // it is only strings and numbers
	return f.Bin.Put(store.Thing{
		Kind: store.Recording,
		Name: player,
		Path: f.soundFile(wish.Recording),
		Note: string(note),
	})
}

// Owns reports whether a thing in the bin is the recording of somebody's name.
func (f Folder) Owns(thing store.Binned) bool {
	return thing.Kind == store.Recording && f.Path != "" && store.Within(f.Store.Abs(f.Path), thing.Path)
}

// Binned returns a player's recording that went to the bin last, or the zero value.
func (f Folder) Binned(player string) store.Binned {
	things, _ := f.Bin.List() // the bin's own screen says why not
	i := slices.IndexFunc(things, func(thing store.Binned) bool {
		return f.Owns(thing) && words.Fold(thing.Name) == words.Fold(player)
	})
	if i < 0 {
		return store.Binned{}
	}
	return things[i]
}

// BringBack has a name said from a recording in the bin again. It returns the one that this replaces.
func (f Folder) BringBack(thing store.Binned) (store.Binned, error) {
	var wish Wish
	if err := json.Unmarshal([]byte(thing.Note), &wish); err != nil {
		return store.Binned{}, problem.Damaged.Errorf("the bin's note on %s is damaged", thing.Thing)
	}
	sound, err := f.Bin.Read(thing)
	if err != nil {
		return store.Binned{}, err
	}
	replaced, err := f.Keep(thing.Name, wish.madeNow(), sound)
	if err != nil {
		return store.Binned{}, err
	}
	return replaced, f.Bin.Discard(thing)
}
