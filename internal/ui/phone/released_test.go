package phone_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"
	"testing"

	"deceivers/internal/author/onphone"
	"deceivers/internal/author/studio"
	"deceivers/internal/evening/names"
	"deceivers/internal/pack"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/ui/phone"
	"deceivers/narrator"
	"deceivers/sounds"
)

// The whole storage of a phone that ran this commit, but for its decoded sounds.
const releasedStorage = "../../../cmd/deceivers/testdata/released/1617bd0/phone"

// A oneZipSite has all the built-in packs in one zip, whichever file is asked for.
type oneZipSite struct{}

var builtInZip = sync.OnceValues(func() ([]byte, error) {
	var zipped bytes.Buffer
	whole := testkit.Must(zlib.NewWriterLevel(&zipped, zlib.NoCompression))
	w := zip.NewWriter(whole)
	w.RegisterCompressor(zip.Deflate, func(to io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(to, flate.NoCompression)
	})
	if err := w.AddFS(sounds.Packs); err != nil {
		return nil, err
	}
	err := errors.Join(w.Close(), whole.Close())
	return zipped.Bytes(), err
})

func (oneZipSite) Read(string) ([]byte, error) { return builtInZip() }
func (oneZipSite) Has([]string) bool           { return true }
func (oneZipSite) Keep([]string) error         { return nil }

func (oneZipSite) catalogue() phone.Catalogue {
	c := phone.Catalogue{Index: "all", Bundles: map[string]phone.Bundles{}, Music: []string{"all"}}
	for _, name := range fixture.Packs.Reader.Names() {
		c.Bundles[name] = slices.Repeat(phone.Bundles{"all"}, phone.RestBundle+1)
	}
	return c
}

// releasedPhone fills a storage as if the files had just been written.
func releasedPhone(t *testing.T) store.Store {
	t.Helper()
	storage := &store.Memory{}
	files := os.DirFS(releasedStorage)
	testkit.Check(t, fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return storage.Write(path, 0o600, testkit.Must(fs.ReadFile(files, path)))
	}))
	return storage
}

func startOver(t *testing.T, storage store.Store) *phone.App {
	t.Helper()
	app := testkit.Must(phone.Start(storage, oneZipSite{}, oneZipSite{}.catalogue()))
	t.Cleanup(app.Host.Close)
	return app
}

func checkSays(t *testing.T, p *pack.Pack, line, words string) {
	t.Helper()
	takes := p.Spoken(line)
	if len(takes) != 1 || takes[0].State != pack.Recorded || takes[0].Words != words {
		t.Fatalf("%s has the takes %+v for %s", p.Name, takes, line)
	}
	if len(testkit.Must(takes[0].Clip.Samples())) == 0 {
		t.Errorf("%s has no sound for %s", p.Name, line)
	}
}

func TestAReleasedPhoneGoesOnWithItsGame(t *testing.T) {
	h := startOver(t, releasedPhone(t)).Host
	now := h.Snapshot()
	if now.Game == nil || now.Stage.Settings.Pace != narrator.Fast || now.Stage.Pack.Name != "Gran" {
		t.Fatalf("the game is %+v, with the settings %+v", now.Game, now.Stage.Settings)
	}
	fixture.Do(h, "banish Gus;reveal Gus killer;reveal Fay guest")
	if view := h.Snapshot().Game.View(); view.Players[1].Name != "Fay" || view.Players[1].Alive {
		t.Errorf("got %+v", view)
	}
}

func TestAReleasedPhoneKeepsItsEveningsAndSettings(t *testing.T) {
	h := startOver(t, releasedPhone(t)).Host
	fixture.Do(h, "lobby")
	var evenings []string
	for _, g := range h.Snapshot().Latest().Games {
		match := g.Matches()[0]
		evenings = append(evenings, fmt.Sprintf("%d players, %s, %q", match.Size, match.Phase, match.Title))
	}
	want := []string{`5 players, day, ""`, `6 players, day, ""`, `4 players, over, "Ann's birthday"`}
	if !slices.Equal(evenings, want) {
		t.Errorf("got %q, want %q", evenings, want)
	}
	fixture.Do(h, "new Ann Bob Cat Dan")
	if now := h.Snapshot(); now.Stage.Settings.Pace != narrator.Fast || now.Stage.Pack.Name != "Gran" {
		t.Errorf("a new game has the settings %+v", now.Stage.Settings)
	}
}

func TestAReleasedPhonesEarlierTurnsMoveIntoItsConfig(t *testing.T) {
	const beside = "earlier-turns.txt"
	storage := releasedPhone(t)
	for _, name := range []string{"config.yaml", beside} { // the released computer's table has sleepers
		testkit.Check(t, storage.Write(name, 0o644, testkit.Must(os.ReadFile(releasedStorage+"/../"+name))))
	}
	first := startOver(t, storage).Host
	fixture.Do(first, "lobby;set pace fast")
	first.Close()
	if _, err := storage.Stat(beside); err == nil {
		t.Errorf("%s is still there", beside)
	}
	second := startOver(t, storage).Host
	fixture.Do(second, "lobby")
	const want = "thief=swap:12s,detective=see-killer:first,killer=skull"
	if got := second.Snapshot().Woken("detective").String(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAReleasedPhoneKeepsItsNames(t *testing.T) {
	h := startOver(t, releasedPhone(t)).Host
	fixture.Do(h, "lobby;set pack butler")
	said := h.Snapshot().Stage.Names([]string{"Xiomara", "Jhon", "Dan"})
	if said[0].Source != names.Recorded || said[1].As != "Jon" || said[2].Source != names.Declined {
		t.Errorf("got %+v", said)
	}
}

// It starts twice, since the first start may move what it finds.
func TestAReleasedPhoneKeepsItsNarrators(t *testing.T) {
	storage := releasedPhone(t)
	for range 2 {
		app := startOver(t, storage)
		if added := app.Narrators().Added; len(added) != 2 || added["gran"].Name != "Gran" {
			t.Errorf("the added narrators are %+v", added)
		}
		fixture.Do(app.Host, "set pack uncle")
		checkSays(t, app.Host.Snapshot().Stage.Pack, "killer.sleep.brief", "Bed, now.")
		fixture.Do(app.Host, "set pack gran")
		checkSays(t, app.Host.Snapshot().Stage.Pack, "dusk.check", "Mind the carpet.")
		app.Host.Close()
	}
}

func TestAReleasedPhonesDraftKeepsItsEarlierTake(t *testing.T) {
	app := testkit.Must(onphone.Start(releasedPhone(t), oneZipSite{}, oneZipSite{}.catalogue()))
	t.Cleanup(app.Host.Close)
	s := app.Studio
	if drafts := s.Drafts(); !slices.Equal(drafts, []string{"uncle"}) {
		t.Fatalf("the drafts are %q", drafts)
	}
	do := func(action studio.Action) studio.Reply {
		place := studio.Place{Screen: studio.TakeScreen, Draft: "uncle", Take: "killer.sleep.brief"}
		return testkit.Must(s.Do(t.Context(), studio.Tap{Do: action, Place: place}, nil))
	}
	later := do(studio.HearTake).File
	offered := do(studio.Look).Frame.Question.Choices
	swap := slices.IndexFunc(offered, func(c studio.Choice) bool { return c.Tap.Do == studio.Swap })
	testkit.Must(s.Do(t.Context(), offered[swap].Tap, nil))
	if bytes.Equal(do(studio.HearTake).File, later) {
		t.Error("the take before sounds just like the later one")
	}
	checkSays(t, testkit.Must(s.Open("uncle")).Pack, "killer.sleep.brief", "Bed, now.")
}
