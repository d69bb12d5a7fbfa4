//go:build linux && slow

package bench

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/sound/audio"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/narrator"
)

// stopwatch plays from inside the page, so that each button is tapped as soon as it is live.
const stopwatch = `
const times = window.times = {};
const voice = () => document.getElementById("voice");
const until = async (find) => { for (;;) { const found = find(); if (found) return found; await new Promise((r) => setTimeout(r, 4)); } };
const live = (label) => !document.body.ariaBusy &&
	[...document.querySelectorAll("button")].find((b) => !b.ariaDisabled && b.checkVisibility() && b.textContent.trim().startsWith(label));
// A button that comes up under the last tap is dead for 600 ms, which would be a head start. So each tap is placed in the corner.
const click = (button) => button.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail: 1}));
const tap = async (...labels) => { for (const label of labels) click(await until(() => live(label))); };

new MutationObserver((_, watcher) => {
	if (!document.querySelector("#answers button")) return;
	watcher.disconnect();
	requestAnimationFrame(() => (times.open = performance.now()));
}).observe(document, {childList: true, subtree: true});

const mixing = new Map();
let lastMix;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
	if (message.name === "mix") mixing.set(message.id, performance.now());
	this.watched ??= !this.addEventListener("message", ({data}) => {
		if (!mixing.has(data.id) || data.part) return;
		lastMix = performance.now() - mixing.get(data.id);
		mixing.delete(data.id);
	});
	post.call(this, message);
};
const atRest = () => until(() => !document.body.ariaBusy && mixing.size === 0);
// settled lets the last sound's events pass. It comes before the entry that decides the next sound, so it is no head start.
const settled = async () => {
	await atRest();
	await new Promise((resolve) => setTimeout(resolve, 500));
	await atRest();
};

// timeToSound runs until the clock of a sound that the tap has begun moves.
const timeToSound = async (name, label) => {
	const button = await until(() => live(label));
	const begun = new Promise((resolve) => voice().addEventListener("playing", resolve, {once: true}));
	const tapped = performance.now();
	click(button);
	await begun;
	const from = voice().currentTime;
	await until(() => voice().currentTime > from);
	times[name] = performance.now() - tapped;
};
const silence = async () => {
	await atRest();
	await until(() => voice().paused || voice().ended || voice().currentTime > 0);
	if (!voice().paused) voice().currentTime = voice().duration;
	await until(() => voice().paused || voice().ended);
	await settled();
};
const dawn = async () => {
	await tap("Go to dawn");
	await tap("Yes, wake everyone");
	await silence();
};
const leave = async () => {
	await tap("More", "Back to the lobby");
	await until(() => live("Play with names"));
};

window.nights = async () => {
	await tap("10 players");
	await timeToSound("night-1", "Play night 1");
	times.mix = lastMix;
	await dawn();
	await silence(); // the narrator goes on to announce the murder
	await tap("We have voted", "Skip");
	await silence();
	await tap("Thief");
	await timeToSound("after-card", "Play night 2");
	await dawn();
	await leave();
};
window.day = async () => {
	await tap("Play with names");
	await until(() => live("Add"));
	const type = (text) => {
		const field = document.querySelector("#field");
		field.value = text;
		field.dispatchEvent(new Event("input", {bubbles: true}));
	};
	await settled();
	if (!document.querySelector("#answers .row")) { // or else the last game's players are seated already
		type("Ann, Bob, Cat, Dan, Eve, Fay, Gus");
		await tap("Add");
		await settled();
	}
	type("");
	await tap("Begin with 7");
	await settled();
	await timeToSound("night-ready", "Play night 1");
	await until(() => voice().currentTime > 2); // of a night that lasts over a minute
	await dawn();
	await timeToSound("murder", "Bob");
	await silence();
	await tap("Timer 3min");
	await until(() => voice().duration > 170 && voice().currentTime > 0);
	await settled();
	await timeToSound("minute-more", "+1min");
	await leave();
};
window.bare = async () => {
	voice().src = URL.createObjectURL(await (await fetch("night.wav")).blob());
	document.querySelector("button").onclick = () => voice().play();
	await settled();
	await timeToSound("sound", "Play");
};
window.decoded = (use) => new Promise((resolve) => {
	indexedDB.open("deceivers /").onsuccess = ({target}) => {
		const files = target.result.transaction("files", "readwrite").objectStore("files");
		files[use](IDBKeyRange.bound("decoded/", "decoded0")).onsuccess = (done) => resolve(done.target.result ?? 0);
	};
});`

