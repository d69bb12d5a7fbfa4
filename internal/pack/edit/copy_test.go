package edit_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"deceivers/internal/pack/edit"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
)

// A fillingStore has no room left for a manifest.
type fillingStore struct{ store.Memory }

func (s *fillingStore) Write(path string, mode fs.FileMode, data []byte) error {
	if strings.HasSuffix(path, "pack.yaml") {
		return errors.New("it is full")
	}
	return s.Memory.Write(path, mode, data)
}

func TestHalfACopyIsRemoved(t *testing.T) {
	removed := ""
	remove := func(name string) error {
		removed = name
		return nil
	}
	_, err := edit.Copy(&fillingStore{}, "drafts", testkit.Must(fixture.Packs.Open("../../../examples/medium")), remove)
	testkit.Refused(t, err, "it is full")
	if removed != "the-medium" {
		t.Errorf("%q was removed", removed)
	}
}
