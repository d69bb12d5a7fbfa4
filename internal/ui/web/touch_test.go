//go:build slow

package web_test

import (
	"reflect"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit/browser"
)

// noteBuzzes refuses while window.isUntapped is set, as Chrome does until a page has had a tap.
const noteBuzzes = `window.felt = [], navigator.vibrate = (pattern) =>
	!window.isUntapped && (pattern === 0 || felt.push([pattern].flat()))`

func TestAPhoneAndTheTablesPageVibrateEachCueOnce(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	h.do("set touch-cues yes;nights 4")
	phone := h.openPhone()
	player := h.openTV(360, 740)
	for _, page := range []browser.Tab{phone, player} {
		page.Sees("night 1")
		page.Until(noteBuzzes)
	}
	player.Tap("Vibrate the cues")
	player.Until("felt.pop()")
	player.Look("table-felt")
	player.Tap("No")
	player.Sees("Silent mode")
	player.Tap("Try again", "Yes")
	player.Until("felt.pop()")
	phone.Tap("Play night 1")
	phone.Until(voice + ".currentTime > 0")

	var want [][]int
	for _, touch := range h.host.Snapshot().Show.Touches() {
		// The sound is held just inside each cue, since a busy machine could pass it unseen.
		want = append(want, touch.Pattern)
		browser.Eval[float64](phone, voice+".playbackRate = 0, "+voice+".currentTime = %v", touch.At.Seconds()+0.1)
		for _, page := range []browser.Tab{phone, player} {
			page.Sees(touch.Helper.String(), touch.Means.String())
		}
	}
	phone.Look("phone-touch")
	for _, page := range []browser.Tab{phone, player} {
		if felt := browser.Eval[[][]int](page, "felt"); len(want) != 7 || !reflect.DeepEqual(felt, want) {
			t.Errorf("got %v, want %v", felt, want)
		}
	}

	player.OnLoad(
		noteBuzzes + `; window.isUntapped = true; addEventListener("click", () => (isUntapped = false), true)`,
	)
	player.Do(chromedp.Reload())
	player.Sees("The cues by touch are off")
	player.Look("table-needs-tap")
	player.Until(`!getComputedStyle(document.getElementById("cues-need-tap")).backgroundColor.startsWith("rgba")`)
	player.Tap("The cues by touch are off")
	player.Until(
		`felt.length && document.querySelector("#tools [aria-pressed=true]") && !document.getElementById("cues-need-tap")`,
	)

	player.OnLoad("delete navigator.vibrate; delete Navigator.prototype.vibrate")
	player.Do(chromedp.Reload())
	player.Sees("This device cannot vibrate.")
}

func TestThePracticeKeepsAPageAwakeWithNoWakeLockAndCanBeStopped(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	h.do("set touch-cues yes")
	phone := h.openPhone()
	phone.OnLoad(`delete Navigator.prototype.wakeLock; Navigator.prototype.vibrate = () => true`)
	phone.Do(chromedp.Reload())
	phone.Until(`window.awake?.videoWidth > 0 && !awake.paused && awake.clientHeight === innerHeight`)

	phone.Tap("Narrator and settings", "Cues by touch", "Learn them")
	phone.Sees("Rub the shoulder")
	phone.Look("phone-practice")
	phone.Until(`touch.getBoundingClientRect().bottom <= controls.getBoundingClientRect().top + 1`)
	phone.Tap("Pause")
	phone.Until(voice + ".paused")
	phone.Tap("Continue")
	touches := h.host.Snapshot().Show.Touches()
	browser.Eval[float64](
		phone,
		voice+".playbackRate = 0, "+voice+".currentTime = %v",
		touches[len(touches)-1].At.Seconds()+0.1,
	)
	phone.Sees("three times")
	phone.Tap("Stop")
	phone.Sees("The screen stayed on")

	phone.Tap("Close", "Learn them")
	phone.Until(`Object.defineProperty(document, "hidden", {value: true, configurable: true}),
		document.dispatchEvent(new Event("visibilitychange")), delete document.hidden`)
	phone.Tap("Back")
	phone.Sees("The screen went off")
	phone.Until(voice + ".paused")
}
