package game

import (
	"fmt"
	"path/filepath"
	"runtime"
	"testing"

	"pgregory.net/rapid"

	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/rules"
)

func folderOf(t *testing.T, evenings int, like testkit.Evening) Saves {
	s := Saves{Store: &store.Memory{}, Folder: "games"}
	for like.Number = range evenings {
		testkit.Check(t, s.Store.Write(filepath.Join(s.Folder, like.Name()), 0o600, like.Journal()))
	}
	return s
}

func bytesAllocated(work func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return float64(after.TotalAlloc - before.TotalAlloc)
}

func bytesHeld() int {
	var now runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&now)
	return int(now.HeapAlloc)
}

var kindsOfRematch = map[string]testkit.Evening{
	"the same players": {},
	"newcomers":        {Newcomers: true},
	"corrected names":  {Corrections: true},
	"other narrators":  {Narrators: true},
}

func TestTenTimesTheRematchesTakeTenTimesTheMemory(t *testing.T) {
	for name, evening := range kindsOfRematch {
		cost := func(games int) float64 {
			evening.Games = games
			s := folderOf(t, 1, evening)
			return bytesAllocated(func() {
				g := testkit.Must(s.Read(s.Paths()[0]))
				if got := len(g.Matches()); got != games || len(g.Everyone()) != len(g.Score()) {
					t.Errorf("%s: %d games, and %d of %d people", name, got, len(g.Score()), len(g.Everyone()))
				}
			})
		}
		if ratio := cost(400) / cost(40); ratio > 11 {
			t.Errorf("%s: %.1f times as much", name, ratio)
		}
	}
}

func TestARemarkCostsNoMoreLateInAnEvening(t *testing.T) {
	cost := func(games int) float64 {
		s := folderOf(t, 1, testkit.Evening{Games: games})
		g := testkit.Must(s.Read(s.Paths()[0]))
		recall := func() {
			for _, o := range g.Occasions(g.Latest().Number - 20) {
				o.Moment()
			}
		}
		recall() // each earlier game's winners are worked out once
		return bytesAllocated(recall)
	}
	if ratio := cost(400) / cost(40); ratio > 1.1 {
		t.Errorf("%.1f times as much", ratio)
	}
}

func TestReadersOfOneFileShareItsStepsAndSeeItsChanges(t *testing.T) {
	s := folderOf(t, 1, testkit.Evening{Games: 2})
	path := s.Paths()[0]
	first := testkit.Must(s.Read(path))
	g := testkit.Must(s.Open(path, nil))
	enter(g, "rematch")
	g.Close()
	later := testkit.Must(s.Read(path))
	if later.now.before != first.now || !later.Unplayed() || first.Unplayed() {
		t.Error("the later reader lacks the rematch, or has steps of its own")
	}

	testkit.Check(t, s.Store.Write(path, 0o600, testkit.Evening{Games: 3, Newcomers: true}.Journal()))
	if got := len(testkit.Must(s.Read(path)).Everyone()); got != 21 || len(later.Everyone()) != 7 {
		t.Errorf("another evening at that path has %d people", got)
	}
}

// A weighingStore notes the most memory that was held as a file was read, at every tenth one.
type weighingStore struct {
	store.Store
	reads, most int
}

func (s *weighingStore) Read(path string, limit int64) ([]byte, error) {
	s.reads++
	if s.reads%10 == 0 {
		s.most = max(s.most, bytesHeld())
	}
	return s.Store.Read(path, limit)
}

func TestGoingThroughEveryEveningHoldsLittleOfEach(t *testing.T) {
	const evenings, mostForEach = 100, 4000 // bytes; a whole evening takes ten times that
	s := folderOf(t, evenings, testkit.Evening{Games: 5})
	for name, count := range map[string]func(Saves) int{
		"the regulars": func(s Saves) int {
			plays, _ := s.Plays()
			return len(plays) / 5
		},
		"summaries": func(s Saves) int {
			summaries, _ := s.Summaries(s.Paths())
			return len(summaries)
		},
		"history": func(s Saves) (read int) {
			for _, err := range s.OldestFirst() {
				read += oneIf(err == nil)
			}
			return read
		},
	} {
		weighing := &weighingStore{Store: s.Store}
		before := bytesHeld()
		counted := count(Saves{Store: weighing, Folder: s.Folder})
		if each := (weighing.most - before) / evenings; counted != evenings || each > mostForEach {
			t.Errorf("%s: %d bytes for each of %d evenings", name, each, counted)
		}
	}
}

func TestEarlierGamesHaveTheLatestNarratorsRoles(t *testing.T) {
	g := newGame(t, "Ann", "Bob", "Cat", "Dan")
	enter(g, danWins+";rematch")
	testkit.Check(t, g.RenameRoles(rules.Roles{{ID: rules.GangLeader, Name: "Pirate"}}))
	got := []any{g.Matches()[0].Victory, g.DeckBefore().Role(rules.GangLeader).Name}
	enter(g, "undo")
	got = append(got, g.View().Victory)
	if fmt.Sprint(got) != "[The Pirate wins Pirate The Pirate wins]" {
		t.Errorf("got %v", got)
	}
}

func TestEveryVersionOfATreeStaysAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const keys = 40
		trees := []*tree[int, int]{nil}
		wanted := [][keys]int{{}}
		for i, key := range rapid.SliceOf(rapid.IntRange(0, keys-1)).Draw(t, "keys") {
			trees = append(trees, trees[i].with(key, i+1))
			wanted = append(wanted, wanted[i])
			wanted[i+1][key] = i + 1
		}
		for i, version := range trees {
			for key, want := range wanted[i] {
				if got := version.get(key); got != want {
					t.Fatalf("version %d has %d at %d, want %d", i, got, key, want)
				}
			}
		}
	})
}
