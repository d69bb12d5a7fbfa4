package names

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path"
	"time"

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
}

// Wishes are everybody's, by their whole name in lower case.
type Wishes map[string]Wish

// Of returns one player's.
func (w Wishes) Of(player string) Wish { return w[words.Fold(player)] }

// A Folder keeps the wishes from one evening to the next. The zero value has none.
type Folder struct {
	Store store.Store
	Path  string
}

const (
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

func (f Folder) indexFile() string { return path.Join(f.Path, "names.json") }

func (f Folder) soundFile(checksum string) string {
	return path.Join(f.Path, path.Base(checksum)+".wav")
}

// Wishes reads them all.
func (f Folder) Wishes() (Wishes, error) {
	saved := index{People: Wishes{}}
	if f.Path == "" {
		return saved.People, nil
	}
	data, err := f.Store.Read(f.indexFile(), maxIndex)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return saved.People, nil
	case err != nil:
		return nil, problem.Storage.Errorf("cannot open %s: %w", f.indexFile(), store.Cause(err))
	}
	if err := json.Unmarshal(data, &saved); err != nil || saved.People == nil {
		return nil, problem.Damaged.Errorf("%s is damaged: restore it, or delete it", f.indexFile())
	}
	if saved.Format > format {
		return nil, problem.TooNew.Errorf(
			"%s has format %d, which is newer than this program reads: update deceivers", f.indexFile(), saved.Format)
	}
	return saved.People, nil
}

// Set replaces a player's wish, and deletes the recording that they had.
func (f Folder) Set(player string, wish Wish) error {
	wishes, err := f.Wishes()
	if err != nil {
		return err
	}
	old := wishes.Of(player)
	wishes[words.Fold(player)] = wish
	if wish == (Wish{}) {
		delete(wishes, words.Fold(player))
	}
	data, _ := json.MarshalIndent(index{Format: format, People: wishes}, "", " ") // it is only strings and numbers
	if err := f.write(f.indexFile(), data); err != nil {
		return err
	}
	if old.Recording != "" && old.Recording != wish.Recording {
		_ = f.Store.Remove(f.soundFile(old.Recording)) // at worst it is left over
	}
	return nil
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

// Record trims and levels a player's recording of their name, and makes that their wish.
func (f Folder) Record(player string, file []byte) error {
	recording, err := audio.Decoder(audio.Open).DecodeFor(audio.Full, audio.Bytes(file), LongestRecording)
	if err != nil {
		return err
	}
	name, err := recording.Samples.Levelled(audio.VoiceLoudness)
	if err != nil {
		return err
	}
	if len(name) > int(longestName.Seconds()*audio.Rate) {
		return problem.BadInput.Errorf(
			"that is longer than %s: say only the name, close to the microphone", words.Time(longestName))
	}
	wav := name.WAV()
	wish := Wish{Recording: pack.Checksum(append([]byte(words.Fold(player)), wav...))[:24], Samples: len(name)}
	if err := f.write(f.soundFile(wish.Recording), wav); err != nil {
		return err
	}
	return f.Set(player, wish)
}

// Samples returns a [Recorded] name, by its key.
func (f Folder) Samples(as audio.Format, key string) (audio.Clip, error) {
	data, err := f.Store.Read(f.soundFile(key), MaxBytes)
	if err != nil {
		return nil, problem.Storage.Errorf("cannot open %s: %w", f.soundFile(key), store.Cause(err))
	}
	recording, err := audio.Decoder(audio.Open).DecodeFor(as, audio.Bytes(data), LongestRecording)
	return recording.Samples, err
}

// Playable is Wishes for a narrator, who must go on whatever has become of the files.
// If they cannot be read it is false, since somebody may have asked not to be named.
func (f Folder) Playable(players []string) (Wishes, bool) {
	wishes, err := f.Wishes()
	for _, player := range players {
		if wish := wishes.Of(player); wish.Recording != "" {
			if _, err := f.Store.Stat(f.soundFile(wish.Recording)); err != nil {
				delete(wishes, words.Fold(player))
			}
		}
	}
	return wishes, err == nil
}
