//go:build linux && slow

package bench

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// installWith puts evenings straight into the storage of an app that has nothing left to do in the background.
func installWith(b *testing.B, dir string, evenings ...testkit.Evening) app {
	const store = `new Promise((resolve) => {
		indexedDB.open("deceivers /").onsuccess = ({target}) => {
			const transaction = target.result.transaction("files", "readwrite");
			for (const [name, text] of Object.entries(%s)) {
				const file = {data: new TextEncoder().encode(text), modified: Date.now()};
				transaction.objectStore("files").put(file, "games/" + name);
			}
			transaction.oncomplete = () => resolve(true);
		};
	})`
	a := install(b, dir)
	a.awaitDecoding()
	for some := range slices.Chunk(evenings, 50) {
		files := map[string]string{}
		for _, evening := range some {
			files[evening.Name()] = string(evening.Journal())
		}
		browser.Eval[bool](a.Tab, store, files)
	}
	return a
}

func builtSite(b *testing.B) (dir string) {
	dir = b.TempDir()
	testkit.Must(site.Build(b.Context(), dir, site.Options{}))
	return dir
}

// cpuSoFar is what a process has used, in seconds.
func cpuSoFar(pid int) float64 {
	const user, system, ticksASecond = 11, 12, 100 // the fields count from the one after the command
	stat, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/stat"))
	_, after, running := strings.Cut(string(stat), ") ")
	if !running {
		return 0
	}
	fields := strings.Fields(after)
	return float64(testkit.Must(strconv.Atoi(fields[user]))+testkit.Must(strconv.Atoi(fields[system]))) / ticksASecond
}

// cost opens the lobby in a new tab, which has a new renderer, and gives the browser's CPU time for
// some work there, and the renderer's peak.
func (a app) cost(b *testing.B, work func(browser.Tab)) (seconds, peakMegabytes float64) {
	tab := browser.Visit(b, a.Context, a.url, 360, 740)
	tab.Find("Play with names")
	before := map[int]float64{}
	for _, pid := range family(a.pid()) {
		before[pid] = cpuSoFar(pid)
	}
	work(tab)
	for _, pid := range family(a.pid()) {
		seconds += max(cpuSoFar(pid)-before[pid], 0)
	}
	peakMegabytes = rendererPeak(a.pid())
	testkit.Check(b, chromedp.Cancel(tab.Context))
	return seconds, peakMegabytes
}

// forgetPeaks has the kernel count each process's peak from now.
func (a app) forgetPeaks() {
	for _, pid := range family(a.pid()) {
		_ = os.WriteFile(fmt.Sprint("/proc/", pid, "/clear_refs"), []byte("5"), 0) // it may have ended
	}
}

// BenchmarkPhoneGrowthInEvenings takes turns between an app with 100 evenings and one with 1,000.
func BenchmarkPhoneGrowthInEvenings(b *testing.B) {
	dir := builtSite(b)
	var apps [2]app
	for size, count := range growthSizes {
		apps[size] = installWith(b, dir, usualEvenings(count)...)
	}
	measure := func(name string, work func(tab browser.Tab, evenings int)) {
		b.Run(name, func(b *testing.B) {
			var g growth
			for b.Loop() {
				for size, a := range apps {
					a.forgetPeaks()
					seconds, peak := a.cost(b, func(tab browser.Tab) { work(tab, growthSizes[size]) })
					g.add(size, seconds, peak)
				}
			}
			g.report(b)
		})
	}
	measure("regulars", func(tab browser.Tab, evenings int) {
		press(tab, "More")
		press(tab, "The regulars")
		tab.Sees(fmt.Sprint(5 * evenings))
	})
	measure("past-games", func(tab browser.Tab, _ int) {
		press(tab, "More")
		press(tab, "Past games")
		for browser.Eval[bool](tab, `document.body.innerText.includes("Older games")`) {
			press(tab, "Older games")
		}
	})
}

// press taps a button, and waits for the answer with no time limit and no polling, which would be measured too.
func press(tab browser.Tab, label string) {
	tab.Find(label) // a new button takes no tap at first
	browser.Eval[bool](tab, `new Promise((resolve) => {
		const answered = () => document.body.ariaBusy || resolve(true);
		new MutationObserver(answered).observe(document.body, {attributeFilter: ["aria-busy"]});
		[...document.querySelectorAll("button")].find((b) => b.textContent.trim().startsWith(%s)).click();
	})`, label)
}

// BenchmarkPhoneGrowthInRematches gives what one evening of 4,000 adds to the peak of an app with a usual one.
func BenchmarkPhoneGrowthInRematches(b *testing.B) {
	dir := builtSite(b)
	peak := func(b *testing.B, evening testkit.Evening) float64 {
		evening.Unfinished = true
		a := installWith(b, dir, evening)
		a.forgetPeaks()
		_, megabytes := a.cost(b, func(tab browser.Tab) {
			press(tab, "Resume")
			tab.Sees("skull")
		})
		return megabytes
	}
	usual := peak(b, testkit.Evening{Games: 5})
	for _, evening := range longEvenings[:2] {
		b.Run(evening.name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(peak(b, evening.Evening)-usual, "added-MB")
			}
			b.ReportMetric(usual, "usual-MB")
			b.ReportMetric(0, "ns/op")
		})
	}
}
