//go:build slow

package web_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func playingANight(t *testing.T) (*site, browser.Tab) {
	h := serve(t, settings.Browser, host.Options{})
	phone := browser.Visit(t, browser.Start(t), "about:blank", 360, 740)
	phone.OnLoad(`
		window.pressed = {};
		navigator.mediaSession.setActionHandler = (action, handler) => (pressed[action] = handler);
		navigator.wakeLock.request = async () => {
			window.awake = true;
			return {release: () => (window.awake = false)};
		};`)
	phone.Do(chromedp.Navigate(h.url + "#key=" + h.links.Moderator))
	phone.Tap("6 players", "Play night 1")
	phone.Until(voice + ".currentTime > 1 && window.awake")
	return h, phone
}

func (h *site) awaitNight(paused bool) float64 {
	h.t.Helper()
	testkit.Eventually(h.t, fmt.Sprint("paused to be ", paused), func() bool {
		return h.host.Snapshot().Show.Paused == paused
	})
	return h.host.Snapshot().Show.Position
}

func playsOn(phone browser.Tab) {
	phone.Until(fmt.Sprint(voice, ".currentTime > ", browser.Eval[float64](phone, voice+".currentTime")+1.5))
}

func TestTheLockScreenAndAHeadsetPauseAndPlay(t *testing.T) {
	t.Parallel()
	h, phone := playingANight(t)
	for _, press := range [][2]string{{"pressed.pause()", "pressed.play()"}, {voice + ".pause()", voice + ".play()"}} {
		browser.Eval[bool](phone, "(eval(%s), true)", press[0])
		h.awaitNight(true)
		phone.Sees("Continue")
		browser.Eval[bool](phone, "(eval(%s), true)", press[1])
		playsOn(phone)
		h.awaitNight(false)
	}
	phone.Until(`navigator.mediaSession.metadata.title === "Round 1 · Night"`)
}

func TestAFrameDoesNotRestartANightThatACallHasJustStopped(t *testing.T) {
	t.Parallel()
	h, phone := playingANight(t)
	phone.Until(`addEventListener("pause", (event) => event.stopPropagation(), {capture: true, once: true}), true`)
	phone.Until(voice + ".pause(), true") // and the page has yet to be told
	h.awaitNight(true)
	phone.Sees("Paused")
	if !browser.Eval[bool](phone, voice+".paused") {
		t.Error("the night plays on through the call")
	}
}

func TestASoundThatIsOnItsWayIsNotReportedAsAPause(t *testing.T) {
	t.Parallel()
	h, phone := playingANight(t)
	browser.Eval[bool](phone, `(() => {
		const reach = fetch;
		const released = new Promise((resolve) => (window.release = resolve));
		window.reports = [];
		window.fetch = (address, options) => {
			if (String(address).includes("api/track/")) return new Promise(() => (window.isLoading = true));
			if (!String(address).includes("api/report")) return reach(address, options);
			reports.push(JSON.parse(options.body).state);
			return reach(address, options).then((answer) => released.then(() => answer));
		};
		return true;
	})()`)
	phone.Until("reports.length > 0")
	playsOn(phone) // so another report waits behind that one
	h.do("dawn;skip")
	phone.Until("window.isLoading && " + voice + ".paused")
	const afterRelease = `(release(), new Promise((done) => setTimeout(() => done(reports.join()), 2000)))`
	if reports := browser.Eval[string](phone, afterRelease); reports != "playing" {
		t.Errorf("the page reported %s", reports)
	}
}

// pressBack presses the browser's own button.
func pressBack(phone browser.Tab) {
	browser.Eval[bool](phone, "(setTimeout(() => history.back(), 50), true)")
}

func TestBackMayLeadToAQuestion(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Mute, host.Options{})
	phone := h.openPhone()
	phone.Tap("More", "Deck", "One more Hotel Guest")
	pressBack(phone)
	phone.Sees("Keep these changes?")
	phone.Until("history.state?.depth === 2") // there has been no tap, so it has gone forward again, and added nothing
	pressBack(phone)
	phone.Sees("The deck", "for 7 players")
	phone.Until("history.state?.depth === 2 && !document.body.ariaBusy")
	pressBack(phone)
	phone.Sees("Keep these changes?")
	phone.Tap("Use this deck")
	phone.Until("!history.state?.depth")
	phone.Tap("More")
	phone.Sees("Deck: our own, for 7 players")
}

func TestBackLeavesAMenuAndThenTheNightWaits(t *testing.T) {
	t.Parallel()
	h, phone := playingANight(t)
	phone.Tap("Go to dawn", "Yes, wake", "More", "Settings", "Language")
	for _, want := range []string{"Discussion timer", "Back to the lobby", "The discussion"} {
		pressBack(phone)
		phone.Sees(want)
		phone.Until("!document.body.ariaBusy")
	}
	phone.Tap("Play night 2")
	phone.Until(voice + ".currentTime > 3.5")
	pressBack(phone)
	at := h.awaitNight(true)

	other := h.openPhone()
	other.Sees("Tap to hear")
	if now := h.host.Snapshot().Show.Position; now != at || at < 2.5 {
		t.Errorf("the night went from %.1f s to %.1f s with no page", at, now)
	}
	other.Tap("Tap to hear")
	other.Until(fmt.Sprint("!", voice, ".paused && ", voice, ".currentTime >= ", at))
	h.awaitNight(false)
}

// cut stands in for Wi-Fi that drops requests, while the stream of frames notices nothing.
const cut = `(() => {
	const reach = fetch;
	window.fetch = (...args) => (down ? Promise.reject(new TypeError()) : reach(...args));
	return (window.down = true);
})()`

func TestPauseNeedsNoNetworkAndItsLossIsForgotten(t *testing.T) {
	t.Parallel()
	h, phone := playingANight(t)
	browser.Eval[bool](phone, cut)
	phone.Tap("Pause", "Continue")
	playsOn(phone)
	phone.Tap("Pause", "Go to dawn")
	phone.Until(voice + ".paused")
	phone.Sees("cannot be reached")
	browser.Eval[bool](phone, "window.down = false")
	phone.Until(`!document.body.innerText.match(/cannot be reached|Reconnecting/)`)
	testkit.Eventually(t, "the host to hear of the pause", func() bool { return h.host.Snapshot().Track.Paused })
	phone.Tap("Continue")
	playsOn(phone)
}

// A TV of 2023 has none of these. The lint rule in pages/oldest.js knows the rest.
func TestTheTablesPageOnAnOldTV(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Prompter, host.Options{Names: four})
	tv := browser.Visit(t, browser.Start(t), "about:blank", 1280, 720)
	tv.OnLoad(`
		delete AbortSignal.timeout;
		delete AbortSignal.prototype.reason;
		delete Array.prototype.findLast;
		delete window.structuredClone;`)
	tv.Do(chromedp.Navigate(h.url + "#key=" + h.links.Table))
	h.do("night")
	tv.Sees("Look at your card in secret")
}
