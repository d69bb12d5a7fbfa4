//go:build unix && slow

package mishaps

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"deceivers/internal/pack"
	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

func TestAClearedCacheIsFilledAgain(t *testing.T) {
	t.Parallel()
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

// hurryRetries has a worker tell of each wait before another try and of each download, and skip the waits.
const hurryRetries = `{
	const page = new BroadcastChannel("tries");
	const {setTimeout: later, fetch: download} = self;
	let waits = 0;
	self.setTimeout = (work, delay, ...args) => {
		if (!String(work).includes(".retry()")) return later(work, delay, ...args);
		page.postMessage(delay / 1000);
		return later(work, ++waits < 9 ? 0 : delay);
	};
	self.fetch = (url, options) => {
		if (String(url).endsWith(%q)) page.postMessage("download");
		return download(url, options);
	};
}`

func TestABrokenBundleIsFetchedLessAndLessOften(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	m := sitetest.ManifestOf(site)
	bundle := m.Catalogue.Bundles[pack.Default][0]
	worker := path.Join(m.Version, "worker.js")
	site = sitetest.Rewritten(site, worker, append(fmt.Appendf(nil, hurryRetries, bundle), site[worker].Data...))
	h := sitetest.Publish(t, damaged(site, bundle))
	phone := browser.Visit(t, browser.Start(t), "about:blank", 360, 740)
	phone.OnLoad(`window.told = [];
		window.tries = new BroadcastChannel("tries");
		tries.onmessage = ({data}) => told.push(data);`)
	phone.Do(chromedp.Navigate(h.Address))
	phone.Sees("a download was damaged")
	phone.Until("told.filter(Number).length >= 9")

	// A comma stands for the one download after each wait.
	got := browser.Eval[string](phone, `told.slice(told.findIndex(Number)).join(" ").replaceAll(" download", ",")`)
	if got != "5, 10, 20, 40, 80, 160, 320, 600, 600" {
		t.Errorf("the waits, in seconds, are %s", got)
	}
}

func TestTheErrorOfABrokenFileGoesOnceItIsMended(t *testing.T) {
	t.Parallel()
	site := sitetest.Built(t)
	m := sitetest.ManifestOf(site)
	h := sitetest.Publish(t, damaged(site, m.Engine))
	phone := browser.Visit(t, browser.Start(t), h.Address, 360, 740)
	phone.Sees("The game has stopped: a download was damaged")

	h.Replace(damaged(site, m.Catalogue.Bundles[pack.Default][0]))
	phone.Tap("6 players", "Play night 1")
	phone.Until(`document.getElementById("problem").innerText.includes("a download was damaged")`)

	h.Replace(site)
	phone.Until(fmt.Sprintf(`%s && !/damaged|stopped/.test(document.body.innerText)`, sitetest.Offline))
	phone.Tap("Tap to hear")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}
