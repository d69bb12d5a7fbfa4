//go:build linux

package bench

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// stopwatch notes when the first button can be tapped, each tap, when sound then moves, and the page's longest task.
const stopwatch = `
window.longest = 0;
new PerformanceObserver((list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration)))).observe({type: "longtask"});
new MutationObserver((_, watcher) => {
	if (!document.querySelector("#answers button")) return;
	watcher.disconnect();
	requestAnimationFrame(() => (window.usable = performance.now()));
}).observe(document, {childList: true, subtree: true});
addEventListener("click", (event) => {
	if (!event.target.closest("button")?.textContent.startsWith("Play night")) return;
	const voice = document.getElementById("voice"), watch = setInterval(() => {
		if (!voice.paused && voice.currentTime > 0) window.late = performance.now() - event.timeStamp, clearInterval(watch);
	}, 1);
}, true);`

const plainPage = `<!doctype html><body><audio id="voice" src="night.mp3" preload="auto"></audio>
<div id="answers"><button style="font-size: 3em" onclick="voice.play()">Play night 1</button></div>`

// installed gives the phone app, ready to work offline, and beside it a plain page with a ready MP3 of the same night.
func installed(b *testing.B) (phone browser.Tab, app, plain string) {
	r := newRig(b)
	r.run("./deceivers export -o night.mp3" + night)
	testkit.Must(site.Build(b.Context(), filepath.Join(r.dir, "app"), nil))
	testkit.WriteFiles(b, r.dir, map[string]string{"index.html": plainPage})
	server := httptest.NewServer(http.FileServer(http.Dir(r.dir)))
	b.Cleanup(server.Close)
	testkit.NewRoom(b)
	phone = browser.Visit(b, browser.Start(b, browser.NeedsATap, browser.Aloud), server.URL+"/app/", 360, 740)
	phone.Until(`document.documentElement.dataset.offline === "ready"`)
	phone.OnLoad(stopwatch)
	return phone, server.URL + "/app/", server.URL
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func BenchmarkPhoneStart(b *testing.B) {
	phone, app, plain := installed(b)
	var opening, sound [2][]float64
	longest := 0.0
	for b.Loop() {
		for i, url := range []string{app, plain} {
			phone.Do(chromedp.Navigate(url))
			phone.Until("window.usable")
			opening[i] = append(opening[i], browser.Eval[float64](phone, "usable"))
			if url == app {
				browser.Eval[int](phone, "longest = 0") // the night is mixed from here on
				phone.Tap("10 players")
			}
			time.Sleep(2 * time.Second)
			phone.Tap("Play night 1")
			phone.Until("window.late")
			sound[i] = append(sound[i], browser.Eval[float64](phone, "late"))
			if url == app {
				longest = max(longest, browser.Eval[float64](phone, "longest"))
				phone.Tap("Go to dawn", "Yes, wake everyone", "More", "Back to the lobby")
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][2][]float64{"open": opening, "sound": sound} {
		b.ReportMetric(median(times[0]), name+"-ms")
		b.ReportMetric(median(times[1]), "plain-"+name+"-ms")
		b.ReportMetric(median(times[0])/median(times[1]), name+"-ratio")
	}
	b.ReportMetric(longest, "longest-task-ms") // the browser reports none under 50
}

// resident adds up the proportional memory of a process and all that it started, in MB.
func resident(pid int) (megabytes float64) {
	status, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/smaps_rollup")) // it may have ended
	if _, pss, found := strings.Cut(string(status), "Pss:"); found {
		megabytes = testkit.Must(strconv.ParseFloat(strings.Fields(pss)[0], 64)) / 1000
	}
	for _, list := range testkit.Must(filepath.Glob(fmt.Sprint("/proc/", pid, "/task/*/children"))) {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			megabytes += resident(testkit.Must(strconv.Atoi(child)))
		}
	}
	return megabytes
}

func BenchmarkPhoneMemory(b *testing.B) {
	phone, _, _ := installed(b)
	pid := chromedp.FromContext(phone.Context).Browser.Process().Pid
	after := map[int]float64{}
	phone.Tap("10 players")
	for b.Loop() {
		for night := 1; night <= 30; night++ {
			phone.Tap("Play night")
			phone.Until("!" + browser.Voice + ".paused && " + browser.Voice + ".currentTime > 0.5")
			phone.Tap("Go to dawn", "Yes, wake everyone")
			if night == 3 || night == 30 {
				time.Sleep(5 * time.Second)
				after[night] = resident(pid)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(after[3], "after-3-MB")
	b.ReportMetric(after[30], "after-30-MB")
	b.ReportMetric(after[30]/after[3], "memory-ratio")
}
