package bench

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"deceivers/internal/evening/game"
	"deceivers/internal/evening/settings"
	"deceivers/internal/scripting"
	"deceivers/internal/store"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/fixture"
	"deceivers/narrator"
	"deceivers/rules"
)

// tenfold compares the time and the bytes allocated at ten times a usual size with those at that size.
func tenfold(b *testing.B, usual int, prepare func(size int) func()) {
	work := []func(){prepare(usual), prepare(10 * usual)}
	var seconds, bytes [2]float64
	for b.Loop() {
		for i, run := range work {
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			start := time.Now()
			run()
			seconds[i] += time.Since(start).Seconds()
			runtime.ReadMemStats(&after)
			bytes[i] += float64(after.TotalAlloc - before.TotalAlloc)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[0]*1000/float64(b.N), "usual-ms")
	b.ReportMetric(seconds[1]/seconds[0], "time-ratio")
	b.ReportMetric(bytes[1]/bytes[0], "memory-ratio")
}

func BenchmarkTenfoldScript(b *testing.B) {
	s := fixture.Stage(nil)
	moment := narrator.Moment{
		Scene: "night",
		Table: rules.Public{Deck: testkit.Must(s.Pack.Roles.PrintedDeck(10)), Round: 1},
	}
	tenfold(b, 15, func(turns int) func() {
		const turn = "    - role: thief\n      steps:\n        - wake: {full: thief.call, brief: thief.brief}\n" +
			"        - {act: 1s, if: {players: 8+}}\n        - sleep: thief.sleep\n"
		source := scripting.Source{Name: "long.yaml", Data: []byte("scenes:\n  night:\n" + strings.Repeat(turn, turns))}
		return func() {
			script := (*narrator.Script)(testkit.Must(s.Pack.Script(source)))
			testkit.Must(script.Compile(moment, narrator.Style{}, s.Pack))
		}
	})
}

func BenchmarkTenfoldPack(b *testing.B) {
	clip := string(testkit.Tone(300, 1, 0.2).WAV())
	tenfold(b, 110, func(lines int) func() {
		files := map[string]string{"pack.yaml": "lines:\n", "script.yaml": "scenes:\n  story:\n"}
		for i := range lines {
			id := fmt.Sprint("story.part", i)
			files["pack.yaml"] += "  " + id + ": Once upon a time.\n"
			files["script.yaml"] += "    - say: " + id + "\n"
			files["clips/"+id+".wav"] = clip
		}
		asked := fixture.Typed{settings.Pack: testkit.WriteFiles(b, b.TempDir(), files)}.Choices()
		return func() { testkit.Must(fixture.Loader.Open(settings.Choices{}, asked)) }
	})
}

func BenchmarkTenfoldJournal(b *testing.B) {
	round := strings.Split(
		"night;murder Bob;vote Ann>Cat Cat>skip Dan>Cat;reveal Cat thief;undo;reveal Cat killer;reveal Bob guest;rematch",
		";",
	)
	setup := game.Setup{
		Names: []string{"Ann", "Bob", "Cat", "Dan"},
		Deck:  testkit.Must(rules.PrintedRoles().PrintedDeck(4)),
	}
	saves := game.Saves{Store: &store.Memory{}}
	tenfold(b, 100, func(entries int) func() {
		g := testkit.Must(saves.Open(filepath.Join(b.TempDir(), "game"), &setup))
		defer g.Close()
		for i := range entries {
			testkit.Must(g.Enter(round[i%len(round)], game.Context{}))
		}
		return func() { testkit.Must(saves.Read(g.Path)) }
	})
}
