//go:build linux && slow

package bench

import (
	"os"
	"path/filepath"
	"testing"

	"deceivers/internal/testkit"
)

const rematches = 4000

// longEvenings have that many. In all but the first, each has a whole game after it.
var longEvenings = []struct {
	name string
	testkit.Evening
}{
	{"unplayed", testkit.Evening{Games: 1, Misdeals: rematches}},
	{"same-players", testkit.Evening{Games: rematches + 1}},
	{"newcomers", testkit.Evening{Games: rematches + 1, Newcomers: true}},
	{"corrections", testkit.Evening{Games: rematches + 1, Corrections: true}},
	{"narrators", testkit.Evening{Games: rematches + 1, Narrators: true}},
}

// usualEvenings have five games each.
func usualEvenings(count int) (evenings []testkit.Evening) {
	for number := range count {
		evenings = append(evenings, testkit.Evening{Number: number, Games: 5})
	}
	return evenings
}

// dataHome returns a folder for XDG_DATA_HOME, and its folder of games.
func dataHome(b *testing.B, evenings ...testkit.Evening) (home, games string) {
	home = b.TempDir()
	games = filepath.Join(home, "deceivers", "games")
	testkit.Check(b, os.MkdirAll(games, 0o700))
	for _, evening := range evenings {
		testkit.Check(b, os.WriteFile(filepath.Join(games, evening.Name()), evening.Journal(), 0o600))
	}
	return home, games
}

// A growth is what some work cost with 100 evenings and with 1,000, at each try.
type growth struct{ seconds, megabytes [2][]float64 }

var growthSizes = [2]int{100, 1000}

func (g *growth) add(size int, seconds, megabytes float64) {
	g.seconds[size] = append(g.seconds[size], seconds)
	g.megabytes[size] = append(g.megabytes[size], megabytes)
}

func (g *growth) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	for unit, tries := range map[string][2][]float64{"cpu-s": g.seconds, "MB": g.megabytes} {
		b.ReportMetric(median(tries[1]), unit+"-of-1000")
		b.ReportMetric(median(tries[1])/median(tries[0]), unit+"-ratio")
	}
}

// BenchmarkGrowthInEvenings runs the program over 100 evenings and over 1,000, in turns.
func BenchmarkGrowthInEvenings(b *testing.B) {
	program := newRig(b)
	var homes [2]string
	for size, count := range growthSizes {
		homes[size], _ = dataHome(b, usualEvenings(count)...)
	}
	for _, command := range []string{"score --all", "history", "history --json"} {
		b.Run(command, func(b *testing.B) {
			var g growth
			for b.Loop() {
				for size, home := range homes {
					b.Setenv("XDG_DATA_HOME", home)
					seconds, megabytes := rig{b, program.dir}.cost("./deceivers " + command)
					g.add(size, seconds, megabytes)
				}
			}
			g.report(b)
		})
	}
}

// BenchmarkGrowthInRematches runs the program over one evening of 4,000.
func BenchmarkGrowthInRematches(b *testing.B) {
	program := newRig(b)
	const playing = `printf '%s\n' "$@" | tr _ ' ' >typed; exec ./deceivers play --plain --game "$GAME" <typed`
	testkit.WriteFiles(b, program.dir, map[string]string{"play.sh": playing})
	commands := []struct{ name, line string }{
		{"open", "sh play.sh status"},
		{"lobby-and-resume", "sh play.sh rematch dawn lobby resume_1 murder_1"},
		{"retell", "sh play.sh lobby games"},
		{"score", "./deceivers score --all"},
		{"history", "./deceivers history --json"},
	}
	for _, evening := range longEvenings {
		b.Run(evening.name, func(b *testing.B) {
			for b.Loop() {
				home, games := dataHome(b, evening.Evening)
				b.Setenv("XDG_DATA_HOME", home)
				b.Setenv("GAME", filepath.Join(games, evening.Name()))
				for _, command := range commands {
					seconds, megabytes := rig{b, program.dir}.cost(command.line)
					b.ReportMetric(seconds, command.name+"-cpu-s")
					b.ReportMetric(megabytes, command.name+"-MB")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
