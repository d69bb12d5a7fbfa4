//go:build slow

package site_test

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"deceivers/internal/pack"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/ui/phone"
)

const shown = `document.querySelector("#answers").textContent + document.querySelector("h1").textContent`

func TestAFirstVisitDealsBeforeTheHostHasComeAndPlaysADayBeforeItsSound(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	m := sitetest.ManifestOf(site)
	bundles := m.Catalogue.Bundles[pack.Default]
	h := sitetest.Publish(t, site)
	sendHost := h.Withhold(t, m.Engine)
	page := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	page.Tap("Narrator and settings", "Back", "6 players")
	page.Sees("Find these 9 cards")
	page.Look("first-visit-deal")
	at := page.Find("Play night 1")
	page.Do(chromedp.MouseClickXY(at[0], at[1]))
	page.Sees("The narrator is on the way")
	page.Look("first-visit-waiting")
	if slices.ContainsFunc(bundles, h.WasAskedFor) {
		t.Error("some sound was fetched ahead of the host")
	}

	sendDay := h.Withhold(t, bundles[phone.DayBundle])
	sendHost()
	page.Until(browser.Voice + ".currentTime > 1")
	fetched := slices.DeleteFunc(append(h.Requests(), "index.html"), func(name string) bool {
		return site[name] == nil || name == bundles[phone.DayBundle]
	})
	bytes := sent(site, fetched...)
	t.Logf("%d bytes came before the first night", bytes)
	if bytes > 5e6 {
		t.Error("that is past 5 MB")
	}
	sawCaption := sitetest.NoteCaptions(page)
	sitetest.GoToDawn(page)
	sawCaption("open your eyes")
	page.Tap("We have voted", "Skip")
	page.Sees("read the words out")
	sawCaption("card")
	page.Look("first-visit-captions")
	sendDay()
	page.Until(sitetest.Offline)
	page.Tap("Thief")
	page.Until(`!document.body.innerText.includes("read the words out")`)
}

func TestTheHostTakesOverFromAWrittenFrameUnseenAndOnlyOnAFirstVisit(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	engine := sitetest.ManifestOf(site).Engine
	h := sitetest.Publish(t, site)
	sendHost := h.Withhold(t, engine)
	page := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	page.Tap("Play with names")
	page.Type("Ann, Bob, Cat")
	written := browser.Eval[string](page, shown)
	sendHost()
	page.Until(sitetest.Offline)
	if live := browser.Eval[string](page, shown); live != written {
		t.Errorf("the host shows\n%s\nin place of\n%s", live, written)
	}
	page.Type(", Dan\r")
	page.Tap("Begin with 4")
	page.Sees("Play night 1")

	page.OnLoad(`window.screens = new Set();
		new MutationObserver(() => screens.add(document.querySelector("[data-screen]")?.dataset.screen ?? "starting"))
			.observe(document, {childList: true, subtree: true})`)
	page.Do(chromedp.Reload())
	page.Sees("Play night 1")
	if screens := browser.Eval[string](page, "[...screens].join()"); screens != "starting,deal" {
		t.Errorf("a returning host is shown %s", screens)
	}
}

func TestNamesThatAreTypedBeforeTheHostHasComeAreAllSeated(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	h := sitetest.Publish(t, site)
	sendHost := h.Withhold(t, sitetest.ManifestOf(site).Engine)
	page := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	page.Tap("Play with names")
	page.Type("Ann\r")
	page.Sees("The narrator is on the way")
	page.Type("Bob\rCat\rDan\r")
	sendHost()
	page.Sees("1. Ann", "4. Dan", "Begin with 4")
}
