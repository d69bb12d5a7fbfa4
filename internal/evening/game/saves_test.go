package game

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"deceivers/internal/disk"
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

func TestGamesThatAreBroughtBackBuryNoLaterEvening(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old, phone := newFolder(), newFolder()
		var want []string
		for _, s := range append(slices.Repeat([]Saves{old}, 8), slices.Repeat([]Saves{phone}, 8)...) {
			want = append(want, evening(s, "Ann Bob Cat Dan", "night"))
		}
		time.Sleep(time.Hour)
		for _, path := range old.Paths() {
			testkit.Must(phone.Merger().Take(path, testkit.Must(old.Store.Read(path, 1<<20))))
		}
		slices.Reverse(want)
		if got := phone.Paths(); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestProgramsThatStartInOneSecondGetAFileEach(t *testing.T) {
	s := Saves{Store: disk.Store{}, Folder: filepath.Join(t.TempDir(), "games")}
	setup := &Setup{Deck: testkit.Must(rules.PrintedRoles().PrintedDeck(4))}
	var starts sync.WaitGroup
	for range 40 {
		starts.Go(func() {
			g, err := s.Open(testkit.Must(s.NewPath()), setup)
			if err != nil {
				t.Error(err)
				return
			}
			t.Cleanup(g.Close)
		})
	}
	starts.Wait()
	if got := len(s.Paths()); got != 40 {
		t.Errorf("40 starts made %d games", got)
	}
}
