package export

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"deceivers/internal/testkit"
)

// tracksOf all have the same contents.
func tracksOf(contents string, names ...string) (tracks []Track) {
	write := func(path string) error { return os.WriteFile(path, []byte(contents), 0o600) }
	for _, name := range names {
		tracks = append(tracks, Track{Name: name, Write: write})
	}
	return tracks
}

func withOldSet(t *testing.T) (folder string) {
	folder = t.TempDir()
	testkit.Must(Set(t.Context(), folder, tracksOf("old", "1.wav", "2.wav", "3.wav")))
	return folder
}

func holds(t *testing.T, folder, want string) {
	t.Helper()
	var got []string
	for _, file := range testkit.Must(os.ReadDir(folder)) {
		if file.Name() != ledgerName {
			contents, _ := os.ReadFile(filepath.Join(folder, file.Name())) // a folder has none
			got = append(got, file.Name()+"="+string(contents))
		}
	}
	if strings.Join(got, " ") != want {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestASetReplacesOnlyWhatWasExported(t *testing.T) {
	folder := testkit.WriteFiles(
		t,
		withOldSet(t),
		map[string]string{"3.wav": "edited", "4.wav": "old", "a.txt": "mine"},
	)
	change := testkit.Must(Set(t.Context(), folder, tracksOf("new", "1.wav", "2.mp3")))
	holds(t, folder, "1.wav=new 2.mp3=new 3.wav=edited 4.wav=old a.txt=mine")
	if got := fmt.Sprint(change); got != "{[1.wav 2.wav] [3.wav 4.wav]}" {
		t.Errorf("got %s", got)
	}
}

func TestAnExportThatDoesNotFinishLeavesTheOldSet(t *testing.T) {
	for name, test := range map[string]struct {
		meanwhile func(folder string, interrupt func()) error
		extra     string
	}{
		"disk is full": {meanwhile: func(string, func()) error { return errors.New("the disk is full") }},
		"canceled": {meanwhile: func(_ string, interrupt func()) error {
			interrupt()
			return nil
		}},
		"somebody's own work": {extra: " 4.wav=mine", meanwhile: func(folder string, _ func()) error {
			return os.WriteFile(filepath.Join(folder, "4.wav"), []byte("mine"), 0o600)
		}},
		"another deceivers program": {meanwhile: func(folder string, _ func()) error {
			_, err := Set(t.Context(), folder, nil)
			return err
		}},
		"rename": {meanwhile: func(string, func()) error { return nil }}, // the last track is not there to be moved
	} {
		folder := withOldSet(t)
		ctx, interrupt := context.WithCancel(t.Context())
		last := Track{Name: "5.wav", Write: func(string) error { return test.meanwhile(folder, interrupt) }}
		_, err := Set(ctx, folder, append(tracksOf("new", "1.wav", "4.wav"), last))
		interrupt()
		testkit.Refused(t, err, name)
		holds(t, folder, "1.wav=old 2.wav=old 3.wav=old"+test.extra)
	}
}

func TestTheNextExportClearsUpAfterAKilledOne(t *testing.T) {
	folder := testkit.WriteFiles(t, withOldSet(t), map[string]string{workName + "/new/9.wav": "half"})
	testkit.Must(Set(t.Context(), folder, tracksOf("new", "1.wav")))
	holds(t, folder, "1.wav=new")
}

func TestWithADamagedLedgerEveryFileIsAPersons(t *testing.T) {
	folder := testkit.WriteFiles(t, withOldSet(t), map[string]string{ledgerName: "{"})
	_, err := Set(t.Context(), folder, tracksOf("new", "1.wav"))
	testkit.Refused(t, err, "1.wav has a new track's name")
	holds(t, folder, "1.wav=old 2.wav=old 3.wav=old")
}
