package game

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"deceivers/internal/phrase"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/rules"
)

func newFolder() Saves { return Saves{Store: &store.Memory{}, Folder: "games"} }

// evening saves one, a minute after the last.
func evening(s Saves, names, commands string) string {
	time.Sleep(time.Minute)
	players := strings.Fields(names)
	setup := &Setup{Names: players, Deck: testkit.Must(rules.PrintedRoles().PrintedDeck(len(players)))}
	g := testkit.Must(s.Open(testkit.Must(s.NewPath()), setup))
	defer g.Close()
	enter(g, commands)
	return g.Path
}

func playOn(s Saves, path, commands string) {
	time.Sleep(time.Minute)
	g := testkit.Must(s.Open(path, nil))
	defer g.Close()
	enter(g, commands)
}

func archiveOf(s Saves) []byte {
	var zipped bytes.Buffer
	testkit.Must(s.Archive(&zipped))
	return zipped.Bytes()
}

func zipOf(files fstest.MapFS) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	testkit.Must(0, w.AddFS(files))
	w.Close()
	return zipped.Bytes()
}

func TestGamesAreBroughtBackWithNoDuplicatesAndNothingLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		expect := func(to Saves, archive []byte, want string, files int) {
			t.Helper()
			if got := fmt.Sprint(testkit.Must(to.Restore(archive))); got != want || len(to.Paths()) != files {
				t.Errorf("got %s and %d files, want %s and %d", got, len(to.Paths()), want, files)
			}
		}
		phone := newFolder()
		evening(phone, "A B C D", "night")
		second := evening(phone, "A B C D", "night;murder A")
		early := archiveOf(phone)
		cleared := newFolder()
		expect(cleared, early, "{2 0 0 []}", 2)
		expect(cleared, early, "{0 0 2 []}", 2)

		playOn(phone, second, "banish B")
		expect(phone, early, "{0 0 2 []}", 2)
		expect(cleared, archiveOf(phone), "{0 1 1 []}", 2)

		// Each plays on in its own way, so both are kept, once.
		playOn(phone, second, "reveal B killer")
		playOn(cleared, second, "reveal B guest")
		expect(cleared, archiveOf(phone), "{1 0 1 []}", 3)
		expect(cleared, archiveOf(phone), "{0 0 2 []}", 3)

		open := testkit.Must(cleared.Open(cleared.Paths()[0], nil))
		defer open.Close()
		playOn(phone, second, "rematch")
		testkit.Refused(t, testkit.Must(cleared.Restore(archiveOf(phone))).Refused[0], "go back to the lobby")
	})
}

func TestAnArchiveThatIsNotOursIsRefusedByItsFault(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		phone := newFolder()
		good := testkit.Must(phone.Store.Read(evening(phone, "A B C D", "night"), 1<<20))
		whole := archiveOf(phone)
		for want, data := range map[string][]byte{
			"damaged":        whole[:len(whole)/2],
			"no saved games": zipOf(fstest.MapFS{"pack.yaml": {}}),
			"too large":      zipOf(fstest.MapFS{"a.jsonl": {Data: make([]byte, maxArchiveBytes+1)}}),
		} {
			_, err := newFolder().Restore(data)
			testkit.Refused(t, err, want)
		}

		// As a computer zips it again, with one game damaged.
		done := testkit.Must(newFolder().Restore(zipOf(fstest.MapFS{
			"games/a.jsonl":            {Data: bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n"))},
			"games/b.jsonl":            {Data: bytes.Replace(good, []byte("A"), []byte("Z"), 1)},
			"__MACOSX/games/._a.jsonl": {Data: []byte("junk")},
		})))
		if done.Added != 1 || len(done.Refused) != 1 {
			t.Fatalf("got %+v", done)
		}
		testkit.Refused(t, done.Refused[0], "b.jsonl is damaged")
	})
}

// A counter is a store that counts the files that are looked at.
type counter struct {
	store.Store
	looks int
}

func (c *counter) Stat(path string) (store.Info, error) {
	c.looks++
	return c.Store.Stat(path)
}

func TestTheLatestEveningsAreFoundWithoutLookingAtTheRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newFolder()
		var all []string
		for range 500 {
			all = append(all, evening(s, "A B C D", "night"))
		}
		playOn(s, all[3], "murder A")
		time.Sleep(time.Minute)
		copied := filepath.Join(s.Folder, "Christmas.jsonl")
		testkit.Check(t, s.Store.Write(copied, 0o600, testkit.Must(s.Store.Read(all[0], 1<<20))))

		counted := &counter{Store: s.Store}
		latest, files := Saves{Store: counted, Folder: s.Folder}.Latest()
		if want := s.Paths()[:5]; !slices.Equal(latest, want) || files != 501 || counted.looks > 7 {
			t.Errorf("got %v of %d after %d looks, want %v", latest, files, counted.looks, want)
		}
	})
}

func TestTheRegularsAreAddedUpBySideAndByRole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newFolder()
		first := evening(s, "Ann Bob Cat Dan", "night;murder Ann;banish Bob;reveal Bob killer;reveal Ann thief")
		evening(s, "ANN Bo Cat Dan",
			"night;murder Cat;banish Ann;reveal Ann gang;rename Bo Bob;rematch;night;murder Dan")
		testkit.Check(
			t,
			s.Store.Write(filepath.Join(s.Folder, "copy.jsonl"), 0o600, testkit.Must(s.Store.Read(first, 1<<20))),
		)
		games, _ := s.Games(s.Paths())
		var got []string
		for _, person := range Regulars(games)[:3] {
			got = append(got, phrase.Strings(person.Lines())...)
		}
		want := []string{
			"ANN: won 2 of 2",
			"  By side: The Gang Leader's side\u00a01/1, The guests' side\u00a01/1",
			"  By role: Gang Leader\u00a01/1, Thief\u00a01/1",
			"Bob: won 0 of 2",
			"  By side: The Killer's side\u00a00/1",
			"  By role: Killer\u00a00/1",
			"Cat: won 0 of 2, with 1 unknown",
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	})
}

func TestGamesThatAreBroughtBackBuryNoLaterEvening(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old, phone := newFolder(), newFolder()
		var want []string
		for _, s := range append(slices.Repeat([]Saves{old}, 8), slices.Repeat([]Saves{phone}, 8)...) {
			want = append(want, evening(s, "Ann Bob Cat Dan", "night"))
		}
		time.Sleep(time.Hour)
		testkit.Must(phone.Restore(archiveOf(old)))
		slices.Reverse(want)
		if got := phone.Paths(); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}
