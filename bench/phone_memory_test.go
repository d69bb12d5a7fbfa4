//go:build linux && slow

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// family lists a process and all that it started.
func family(pid int) []int {
	all := []int{pid}
	for _, list := range testkit.Must(filepath.Glob(fmt.Sprint("/proc/", pid, "/task/*/children"))) {
		children, _ := os.ReadFile(list) // it may have ended
		for child := range strings.FieldsSeq(string(children)) {
			all = append(all, family(testkit.Must(strconv.Atoi(child)))...)
		}
	}
	return all
}

// megabytes reads one figure from a process's file.
func megabytes(pid int, file, label string) float64 {
	text, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/", file)) // it may have ended
	_, after, found := strings.Cut(string(text), label)
	if !found {
		return 0
	}
	return testkit.Must(strconv.ParseFloat(strings.Fields(after)[0], 64)) / 1000
}

// resident adds up the proportional memory of a browser, in MB.
func resident(browser int) (sum float64) {
	for _, pid := range family(browser) {
		sum += megabytes(pid, "smaps_rollup", "Pss:")
	}
	return sum
}

// rendererPeak is the most that any of a browser's renderers has held, in MB.
func rendererPeak(browser int) (peak float64) {
	for _, pid := range family(browser) {
		command, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/cmdline")) // it may have ended
		if strings.Contains(string(command), "--type=renderer") {
			peak = max(peak, megabytes(pid, "status", "VmHWM:"))
		}
	}
	return peak
}

func BenchmarkPhoneMemory(b *testing.B) {
	testkit.NewRoom(b)
	phone := installToday(b)
	after := map[int]float64{}
	phone.Tap("10 players")
	for b.Loop() {
		for night := 1; night <= 30; night++ {
			phone.Tap("Play night")
			phone.Until("!" + browser.Voice + ".paused && " + browser.Voice + ".currentTime > 0.5")
			phone.Tap("Go to dawn", "Yes, wake everyone")
			if night%4 == 0 { // before the count ends the game
				phone.Tap("More", "Back to the lobby", "10 players")
			}
			if night == 3 || night == 30 {
				time.Sleep(5 * time.Second)
				after[night] = resident(phone.pid())
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(after[3], "after-3-MB")
	b.ReportMetric(after[30], "after-30-MB")
	b.ReportMetric(after[30]/after[3], "memory-ratio")
}
