//go:build slow

package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/evening/host"
	"deceivers/internal/evening/settings"
	"deceivers/internal/testkit/browser"
)

// A page opens its menu again by itself, which is no tap.
func TestTheFirstTapAfterAMenuIsReopenedUnlocksTheSound(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{})
	phone := h.openPhone()
	phone.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(h.url+"?sheet=killer=skull#key="+h.links.Moderator))
	phone.Tap("Yes", "Back", "More", "Sound check")
	phone.Until(voice + ".currentTime > 0")
}

func TestATapDuringABlockedNightUnlocksTheSoundAndKeepsItsPlace(t *testing.T) {
	t.Parallel()
	h, phone := playingANight(t)
	phone.Until(voice + ".currentTime > 4")
	phone.Do(chromedp.Reload())
	phone.Sees("Tap to hear")
	phone.Until(voice + ".currentTime > 3")
	phone.Tap("Go to dawn")
	phone.Until(voice + ".readyState > 0 && " + voice + ".currentTime > 3")
	h.awaitNight(true)
	phone.Tap("Yes, wake everyone")
	phone.Until("!" + voice + ".paused && " + voice + ".duration < 60")
}

// noteMusic keeps the AudioContext that the discussion's music is started in.
const noteMusic = `(() => {
	const start = AudioBufferSourceNode.prototype.start;
	AudioBufferSourceNode.prototype.start = function (...args) {
		window.music = this.context;
		start.apply(this, args);
	};
	return true;
})()`

func TestTheDiscussionsMusicNeedsNoTapOfItsOwn(t *testing.T) {
	t.Parallel()
	h := serve(t, settings.Browser, host.Options{Names: four})
	h.do("set discussion-music yes;dawn")
	phone := h.openPhone()
	browser.Eval[bool](phone, noteMusic)
	phone.Tap("Bob")
	phone.Until(`window.music?.state === "running"`)
}
