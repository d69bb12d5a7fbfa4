//go:build unix

package site_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit/browser"
)

// failToOpen has the next so many sound files fail as they do in a busy WebKit.
const failToOpen = `
window.failures = %d;
const source = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "src");
Object.defineProperty(HTMLMediaElement.prototype, "src", {
	get: source.get,
	set(url) { source.set.call(this, failures-- > 0 ? URL.createObjectURL(new Blob(["noise"])) : url); },
});`

func TestASoundFileThatFailsToOpenIsTriedAgainAndThenWaitsForATap(t *testing.T) {
	_, _, phone := sitetest.Install(t)
	phone.OnLoad(fmt.Sprintf(failToOpen, 3))
	phone.Do(chromedp.Reload())
	phone.Tap("4 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0")

	browser.Eval[int](phone, "failures = 1000")
	sitetest.GoToDawn(phone)
	phone.Tap("Play night 2")
	phone.Sees("Tap to hear the narrator")
	browser.Eval[int](phone, "failures = 0")
	phone.Tap("Tap to hear the narrator")
	phone.Until(browser.Voice + ".currentTime > 0")
}
