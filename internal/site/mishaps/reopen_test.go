//go:build unix && slow

package mishaps

import (
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAHalfCountedVoteOutlivesAKilledBrowser(t *testing.T) {
	profile := browser.OnDisk(t)
	h, chromium, phone := sitetest.Install(t, profile)
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	sitetest.GoToDawn(phone)
	phone.Tap("Bob", "We have voted", "Count fingers", "Cat", "Ann")
	phone.Sees("Who points at Cat?", "→ Cat")
	testkit.Check(t, chromedp.FromContext(chromium).Browser.Process().Kill())
	<-chromium.Done()

	phone = browser.Visit(t, browser.Start(t, profile), h.Address, 360, 740)
	phone.Sees("Who points at Cat?", "→ Cat")
	phone.Tap("All the rest", "That is the vote")
	phone.Sees("Cat's card")
}

func TestTwoTabsEachKeepTheirOwnRoster(t *testing.T) {
	h, chromium, first := sitetest.Install(t)
	first.Tap("Play with names")
	first.Type("Ann, Bob\r")
	first.Sees("Bob")

	second := browser.Visit(t, chromium, h.Address, 360, 740)
	second.Until(`document.getElementById("field") && !document.body.ariaBusy`)
	second.Type("Cat\r")
	second.Sees("Bob", "Cat")

	first.Until("!document.body.ariaBusy")
	first.Type("Dan\r")
	first.Sees("Dan")
	for name, tab := range map[string]browser.Tab{"Dan": first, "Cat": second} {
		tab.Do(chromedp.Reload())
		tab.Sees("Ann", name)
	}
}