// An app is a site, installed in a browser of its own.
type app struct {
	browser.Tab
	url   string
	times map[string][]float64
}

func install(b *testing.B, dir string) app {
	a := visit(b, dir)
	a.Until(`document.documentElement.dataset.offline === "ready"`)
	return a
}

func visit(b *testing.B, dir string) app {
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	b.Cleanup(server.Close)
	profile := browser.OnDisk(b)
	untapped := browser.NeedsNoTap // a script's click is no tap
	phone := browser.Visit(b, browser.Start(b, browser.Aloud, profile, untapped), server.URL, 360, 740)
	phone.OnLoad(stopwatch)
	return app{Tab: phone, url: server.URL, times: map[string][]float64{}}
}

func installToday(b *testing.B) app {
	dir := b.TempDir()
	testkit.Must(site.Build(b.Context(), dir, site.Options{}))
	return install(b, dir)
}

// barePage is the least that could play a night: a button, and a file that has been made already.
func barePage(b *testing.B) app {
	var night bytes.Buffer
	testkit.Check(b, audio.Source(audio.Silence).WriteSmallWAV(&night, 2*60*narrator.Rate))
	return visit(b, testkit.WriteFiles(b, b.TempDir(), map[string]string{
		"index.html": `<!doctype html><audio id="voice"></audio><p id="answers"><button>Play</button></p>`,
		"night.wav":  night.String(),
	}))
}

// play opens the app afresh, and keeps the times of one of the stopwatch's games.
func (a app) play(game, prefix string) {
	a.Do(chromedp.Navigate(a.url))
	a.Until(game + "().then(() => (window.played = true)), true")
	a.Until("window.played")
	for name, ms := range browser.Eval[map[string]float64](a.Tab, "times") {
		a.times[prefix+name] = append(a.times[prefix+name], ms)
	}
	a.leave()
}

// leave has the app idle while the other plays, and gone before it is opened again.
func (a app) leave() {
	a.Do(chromedp.Navigate(a.url + "/site.json"))
	time.Sleep(2 * time.Second)
}

// awaitDecoding plays a night until the app has stopped decoding ahead.
func (a app) awaitDecoding() {
	a.Do(chromedp.Navigate(a.url))
	browser.Eval[bool](a.Tab, `(async () => {
		await tap("10 players", "Play night 1");
		for (let before = -1, now = 0; now === 0 || now !== before; before = now, now = await decoded("count")) {
			await new Promise((resolve) => setTimeout(resolve, 3000));
		}
		await dawn();
		await leave();
		return true;
	})()`)
	a.leave()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkPhoneStart takes turns with a bare page. Times are in ms.
// "undecoded" is a first visit, or a browser that stores nothing.
func BenchmarkPhoneStart(b *testing.B) {
	testkit.NewRoom(b)
	peer := barePage(b)
	phone := installToday(b)
	phone.awaitDecoding()
	for b.Loop() {
		for _, game := range []string{"nights", "day"} {
			phone.play(game, "")
			peer.play("bare", "")
		}
	}
	browser.Eval[int](phone.Tab, `decoded("delete")`)
	phone.play("nights", "undecoded-")

	b.ReportMetric(0, "ns/op")
	bare := median(peer.times["sound"])
	b.ReportMetric(bare, "bare-page")
	for _, name := range []string{"night-ready", "night-1", "after-card", "murder", "minute-more", "undecoded-night-1"} {
		b.Logf("%s: %.0f", name, phone.times[name])
		b.ReportMetric(median(phone.times[name]), name)
		b.ReportMetric(median(phone.times[name])/bare, name+"-ratio")
	}
	b.ReportMetric(median(phone.times["mix"]), "mix")
	b.ReportMetric(median(phone.times["open"]), "open")
	b.ReportMetric(median(phone.times["open"])/median(peer.times["open"]), "open-ratio")
	b.ReportMetric(rendererPeak(phone.pid()), "peak-MB")
	b.ReportMetric(rendererPeak(phone.pid())/rendererPeak(peer.pid()), "peak-ratio")
}

func (a app) pid() int { return chromedp.FromContext(a.Context).Browser.Process().Pid }
