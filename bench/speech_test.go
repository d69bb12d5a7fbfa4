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

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/testkit/fixture"
	"deceivers/internal/words"
)

// cpuSeconds is all that a browser's processes have used.
func cpuSeconds(browser int) (sum float64) {
	const ticksASecond = 100
	for _, pid := range family(browser) {
		stat, _ := os.ReadFile(fmt.Sprint("/proc/", pid, "/stat")) // it may have ended
		if _, after, found := strings.Cut(string(stat), ") "); found {
			for _, ticks := range strings.Fields(after)[11:13] {
				sum += testkit.Must(strconv.ParseFloat(ticks, 64)) / ticksASecond
			}
		}
	}
	return sum
}

const noteFrames = `
const send = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (...message) {
	this.watched ??= !this.addEventListener("message", ({data}) => (window.lastFrame = data.frame ?? window.lastFrame));
	send.apply(this, message);
};`

// makeItSound plays a narrator as soon as it can be, and lets the rest be spoken in the lobby.
// With DECEIVERS_SPOKEN set to a folder, its zip is left there.
func makeItSound(b *testing.B, name, base string, theme func(browser.Tab)) {
	h := sitetest.Publish(b, sitetest.BuiltWithSpeech(b))
	profile := browser.OnDisk(b)
	phone := app{Tab: browser.VisitAsChromium(b, browser.Start(b, profile), "about:blank", 360, 740)}
	phone.ActAsIPhone() // whose share sheet gives the zip
	// Otherwise the inspector keeps a copy of each download.
	testkit.Must(chromedp.Call(phone.Context, network.Disable, cdp.Empty{}))
	phone.OnLoad(noteFrames)
	phone.Do(chromedp.Navigate(h.Address))
	phone.Until(sitetest.Offline)
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", name)
	browser.Eval[string](phone.Tab, `document.querySelector("[name=extends]").value = %v`, base)
	phone.Tap("Start a narrator")
	theme(phone.Tab)
	phone.Tap("Speak it for me", "Fetch")
	phone.Sees("Speaking line 1 of")
	start := time.Now()
	cpu := cpuSeconds(phone.pid())
	peak := 0.0
	await := func(condition string) {
		for !testkit.Must(chromedp.Run(phone.Context, chromedp.Evaluate[bool](condition))) {
			peak = max(peak, rendererPeak(phone.pid())) // Chromium sets its own count back now and then
			time.Sleep(time.Second)
		}
	}
	await(`document.body.innerText.includes("Play with it now")`)
	phone.Tap("Play with it now")
	phone.Sees("How many are playing?")
	b.ReportMetric(time.Since(start).Seconds(), "playable-s")

	phone.Until(`Object.keys(localStorage).some((key) => key.endsWith("speaking"))`) // it goes on by itself
	tapped := time.Now()
	phone.Tap("6 players")
	b.ReportMetric(time.Since(tapped).Seconds(), "deal-s")
	time.Sleep(10 * time.Second)
	tapped = time.Now()
	phone.Tap("Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0 && " + browser.Voice + ".duration > 30")
	b.ReportMetric(time.Since(tapped).Seconds(), "night-s")
	sitetest.GoToDawn(phone.Tab)
	phone.Tap("More", "Back to the lobby")
	await(`window.lastFrame.moderator.unfinished === undefined`)
	cpu = cpuSeconds(phone.pid()) - cpu
	b.ReportMetric(time.Since(start).Minutes(), "minutes")
	b.ReportMetric(peak, "peak-MB")
	phone.Until(`!document.body.innerText.includes("no sound yet")`)

	phone.Tap("More", "Make a narrator", words.Titled(name))
	phone.Tap("Save the zip")
	zip := phone.Saved()
	var takes, speech float64
	for _, take := range testkit.Must(fixture.Packs.Playable(zip)).AllTakes() {
		if take.Clip != nil && !take.Clip.BuiltIn {
			takes++
			speech += testkit.Must(take.Clip.Measure()).Length.Seconds()
		}
	}
	data := testkit.Must(os.ReadFile(zip))
	b.ReportMetric(takes, "takes")
	b.ReportMetric(speech, "speech-s")
	b.ReportMetric(cpu/speech, "cpu-s/speech-s")
	b.ReportMetric(float64(len(data))/1e6, "zip-MB")
	if folder := os.Getenv("DECEIVERS_SPOKEN"); folder != "" {
		testkit.Check(b, os.WriteFile(filepath.Join(folder, name+".zip"), data, 0o644))
	}
}

func BenchmarkSpeakAPirate(b *testing.B) {
	makeItSound(b, "pirate", "butler", func(phone browser.Tab) {
		phone.Tap("The roles")
		phone.Fill("[name=renamed]", "Pirate")
		phone.Tap("Rename it", "Use these words", "All lines")
	})
}

func BenchmarkSpeakASnowDay(b *testing.B) { makeItSound(b, "snow", "snow-day", func(browser.Tab) {}) }
