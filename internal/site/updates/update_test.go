//go:build unix && slow

package updates

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// script returns the name of one of the pages' scripts.
func script(site fstest.MapFS) string {
	entry := regexp.MustCompile(`<script type="module" src="([^"]+)"`)
	return string(entry.FindSubmatch(site["index.html"].Data)[1])
}

// newer is the site with another title on its pages, under the names that a new build would give them.
func newer(site fstest.MapFS) fstest.MapFS {
	changed := append(slices.Clone(site[script(site)].Data), "\ndocument.title = 'Newer';"...)
	site = sitetest.Rewritten(site, script(site), changed)
	rename := strings.NewReplacer(sitetest.ManifestOf(site).Version, "app-newer")
	next := fstest.MapFS{}
	for name, file := range site {
		next[rename.Replace(name)] = file
	}
	for _, name := range []string{"index.html", sitetest.ManifestName} {
		next[name] = &fstest.MapFile{Data: []byte(rename.Replace(string(site[name].Data)))}
	}
	return next
}

// lookForUpdate tells the app that the signal is back, and waits until it has asked for a file.
func lookForUpdate(t *testing.T, h *sitetest.WebHost, phone browser.Tab, file string) {
	t.Helper()
	h.ForgetRequests()
	phone.Until(`dispatchEvent(new Event("online"))`)
	testkit.Eventually(t, "the app to ask for "+file, func() bool { return h.WasAskedFor(file) })
}

func TestANewVersionWaitsForTheGameAndForAllOfItsFiles(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	old := sitetest.Built(t)
	staysOld := func(lastFile string) {
		t.Helper()
		lookForUpdate(t, h, phone, lastFile)
		lookForUpdate(t, h, phone, sitetest.ManifestName) // attempts take turns, so the first is over
		phone.Do(chromedp.Reload())
		phone.Until(sitetest.Offline + ` && document.title === "The Deceivers"`)
	}
	damaged := newer(old)
	damaged[script(damaged)] = &fstest.MapFile{Data: []byte("cut short")}
	h.Replace(damaged)
	staysOld(script(damaged))

	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	sitetest.GoToDawn(phone)
	h.Replace(newer(old))
	staysOld("index.html")
	phone.Tap("Bob")
	lookForUpdate(t, h, phone, sitetest.ManifestName)
	phone.Tap("More", "Back to the lobby")
	phone.Until(sitetest.Offline + ` && document.title === "Newer"`)
	testkit.Eventually(t, "the old files to go", func() bool {
		return !browser.Eval[bool](phone, `caches.match(%s).then(Boolean)`, script(old))
	})
	h.Stop()
	phone.Do(chromedp.Reload())
	phone.Tap("Resume round 1")
	phone.Sees("The discussion")
}

func TestAVersionThatIsWithdrawnWhileItWaitsIsNeverOpened(t *testing.T) {
	t.Parallel()
	h, _, phone := sitetest.Install(t)
	old := sitetest.Built(t)
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	sitetest.GoToDawn(phone)
	h.Replace(newer(old))
	lookForUpdate(t, h, phone, "index.html")
	lookForUpdate(t, h, phone, sitetest.ManifestName) // attempts take turns, so the first is over
	h.Replace(old)
	lookForUpdate(t, h, phone, sitetest.ManifestName)
	lookForUpdate(t, h, phone, sitetest.ManifestName)
	phone.Tap("Bob", "More", "Back to the lobby")
	phone.Sees("Resume round 1")
	lookForUpdate(t, h, phone, sitetest.ManifestName)
	phone.Do(chromedp.Reload())
	phone.Until(sitetest.Offline + ` && document.title === "The Deceivers"`)
}

