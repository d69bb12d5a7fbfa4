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

func TestAPhoneAndTheTablesPageVibrateEachCueOnce(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	h.do("set touch-cues yes;nights 4")
	phone := h.openPhone()
	player := h.openTV(360, 740)
	for _, page := range []browser.Tab{phone, player} {
		page.Sees("night 1")
		page.Until(`window.felt = [], navigator.vibrate = (pattern) => felt.push([pattern].flat())`)
	}
	player.Tap("Vibrate the cues")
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

	player.OnLoad("delete Navigator.prototype.vibrate")
	player.Do(chromedp.Reload())
	player.Sees("This device cannot vibrate.")
}
