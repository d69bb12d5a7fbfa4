package store_test

import (
	"errors"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/disk"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
)

const day = 24 * time.Hour

// inEachStore runs a test on a simulated clock, with a bin and a draft's folder that has one file.
func inEachStore(t *testing.T, test func(t *testing.T, bin store.Bin, draft store.Thing)) {
	for name, s := range map[string]store.Store{"disk": disk.Store{}, "memory": &store.Memory{}} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			draft := store.Thing{Kind: store.Draft, Name: "aunt", Path: filepath.Join(dir, "drafts", "aunt")}
			testkit.Check(t, saying(s, "first")(draft.Path))
			synctest.Test(
				t,
				func(t *testing.T) { test(t, store.Bin{Store: s, Folder: filepath.Join(dir, "bin")}, draft) },
			)
		})
	}
}

func saying(s store.Store, text string) func(folder string) error {
	return func(folder string) error { return s.Write(filepath.Join(folder, "clips", "a"), 0o600, []byte(text)) }
}

func said(s store.Store, draft store.Thing) string {
	data, _ := s.Read(filepath.Join(draft.Path, "clips", "a"), 100)
	return string(data)
}

func TestTheBinKeepsAThingForThirtyDays(t *testing.T) {
	inEachStore(t, func(t *testing.T, bin store.Bin, draft store.Thing) {
		binned := testkit.Must(bin.Put(draft))
		time.Sleep(30*day - time.Minute)
		if things := testkit.Must(bin.List()); len(things) != 1 || things[0].ID != binned.ID || things[0].Size != 5 {
			t.Errorf("got %+v", things)
		}
		time.Sleep(2 * time.Minute)
		if things, files := testkit.Must(
			bin.List(),
		), testkit.Must(
			bin.Store.List(bin.Folder),
		); things != nil ||
			len(files) > 0 {
			t.Errorf("%+v and %q are left", things, files)
		}
	})
}

func TestWhatIsReplacedChangesPlacesWithWhatComesBack(t *testing.T) {
	inEachStore(t, func(t *testing.T, bin store.Bin, draft store.Thing) {
		first := testkit.Must(bin.Replace(draft, saying(bin.Store, "second")))
		second := testkit.Must(bin.Restore(first))
		if got := said(bin.Store, draft); got != "first" {
			t.Errorf("got %q", got)
		}
		testkit.Must(bin.Restore(second))
		if got, things := said(bin.Store, draft), testkit.Must(bin.List()); got != "second" || len(things) != 1 {
			t.Errorf("got %q, with %+v in the bin", got, things)
		}
	})
}

func TestAReplacementThatFailsChangesNothing(t *testing.T) {
	inEachStore(t, func(t *testing.T, bin store.Bin, draft store.Thing) {
		_, err := bin.Replace(draft, func(folder string) error {
			return errors.Join(saying(bin.Store, "half")(folder), errors.New("it is full"))
		})
		testkit.Refused(t, err, "it is full")
		if got, files := said(
			bin.Store,
			draft,
		), testkit.Must(
			bin.Store.List(bin.Folder),
		); got != "first" ||
			len(files) > 0 {
			t.Errorf("got %q, with %q in the bin", got, files)
		}
	})
}

func TestAThingWhoseLabelIsDamagedIsLeftAlone(t *testing.T) {
	inEachStore(t, func(t *testing.T, bin store.Bin, draft store.Thing) {
		binned := testkit.Must(bin.Put(draft))
		testkit.Check(t, bin.Store.Write(filepath.Join(bin.Folder, binned.ID+".json"), 0o600, []byte("{")))
		time.Sleep(40 * day)
		if things := testkit.Must(
			bin.List(),
		); things != nil ||
			!store.Exists(bin.Store, filepath.Join(bin.Folder, binned.ID)) {
			t.Errorf("it has gone, or is listed as %+v", things)
		}
	})
}
