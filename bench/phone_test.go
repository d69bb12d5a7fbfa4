//go:build linux && slow

package bench

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// stopwatch plays from inside the page, so that each button is tapped as soon as it is live. It knows today's site and the released one.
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
	await until(() => !document.body.ariaBusy);
	if (document.body.innerText.includes("Yes, wake everyone")) await tap("Yes, wake everyone");
	await silence();
};
const leave = async () => {
	await tap("More", "Back to the lobby");
	await until(() => live("New game"));
};

window.nights = async () => {
	await tap("10 players");
	await timeToSound("night-1", "Play night 1");
	times.mix = lastMix;
	await dawn();
	await silence(); // today's narrator goes on to announce the murder
	await tap("Thief was shown");
	await timeToSound("after-card", "Play night 2");
	await dawn();
	await leave();
};
window.day = async () => {
	await tap("New game");
	await until(() => live("Add"));
	const type = (text) => {
		const field = document.querySelector("#answers form input");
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
	await tap("Begin with 7", "Play night 1");
	await until(() => voice().currentTime > 0);
	await dawn();
	await timeToSound("announcement", "Bob");
	await silence();
	await tap("Timer 3min");
	for (let minutes = 3; minutes < 30; minutes++) await tap("+1min");
	await until(() => voice().duration > 29 * 60 && voice().currentTime > 0);
	await settled();
	await timeToSound("minute-more", "+1min");
	await leave();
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
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	b.Cleanup(server.Close)
	profile := chromedp.UserDataDir(b.TempDir())
	untapped := chromedp.Flag("autoplay-policy", "no-user-gesture-required") // a script's click is no tap
	phone := browser.Visit(b, browser.Start(b, browser.Aloud, profile, untapped), server.URL, 360, 740)
	phone.Until(`document.documentElement.dataset.offline === "ready"`)
	phone.OnLoad(stopwatch)
	return app{Tab: phone, url: server.URL, times: map[string][]float64{}}
}

func installToday(b *testing.B) app {
	dir := b.TempDir()
	testkit.Must(site.Build(b.Context(), dir, site.Options{}))
	return install(b, dir)
}

func installReleased(b *testing.B) app {
	source := testkit.Checkout(b, "99b76cb")
	testkit.Go(b, source, "run", "./cmd/site", "-o", "site")
	return install(b, filepath.Join(source, "site"))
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

// awaitDecoding leaves the app open until it has stopped decoding ahead.
func (a app) awaitDecoding() {
	a.Do(chromedp.Navigate(a.url))
	browser.Eval[bool](a.Tab, `(async () => {
		for (let before = -1, now = 0; now === 0 || now !== before; before = now, now = await decoded("count")) {
			await new Promise((resolve) => setTimeout(resolve, 3000));
		}
		return true;
	})()`)
	a.leave()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkPhoneStart takes turns with the site of 99b76cb. "undecoded" is a first visit, or a browser that stores nothing.
func BenchmarkPhoneStart(b *testing.B) {
	testkit.NewRoom(b)
	released := installReleased(b)
	released.leave()
	today := installToday(b)
	today.awaitDecoding()
	for b.Loop() {
		for _, game := range []string{"nights", "day"} {
			today.play(game, "")
			released.play(game, "")
		}
	}
	for range 3 {
		browser.Eval[int](today.Tab, `decoded("delete")`)
		today.play("nights", "undecoded-")
	}
	for _, name := range slices.Sorted(maps.Keys(released.times)) {
		b.Logf("%s, in ms: today %.0f, released %.0f", name, today.times[name], released.times[name])
	}
	b.ReportMetric(0, "ns/op")
	report := func(name string, now, before float64) {
		b.ReportMetric(now/before, name+"-ratio")
		b.ReportMetric(now, name)
		b.ReportMetric(before, name+"-released")
	}
	for name, before := range released.times {
		report(name, median(today.times[name]), median(before))
	}
	for _, name := range []string{"night-1", "mix"} {
		report("undecoded-"+name, median(today.times["undecoded-"+name]), median(released.times[name]))
	}
	report("peak-MB", rendererPeak(today.pid()), rendererPeak(released.pid()))
}

func (a app) pid() int { return chromedp.FromContext(a.Context).Browser.Process().Pid }
