package store_test

import (
	"errors"
	"testing"

	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

func TestAHeldFileHasOneWriterAndChangesAtSync(t *testing.T) {
	s := &store.Memory{}
	f := testkit.Must(s.Hold("game"))
	if _, err := s.Hold("game"); !errors.Is(err, store.ErrHeld) {
		t.Errorf("a second writer got %v", err)
	}
	testkit.Must(f.WriteAt([]byte("whole torn"), 0))
	testkit.Check(t, f.Truncate(5))
	before, _ := s.Read("game", 99) // it need not exist yet
	testkit.Check(t, f.Sync())
	if after := testkit.Must(s.Read("game", 99)); len(before) > 0 || string(after) != "whole" {
		t.Errorf("got %q, then %q", before, after)
	}
	testkit.Check(t, f.Close())
	testkit.Must(s.Hold("game"))
}

func TestUnusedNamesNoFileThatExists(t *testing.T) {
	s := &store.Memory{}
	for _, want := range []string{"a.txt", "a-2.txt", "a-3.txt"} {
		if got := store.Unused(s, "a", ".txt"); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
		testkit.Check(t, s.Write(want, 0o600, nil))
	}
}
