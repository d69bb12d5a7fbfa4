package names

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"deceivers/internal/evening/people"
	"deceivers/internal/pack"
	"deceivers/internal/problem"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/words"
)

// A Wish is what one person has chosen. The zero value leaves it to the narrator.
type Wish struct {
	Like      string `json:"like,omitempty"`      // a name that theirs sounds like
	Recording string `json:"recording,omitempty"` // the checksum that its file is named for
	Samples   int    `json:"samples,omitempty"`
	Silent    bool   `json:"silent,omitempty"`

	At time.Time `json:"at,omitzero"` // when it was chosen, if that is known
}

// SaysAs reports whether two wishes are the same, whenever each was made.
func (w Wish) SaysAs(other Wish) bool {
	other.At = w.At
	return w == other
}

// IsZero reports whether it is left to the narrator.
func (w Wish) IsZero() bool { return w.SaysAs(Wish{}) }

func (w Wish) madeNow() Wish {
	w.At = time.Now()
	return w
}

// File is what its recording is called in a [Folder].
func (w Wish) File() string { return path.Base(strings.ReplaceAll(w.Recording, `\`, "/")) + ".wav" }

// Wishes are everybody's, by their whole name in lower case.
type Wishes map[string]Wish

// Of returns one player's.
func (w Wishes) Of(player string) Wish { return w[words.Fold(player)] }

// at returns the wish of each player of a table, which may have been made under another of their names.
func (w Wishes) at(players []string, list people.List) Wishes {
	own := Wishes{}
	for _, player := range players {
		latest, found := w.latest(player, players, list.Joined)
		if !found {
			latest, _ = w.latest(player, players, list.Alike)
		}
		own[words.Fold(player)] = latest
	}
	return own
}

// latest passes over a name that another player has.
func (w Wishes) latest(player string, players []string, isOne func(a, b people.Spelling) bool) (last Wish, found bool) {
	own := people.SpellingOf(player)
	last, found = w[string(own)]
	var seated []people.Spelling
	for _, other := range players {
		seated = append(seated, people.SpellingOf(other))
	}
	for _, name := range slices.Sorted(maps.Keys(w)) {
		spelling := people.Spelling(name)
		isTheirs := !slices.Contains(seated, spelling) && isOne(own, spelling)
		if isTheirs && (!found || w[name].At.After(last.At)) {
			last = w[name]
			found = true
		}
	}
	return last, found
}

// A Folder keeps the wishes from one evening to the next. The zero value has none.
type Folder struct {
	Store store.Store
	Path  string
	Bin   store.Bin
}

const (
	// IndexFile has everybody's wishes.
	IndexFile = "names.json"

	format   = 1
	maxIndex = 4 << 20

	// LongestRecording is of a name with the silence around it, as a page sends it.
	LongestRecording = 10 * time.Second
	// MaxBytes is enough for that as WAV.
	MaxBytes = 4 << 20

	longestName = 3 * time.Second
)

type index struct {
	Format int    `json:"format"`
	People Wishes `json:"people"`
}

// Index is the text of the [IndexFile].
func (w Wishes) Index() []byte {
	data, _ := json.MarshalIndent(index{Format: format, People: w}, "", " ") // it is only strings, numbers and times
	return data
}

// ParseIndex reads that back from a file of some name.
func ParseIndex(file string, data []byte) (Wishes, error) {
	saved := index{People: Wishes{}}
	if err := json.Unmarshal(data, &saved); err != nil || saved.People == nil {
		return nil, problem.Damaged.Errorf("%s is damaged: restore it, or delete it", file)
	}
	if saved.Format > format {
		return nil, problem.TooNew.Errorf(
			"%s has format %d, which is newer than this program reads: update deceivers", file, saved.Format)
	}
	return saved.People, nil
}

// People is the list that is kept in the same folder.
func (f Folder) People() people.File {
	if f.Path == "" {
		return people.File{}
	}
	return people.File{Store: f.Store, Path: path.Join(f.Path, people.FileName)}
}

func (f Folder) indexFile() string { return path.Join(f.Path, IndexFile) }

func (f Folder) soundFile(checksum string) string {
	return path.Join(f.Path, Wish{Recording: checksum}.File())
}

// Wishes reads them all.
func (f Folder) Wishes() (Wishes, error) {
	if f.Path == "" {
		return Wishes{}, nil
	}
	data, err := f.Store.Read(f.indexFile(), maxIndex)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Wishes{}, nil
	case err != nil:
		return nil, problem.Storage.Errorf("cannot open %s: %w", f.indexFile(), store.Cause(err))
	}
	return ParseIndex(f.indexFile(), data)
}

// Set replaces a player's wish with one that has no recording. Any that they had goes to the bin, and is returned.
func (f Folder) Set(player string, wish Wish) (store.Binned, error) {
	return f.Keep(player, wish.madeNow(), nil)
}

// Keep is Set for any wish, with the sound of its recording.
func (f Folder) Keep(player string, wish Wish, sound []byte) (replaced store.Binned, _ error) {
	wishes, err := f.Wishes()
	if err == nil && wish.Recording != "" {
		err = f.write(f.soundFile(wish.Recording), sound)
	}
	if old := wishes.Of(player); err == nil && old.Recording != wish.Recording {
		replaced, err = f.putAway(player, old)
	}
	if err != nil {
		return store.Binned{}, err
	}
	list, _ := f.People().Read() // without it, no name is said
	delete(wishes, words.Fold(player))
	if inherited := wishes.at([]string{player}, list).Of(player); !wish.IsZero() || !inherited.IsZero() {
		wishes[words.Fold(player)] = wish
	}
	err = f.write(f.indexFile(), wishes.Index())
	if err != nil && !replaced.IsZero() {
		_ = f.Bin.MoveOut(replaced, replaced.Path) // failing that, it is safe in the bin
		return store.Binned{}, err
	}
	return replaced, err
}

func (f Folder) write(file string, data []byte) error {
	if f.Path == "" {
		return problem.Storage.Errorf("there is nowhere to keep names")
	}
	if err := f.Store.Write(file, 0o600, data); err != nil {
		return problem.Storage.Errorf("cannot write %s: %w", file, store.Cause(err))
	}
	return nil
}

// Record trims and levels a player's recording of their name, and makes that their wish, as [Folder.Set] does.
func (f Folder) Record(player string, file []byte) (store.Binned, error) {
	recording, err := audio.Decoder(audio.Open).DecodeFor(audio.Full, audio.Bytes(file), LongestRecording)
	if err != nil {
		return store.Binned{}, err
	}
	name, err := recording.Samples.Levelled(audio.VoiceLoudness)
	if err != nil {
		return store.Binned{}, err
	}
	if len(name) > int(longestName.Seconds()*audio.Rate) {
		return store.Binned{}, problem.BadInput.Errorf(
			"that is longer than %s: say only the name, close to the microphone", words.Time(longestName))
	}
	wav := name.WAV()
	wish := Wish{Recording: pack.Checksum(append([]byte(words.Fold(player)), wav...))[:24], Samples: len(name)}
	return f.Keep(player, wish.madeNow(), wav)
}

// Sound returns the file of a wish's recording.
func (f Folder) Sound(wish Wish) ([]byte, error) {
	file := f.soundFile(wish.Recording)
	data, err := f.Store.Read(file, MaxBytes)
	if err != nil {
		return nil, problem.Storage.Errorf("cannot open %s: %w", file, store.Cause(err))
	}
	return data, nil
}

// Samples returns a [Recorded] name, by its key.
func (f Folder) Samples(as audio.Format, key string) (audio.Clip, error) {
	data, err := f.Sound(Wish{Recording: key})
	if err != nil {
		return nil, err
	}
	recording, err := audio.Decoder(audio.Open).DecodeFor(as, audio.Bytes(data), LongestRecording)
	return recording.Samples, err
}

// Usable is Wishes without those whose recordings have gone.
func (f Folder) Usable() (Wishes, error) {
	wishes, err := f.Wishes()
	maps.DeleteFunc(wishes, f.hasGone)
	return wishes, err
}

func (f Folder) hasGone(_ string, wish Wish) bool {
	if wish.Recording == "" {
		return false
	}
	_, err := f.Store.Stat(f.soundFile(wish.Recording))
	return err != nil
}

// Playable has the usable wishes of one table, for a narrator, who must go on whatever has become of the files.
// If they cannot be read it is false, since somebody may have asked not to be named.
func (f Folder) Playable(players []string) (Wishes, bool) {
	wishes, err := f.Wishes()
	list, listErr := f.People().Read()
	wishes = wishes.at(players, list)
	maps.DeleteFunc(wishes, f.hasGone)
	return wishes, err == nil && listErr == nil
}
