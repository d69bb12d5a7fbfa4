package edit

import (
	"bytes"
	"encoding/json"
	"strings"

	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// earlierFile has the bin's ID of the last recording that each take gave up, since a phone is slow to list the bin.
const earlierFile = ".studio/earlier.json"

// aside ends the name of a recording that an earlier release replaced. Such a file is only ever read.
const aside = ".bak"

// An Earlier is a recording that a take had before.
type Earlier struct {
	ID     string       // the bin's, or else the path of a file that was put aside
	Binned store.Binned // zero for such a file
}

func (f *Folder) earlierIDs() map[string]string {
	var ids map[string]string
	data, _ := f.Read(earlierFile) // there is none at first
	if json.Unmarshal(data, &ids) != nil || ids == nil {
		return map[string]string{}
	}
	return ids
}

func (f *Folder) noteEarlier(went []store.Binned) {
	if len(went) == 0 {
		return
	}
	ids := f.earlierIDs()
	for _, thing := range went {
		ids[words.Key(stemOf(f.nameOf(thing)))] = thing.ID
	}
	data, _ := json.Marshal(ids)   // it is only strings
	_ = f.Write(earlierFile, data) // the bin's own list has them all the same
}

// beforeAside is the name that a file had. A swap that was cut off left the ending twice.
func beforeAside(name string) string {
	return strings.TrimSuffix(strings.TrimSuffix(name, aside), aside)
}

// Earlier lists the recordings that a take can go back to, the latest first.
func (f *Folder) Earlier(t pack.Take) (all []Earlier) {
	key := words.Key(stemOfTake(t))
	if id := f.earlierIDs()[key]; id != "" {
		if thing, err := f.bin.Find(id); err == nil && f.nameOf(thing) != "" {
			all = append(all, Earlier{ID: id, Binned: thing})
		}
	}
	for _, name := range f.Pack.Files.Paths {
		was := beforeAside(name)
		if was != name && words.Key(stemOf(was)) == key && !f.areSame(name, was) {
			all = append(all, Earlier{ID: name})
		}
	}
	return all
}

func (f *Folder) areSame(one, other string) bool {
	first, _ := f.Read(one) // one that is missing differs
	second, _ := f.Read(other)
	return bytes.Equal(first, second)
}

// Swap brings back one of a take's earlier recordings, by its ID. The present one goes to the bin.
func (f *Folder) Swap(t pack.Take, id string) error {
	for _, earlier := range f.Earlier(t) {
		if earlier.ID != id {
			continue
		}
		if !earlier.Binned.IsZero() {
			return f.BringBack(earlier.Binned)
		}
		data, err := f.Read(id)
		if err != nil {
			return err
		}
		name := beforeAside(id)
		return f.replace(f.called(t.Words), f.rivals(name), func() error { return f.Write(name, data) })
	}
	return problem.Stale.Errorf("that is no longer the take before, so nothing was changed")
}
