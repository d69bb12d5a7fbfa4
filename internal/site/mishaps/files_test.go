//go:build unix && slow

package mishaps

import (
	"fmt"
	"maps"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"deceivers/internal/pack"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAClearedCacheIsFilledAgain(t *testing.T) {
	h, _, phone := sitetest.Install(t)
	engine := sitetest.ManifestOf(sitetest.Built(t)).Engine
	phone.Until(`window.statuses = new Set(),
		new MutationObserver(() => statuses.add(document.getElementById("offline")?.textContent))
			.observe(document.body, {childList: true, subtree: true, characterData: true}),
		true`)
	clearings := []func(){
		func() { browser.Eval[bool](phone, `caches.keys().then(([name]) => caches.delete(name))`) },
		func() {
			all := storage.ClearDataForOriginParams{Origin: h.URL, StorageTypes: "all"}
			testkit.Must(chromedp.Call(phone.Context, storage.ClearDataForOrigin, all))
		},
	}
	for _, clearCache := range clearings {
		h.ForgetRequests()
		clearCache()
		testkit.Eventually(t, "the files to be fetched again", func() bool { return h.WasAskedFor(engine) })
		phone.Until(sitetest.Offline)
	}
	if browser.Eval[bool](phone, `[...statuses].some((said) => said?.includes("Not yet ready"))`) {
		t.Errorf("it said %q", browser.Eval[[]string](phone, "[...statuses]"))
	}
	h.Stop()
	phone.Do(chromedp.Reload())
	phone.Tap("6 players", "Play night 1")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}

// damaged returns the site with one byte of a file changed.
func damaged(site fstest.MapFS, name string) fstest.MapFS {
	data := slices.Clone(site[name].Data)
	data[len(data)/2]++
	site = maps.Clone(site)
	site[name] = &fstest.MapFile{Data: data}
	return site
}

func TestABrokenBundleIsFetchedLessAndLessOften(t *testing.T) {
	chromium := browser.Start(t)
	site := sitetest.Built(t)
	bundle := sitetest.ManifestOf(site).Catalogue.Bundles[pack.Default][0]
	h := sitetest.Publish(t, damaged(site, bundle))
	browser.Visit(t, chromium, h.Address, 360, 740).Sees("a download was damaged")
	// A busy machine only makes a wait longer.
	const mostTries = 4
	for range mostTries {
		last := time.Now()
		h.ForgetRequests()
		testkit.Eventually(t, "another try", func() bool { return h.WasAskedFor(bundle) })
		if time.Since(last) > 9*time.Second {
			return
		}
	}
	t.Error("the wait between tries does not grow")
}

func TestTheErrorOfABrokenFileGoesOnceItIsMended(t *testing.T) {
	site := sitetest.Built(t)
	m := sitetest.ManifestOf(site)
	h := sitetest.Publish(t, damaged(site, m.Engine))
	phone := browser.Visit(t, browser.Start(t, browser.NeedsATap), h.Address, 360, 740)
	phone.Sees("The game has stopped: a download was damaged")

	h.Replace(damaged(site, m.Catalogue.Bundles[pack.Default][0]))
	phone.Tap("6 players", "Play night 1")
	phone.Until(`document.getElementById("problem").innerText.includes("a download was damaged")`)

	h.Replace(site)
	phone.Until(fmt.Sprintf(`%s && !/damaged|stopped/.test(document.body.innerText)`, sitetest.Offline))
	phone.Tap("Tap to hear")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}
