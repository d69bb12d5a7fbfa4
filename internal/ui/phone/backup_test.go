package phone_test

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"deceivers/internal/evening/names"
	"deceivers/internal/problem"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/phone"
)

func backupOf(t *testing.T, app *phone.App) *bytes.Reader {
	t.Helper()
	var zipped bytes.Buffer
	_, news, err := app.Backup(&zipped)
	if err != nil || news.Faults != nil {
		t.Fatal(err, news)
	}
	return bytes.NewReader(zipped.Bytes())
}

func TestAClearedPhoneGetsEverythingBackFromOneFile(t *testing.T) {
	zipped := backupOf(t, startOver(t, releasedPhone(t)))
	cleared := startOver(t, &store.Memory{})
	const all = "3 evenings, 3 taught names, 2 settings, the narrator “Gran”, the narrator “Uncle” and the draft “Uncle”."
	for _, heading := range []string{"Brought back: ", "Here already: "} {
		news := testkit.Must(cleared.Restore("all.zip", zipped, zipped.Size()))
		if !slices.Equal(news.Lines, []string{heading + all}) || news.Faults != nil {
			t.Errorf("got %+v", news)
		}
	}
	now := cleared.Host.Snapshot()
	checkSays(t, now.Stage.Pack, "dusk.check", "Mind the carpet.")
	said := now.Stage.Names([]string{"Xiomara", "Dan"})
	if said[0].Source != names.Recorded || said[1].Source != names.Declined || len(now.Resumes()) != 2 {
		t.Errorf("got %+v and %+v", said, now.Resumes())
	}
}

// A fillable storage refuses all but removals while it is full, as a browser's does.
type fillable struct {
	store.Store
	full bool
}

func (s *fillable) unlessFull(write func() error) error {
	if s.full {
		return phone.BrowserError(problem.StorageFull, "")
	}
	return write()
}

func (s *fillable) Write(path string, mode fs.FileMode, data []byte) error {
	return s.unlessFull(func() error { return s.Store.Write(path, mode, data) })
}

func (s *fillable) Move(from, to string) error {
	return s.unlessFull(func() error { return s.Store.Move(from, to) })
}

func (s *fillable) RemoveAll(folder string) error {
	s.full = false
	return s.Store.RemoveAll(folder)
}

func noticesOf(app *phone.App) (all string) {
	for _, notice := range app.Frame().Question.Notices {
		all += notice.Text.String()
	}
	return all
}

func TestAFullPhoneGivesNothingUpUnasked(t *testing.T) {
	storage := &fillable{Store: releasedPhone(t)}
	app := startOver(t, storage)
	removed := testkit.Must(app.RemovePack("uncle", false))
	storage.full = true
	fixture.Do(app.Host, "banish Gus;reveal Gus killer")
	if said := noticesOf(app); !strings.Contains(said, "The bin, in the settings, has 1 thing") {
		t.Errorf("got %q", said)
	}
	_, err := app.RemovePack("gran", false)
	if _, isHere := app.Narrators().Added["gran"]; problem.CodeOf(err) != problem.StorageFull || !isHere {
		t.Errorf("got %v, and %v", err, app.Narrators().Added)
	}
	if things := testkit.Must(app.Host.Snapshot().Bin()); len(things) != 1 || things[0].ID != removed.Binned[0] {
		t.Errorf("the bin has %+v", things)
	}

	fixture.Do(app.Host, "bin empty yes")
	if app.Frame().Phone.Unsaved {
		t.Errorf("the room was not used: %s", noticesOf(app))
	}
	testkit.Must(app.RemovePack("gran", true))
	if added := app.Narrators().Added; len(added) > 0 {
		t.Errorf("got %v", added)
	}
}

func TestARemovedNarratorComesBack(t *testing.T) {
	app := startOver(t, releasedPhone(t))
	fixture.Do(app.Host, "lobby")
	testkit.Must(app.BringBack(testkit.Must(app.RemovePack("gran", false)).Binned))
	checkSays(t, testkit.Must(app.Host.Snapshot().Stage.With(fixture.Typed{"pack": "gran"}.Choices())).Pack,
		"dusk.check", "Mind the carpet.")
}
