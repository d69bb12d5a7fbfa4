package phone

import (
	"errors"
	"io/fs"
	"testing"

	"deceivers/internal/pack"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

// A fullStore takes no more while it holds a decoded sound.
type fullStore struct{ store.Memory }

func (s *fullStore) Write(path string, mode fs.FileMode, data []byte) error {
	if _, err := s.Stat("decoded/night"); err == nil {
		return errors.New("it is full")
	}
	return s.Memory.Write(path, mode, data)
}

func TestDecodedSoundsGiveWayToAGame(t *testing.T) {
	storage := &fullStore{}
	testkit.Check(t, storage.Write("decoded/night", 0o600, []byte("sound")))
	cache := pack.Cache{Store: storage, Folder: "decoded"}
	files := newFallback(storage, cache.Empty)
	testkit.Check(t, files.Write("games/one", 0o600, []byte("entries")))
	testkit.Check(t, files.trouble())
	if saved := testkit.Must(storage.Read("games/one", 100)); string(saved) != "entries" {
		t.Errorf("got %q", saved)
	}
}