func TestANewVersionWaitsForADialogAndForTheStudioInAnyTab(t *testing.T) {
	t.Parallel()
	h, chromium, phone := sitetest.Install(t)
	old := sitetest.Built(t)
	phone.Tap("More", "Make a narrator")
	phone.Fill("[name=name]", "Gran")
	phone.Tap("Start a narrator", "Read them all", "Record")
	phone.Until(`window.isFirstPage = document.querySelector("#studio.recording")`)

	second := browser.Visit(t, chromium, h.Address, 360, 740)
	second.Until(sitetest.Offline)
	second.Tap("More", "Files")
	second.Until(`window.isFirstPage = document.querySelector("dialog[open]")`)
	h.Replace(newer(old))
	for _, tab := range []browser.Tab{phone, second} {
		lookForUpdate(t, h, tab, "index.html")
		lookForUpdate(t, h, tab, sitetest.ManifestName) // attempts take turns, so the first is over
		tab.Until("window.isFirstPage")
	}

	second.Tap("Close")
	second.Until(sitetest.Offline + ` && document.title === "Newer"`)
	lookForUpdate(t, h, second, sitetest.ManifestName)
	lookForUpdate(t, h, second, sitetest.ManifestName)
	hasOldFiles := func() bool { return browser.Eval[bool](phone, `caches.match(%s).then(Boolean)`, script(old)) }
	if !hasOldFiles() {
		t.Error("the first tab has lost its version's files")
	}

	testkit.Must(chromedp.Call(phone.Context, page.BringToFront, cdp.Empty{}))
	phone.Until(`isFirstPage && document.querySelector("#studio.recording")`)
	phone.Tap("Stop")
	phone.Until(`!document.querySelector("#studio.recording")`)
	phone.Tap("Leave the studio")
	phone.Until(sitetest.Offline + ` && document.title === "Newer"`)
	testkit.Eventually(t, "the old files to go", func() bool { return !hasOldFiles() })
}

// A releasedPage is an earlier release's, which today's helpers need not understand.
type releasedPage struct{ browser.Tab }

func (p releasedPage) tap(labels ...string) {
	const click = `(() => {
		const buttons = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")];
		const button = buttons.find((b) => b.checkVisibility() && !b.ariaDisabled && b.textContent.trim().startsWith(%q));
		if (!button || document.body.ariaBusy) return false;
		button.click();
		return true;
	})()`
	for _, label := range labels {
		p.Until(fmt.Sprintf(click, label))
	}
}

func (p releasedPage) fill(selector, text string) {
	p.Until(fmt.Sprintf("!document.body.ariaBusy && (document.querySelector(%q).value = %q)", selector, text))
}

// A release is one that had a site.
type release struct {
	commit  string
	toDawn  []string // the taps that cut a night short
	toVotes []string // those from the settings to the one about earlier votes
}

func TestEachReleasedSiteUpdatesItselfAndKeepsItsGamesAndNarrators(t *testing.T) {
	t.Parallel()
	for _, r := range []release{
		{commit: "99b76cb", toDawn: []string{"Go to dawn"}},
		{commit: "1617bd0", toDawn: []string{"Go to dawn", "Yes, wake everyone"}, toVotes: []string{"Advanced"}},
	} {
		t.Run(r.commit, r.checkUpdate)
	}
}

