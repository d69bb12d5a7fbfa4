package edit_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/author/edit"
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

func TestHalfACopyLeavesNothingAndRemovesNothing(t *testing.T) {
	s := &fillingStore{}
	const stray = "drafts/the-medium/clips/dusk.out.wav"
	testkit.Check(t, s.Write(stray, 0o644, []byte("a voice")))
	medium := testkit.Must(fixture.Packs.Open("../../../examples/medium"))
	_, _, err := edit.Copy(store.Bin{Store: s, Folder: "bin"}, "drafts", medium)
	testkit.Refused(t, err, "it is full")
	left := slices.Concat(testkit.Must(s.List("drafts")), testkit.Must(s.List("bin")))
	if !slices.Equal(left, []string{stray}) || string(testkit.Must(s.Read(stray, 99))) != "a voice" {
		t.Errorf("%q is left", left)
	}
}
