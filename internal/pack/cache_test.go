package pack_test

import (
	"errors"
	"io/fs"
	"testing"
	"time"

	"deceivers/internal/pack"
	"deceivers/internal/sound/audio"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/narrator"
	"deceivers/sounds"
)

// A countingReader reads zips as a phone does, and counts the files that it decodes.
type countingReader struct {
	pack.Reader
	decoded int
}

func newCountingReader(s store.Store) *countingReader {
	r := &countingReader{}
	r.Reader = pack.Reader{
		BuiltIn: sounds.Packs,
		Limits:  pack.Phone,
		Cache:   &pack.Cache{Store: s, Folder: "decoded"},
		Decode: func(file audio.File, from time.Duration) (*audio.Stream, error) {
			r.decoded++
			return audio.Open(file, from)
		},
	}
	return r
}

func (r *countingReader) packWith(clip audio.Clip) *pack.Pack {
	zip := zipped(contents{"pack.yaml": "name: Gran", "clips/dusk.check.wav": string(clip.WAV())}, nil)
	return testkit.Must(r.Read("gran", testkit.Must(r.Limits.Unzip(zip))))
}

func firstLine(p *pack.Pack) audio.Clip {
	return testkit.Must(p.Clip(audio.Small, narrator.Cue{Kind: narrator.Say, ID: "dusk.check", Take: 1}))
}

func TestTheCacheSparesDecodingAndNeverPlaysAnotherRecording(t *testing.T) {
	testkit.TooHeavyToRace(t)
	var storage store.Memory
	r := newCountingReader(&storage)
	lines := []string{"dusk.check"}
	gran := r.packWith(testkit.Tone(300, 1, 0.2))
	decoded := firstLine(gran)
	testkit.Check(t, r.Cache.Fill(gran, lines, r.Decode))
	held := len(testkit.Must(storage.List("decoded")))

	r.decoded = 0
	testkit.Check(t, r.Cache.Fill(gran, lines, r.Decode))
	testkit.Heard(audio.Small, gran.Music(audio.Small, pack.Murder, 0, 0, 0.1), audio.Rate)
	if like := testkit.Likeness(decoded, firstLine(gran), 0.9999); like < 1 || r.decoded > 0 {
		t.Errorf("%.2f of it is the same, and %d files were decoded", like, r.decoded)
	}

	recordedAgain := r.packWith(testkit.Tone(500, 1, 0.2))
	if testkit.Likeness(decoded, firstLine(recordedAgain), 0.5) > 0 {
		t.Error("the earlier recording is played")
	}
	testkit.Check(t, r.Cache.Fill(recordedAgain, lines, r.Decode))
	if now := len(testkit.Must(storage.List("decoded"))); now != held {
		t.Errorf("it held %d files, and now %d", held, now)
	}

	r.decoded = 0
	r.Cache.Version = "newer"
	testkit.Heard(audio.Small, gran.Music(audio.Small, pack.Murder, 0, 0, 0.1), audio.Rate)
	if r.decoded != 1 {
		t.Error("an earlier version's music is played")
	}
}

var errFull = errors.New("it is full")

// A smallStore takes only so many writes.
type smallStore struct {
	store.Memory
	room int
}

func (s *smallStore) Write(path string, mode fs.FileMode, data []byte) error {
	if s.room == 0 {
		return errFull
	}
	s.room--
	return s.Memory.Write(path, mode, data)
}

func TestACacheThatDoesNotFitLeavesTheRoomForGames(t *testing.T) {
	storage := &smallStore{room: 1}
	r := newCountingReader(storage)
	err := r.Cache.Fill(testkit.Must(r.Open(pack.Default)), []string{"dusk.check", "dusk.out"}, r.Decode)
	if left := testkit.Must(storage.List("decoded")); !errors.Is(err, errFull) || len(left) > 0 {
		t.Errorf("got %v, and %q is left", err, left)
	}
}