func (r release) checkUpdate(t *testing.T) {
	t.Parallel()
	source := testkit.Checkout(t, r.commit)
	testkit.Go(t, source, "run", "-trimpath", "./cmd/site", "-o", "site") // so that the next run compiles nothing
	chromium := browser.Start(t)
	h := sitetest.Publish(t, sitetest.InMemory(os.DirFS(filepath.Join(source, "site"))))
	today := sitetest.Built(t)

	phone := browser.VisitAsChromium(t, chromium, h.Address, 360, 740)
	old := releasedPage{phone}
	old.Until(sitetest.Offline)
	old.tap("Make a narrator")
	old.fill("[name=name]", "Uncle")
	old.tap("Start a narrator")
	old.Sees("Hear a night") // or its late answer would have the studio reopen after a reload
	old.tap("Leave the studio", "Files")
	old.Pick("input[name=pack]", sitetest.NarratorZip(t, "name: Gran\nlines: {dusk.check: Mind the carpet.}"))
	old.Sees("Remove Gran")
	old.tap("Close", "New game")
	old.fill("#answers form input", "Ann, Bob, Cat, Dan")
	old.tap("Add", "Begin with 4", "Play night 1")
	old.tap(r.toDawn...)
	old.tap("Bob", "More", "Settings")
	old.tap(r.toVotes...)
	old.tap("hidden")
	for range r.toVotes {
		old.tap("Back")
	}

	h.Replace(today)
	lookForUpdate(t, h, phone, sitetest.ManifestName)
	old.tap("Back", "Back to the lobby")
	phone.Until(
		fmt.Sprintf("document.head.innerHTML.includes(%q) && %s", sitetest.ManifestOf(today).Version, sitetest.Offline),
	)

	h.Stop()
	phone.ActAsIPhone()
	phone.Do(chromedp.Reload())
	phone.Until(sitetest.Offline)
	phone.Tap("More", "Make a narrator")
	phone.Sees("Uncle")
	phone.Tap("Leave the studio", "Resume round 1")
	phone.Sees("The discussion")
	phone.Tap("We have voted", "Cat", "Killer")
	sitetest.PassOverTheWinners(phone)
	phone.Sees("The guests win", "Bob was murdered")
	if config := stored(phone, "config.yaml"); !strings.Contains(config, "votes: hidden") {
		t.Errorf("the settings are now\n%s", config)
	}
	checkGranNarrates(phone)
}

// checkGranNarrates starts from a game's end.
func checkGranNarrates(phone browser.Tab) {
	phone.Tap("More", "Back to the lobby", "5 players")
	sawCaption := sitetest.NoteCaptions(phone)
	phone.Tap("Play night 1")
	sawCaption("Mind the carpet.")
	phone.Until(browser.Voice + ".currentTime > 0.5")
}

// database is the app's, as it was released.
const database = `new Promise((resolve) => {
	const request = indexedDB.open("deceivers ` + sitetest.Folder + `");
	request.onupgradeneeded = () => request.result.createObjectStore("files");
	request.onsuccess = () => resolve(request.result);
})`

func stored(phone browser.Tab, path string) string {
	return browser.Eval[string](phone, database+`.then((db) => new Promise((resolve) => {
		const request = db.transaction("files").objectStore("files").get(%s);
		request.onsuccess = () => resolve(new TextDecoder().decode(request.result.data));
	}))`, path)
}

// restore fills the storage as if the files had just been written.
func restore(phone browser.Tab, folder fs.FS) {
	all := map[string][]byte{}
	for name, file := range sitetest.InMemory(folder) {
		all[name] = file.Data
	}
	browser.Eval[bool](phone, database+`.then((db) => new Promise((resolve) => {
		const transaction = db.transaction("files", "readwrite");
		for (const [path, encoded] of Object.entries(%s)) {
			const data = Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0));
			transaction.objectStore("files").put({data, modified: Date.now()}, path);
		}
		transaction.oncomplete = () => resolve(true);
	}))`, all)
}

func TestAReleasedPhonesStorageOpensWhole(t *testing.T) {
	t.Parallel()
	chromium := browser.Start(t)
	h := sitetest.Publish(t, sitetest.Built(t))
	phone := browser.Visit(t, chromium, h.Address+sitetest.ManifestName, 360, 740)
	restore(phone, os.DirFS("../../../cmd/deceivers/testdata/released/99b76cb/phone"))

	phone.Do(chromedp.Navigate(h.Address))
	phone.Sees("The discussion", "Hal")
	phone.Tap("We have voted", "Gus", "Killer")
	sitetest.PassOverTheWinners(phone)
	phone.Sees("The guests win", "Fay was murdered")
	checkGranNarrates(phone)
	sitetest.GoToDawn(phone)
	phone.Tap("More", "Back to the lobby", "More", "Past games")
	phone.Sees("Ann, Bob, Cat, Dan")
	phone.Tap("Back")
	phone.Tap("Make a narrator", "Uncle")
	phone.Sees("The night: 1/")
	phone.Tap("Go on with the long recording", "That is right", "Keep the matched")
	phone.Sees("1 clip saved")
	if config := stored(phone, "config.yaml"); !strings.Contains(config, "pace: fast") {
		t.Errorf("the settings are now\n%s", config)
	}
}
