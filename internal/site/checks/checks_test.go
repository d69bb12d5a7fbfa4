//go:build unix && slow

package checks_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	window "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"deceivers/internal/site/sitetest"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// publishWatched serves the site, and fails the test at any request that could carry something away:
// all but a plain GET of one of its files.
func publishWatched(t *testing.T) (address string) {
	files := sitetest.Built(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		isFile := r.URL.Path == "/" || files[r.URL.Path[1:]] != nil
		if !isFile || r.Method != http.MethodGet || r.URL.RawQuery != "" || r.ContentLength != 0 ||
			len(r.Cookies()) > 0 {
			t.Errorf("the page sent %s %s", r.Method, r.URL)
		}
		http.FileServerFS(files).ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections)
	return server.URL + "/"
}

// noteRequests returns what lists the addresses that the page has asked for since, on any host.
func noteRequests(t *testing.T, phone browser.Tab) (asked func() []string) {
	var mu sync.Mutex
	var urls []string
	testkit.Check(t, chromedp.Listen(phone.Context, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			mu.Lock()
			defer mu.Unlock()
			urls = append(urls, sent.Request.URL)
		}
	}))
	testkit.Must(chromedp.Call(phone.Context, network.Enable, network.EnableParams{}))
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(urls)
	}
}

func TestAGoodIPhonePassesAndNothingIsSentOrChanged(t *testing.T) {
	t.Parallel()
	address := publishWatched(t)
	chromium := browser.Start(t)
	phone := browser.Visit(t, chromium, address, 320, 568)
	phone.Until(sitetest.Offline)
	phone.Find("6 players")
	phone.Look("check-lobby")
	phone.Tap("More", "Files")
	phone.Pick("input[name=pack]", sitetest.NarratorZip(t, "name: Grandma\nextends: butler\n"))
	phone.Sees("is now the narrator")
	phone.Tap("Close")
	sitetest.Begin(phone)
	phone.Tap("Play night 1")
	sitetest.GoToDawn(phone)
	phone.Tap("More", "Back to the lobby")
	phone.Find("6 players")
	before := browser.Eval[map[string]string](phone, stored)
	asked := noteRequests(t, phone)

	phone.Tap("More", "Check this phone")
	phone.Find("Play a sound")
	phone.Look("check-start")
	phone.Tap("Play a sound")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	phone.Look("check-heard")
	phone.Tap("Yes", "Start the story")
	phone.Until(browser.Voice + ".duration > 30 && " + browser.Voice + ".currentTime > 0")
	phone.Look("check-locked")
	phone.SetWindow(window.WindowStateMinimized)
	phone.Until("document.hidden")
	phone.Until("(window.locked ??= Date.now()) < Date.now() - 6000 && !" + browser.Voice + ".paused")
	phone.SetWindow(window.WindowStateNormal)
	phone.Until("!document.hidden")
	phone.Tap("The story and the warning")
	passTimer(t, phone, "timer", "Start the timer")
	passTimer(t, phone, "late-timer", "Pick the timer up")
	browser.Eval[bool](phone, notePlayer)
	phone.Tap("Record a few words")
	phone.Sees("Did you hear yourself?")
	expectPlayback(phone)
	phone.Tap("Yes", "Save a file")
	if name := filepath.Base(phone.Saved()); name != "deceivers-check.txt" {
		t.Errorf("%s was saved", name)
	}
	phone.Tap("Yes")

	report := expectReport(t, phone, "heard", "heard-locked", "on-time", "recorded", "saved", "stored", "kept")
	t.Log(report)
	phone.Look("check-passed")
	if !strings.Contains(report, "Speed: works") && !strings.Contains(report, "[too-slow]") { // as a busy machine is
		t.Error("the night was not mixed")
	}
	for _, name := range []string{"Ann", "Bob", "Cat", "Dan", "randma", "mine", "deceivers-", "127.0", "http"} {
		if strings.Contains(report, name) {
			t.Errorf("the report has %q in it", name)
		}
	}
	phone.Permit("clipboard-read")
	phone.Tap("Copy")
	phone.Sees("Copied")
	if copied := browser.Eval[string](phone, "navigator.clipboard.readText()"); copied != report {
		t.Errorf("it copied %q", copied)
	}
	phone.Tap("Done")

	if after := browser.Eval[map[string]string](phone, stored); !maps.Equal(before, after) || len(before) < 4 {
		t.Errorf("the storage went from %q to %q", slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(after)))
	}
	urls := asked()
	isOurs := func(url string) bool { return strings.HasPrefix(strings.TrimPrefix(url, "blob:"), address) }
	if len(urls) == 0 || len(slices.DeleteFunc(slices.Clone(urls), isOurs)) > 0 {
		t.Errorf("the page asked for %q", urls)
	}
	phone.Tap("Resume")
	phone.Sees("Ann", "skull")
}

func TestItWorksWithNoSignalInABrowsersTab(t *testing.T) {
	t.Parallel()
	h := sitetest.Publish(t, sitetest.Built(t))
	chromium := browser.Start(t)
	phone := browser.VisitAsChromium(t, chromium, h.Address, 320, 568)
	downloads := phone.Downloads()
	phone.Until(sitetest.Offline)
	h.Stop()
	phone.Do(chromedp.Reload())

	phone.Tap("More", "Check this phone", "Play a sound")
	phone.Until(browser.Voice + ".currentTime > 0")
	phone.Tap("Yes", "Skip", "Skip", "Skip", "Record a few words")
	phone.Look("check-recording")
	phone.Tap("Yes", "Save a file")
	testkit.Eventually(t, "the download", func() bool {
		return testkit.Must(filepath.Glob(filepath.Join(downloads, "deceivers-check.txt"))) != nil
	})
	phone.Tap("Yes")
	expectReport(t, phone, "heard", "recorded", "saved", "stored-for-now", "kept")
}

// faults are switched on by name. A seek lands early and is reported as asked, as FLAC's does on an iPhone.
const faults = `
window.faults = new Set();
const {play} = HTMLMediaElement.prototype;
HTMLMediaElement.prototype.play = function () {
	return faults.has("mute") ? Promise.reject(new DOMException("", "NotAllowedError")) : play.call(this);
};
const time = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "currentTime");
const error = () => (faults.has("seek") ? 200 : 0);
Object.defineProperty(HTMLMediaElement.prototype, "currentTime", {
	get() { return time.get.call(this) + error() },
	set(seconds) { time.set.call(this, seconds - error()) },
});
const {share} = navigator;
navigator.share = (data) => (faults.has("unshared") ? Promise.reject(new DOMException("", "AbortError")) : share(data));
const clock = performance.now.bind(performance);
performance.now = () => clock() * (faults.has("slow") ? 1e4 : 1);`

func TestABadPhoneFailsAndIsToldWhatToDoInSpanish(t *testing.T) {
	t.Parallel()
	denied := chromedp.Flag("deny-permission-prompts", true)
	h, _, phone := sitetest.Install(t, browser.FakeMicrophone, denied)
	phone.OnLoad(faults)
	phone.Do(chromedp.EmulateViewport(320, 568), chromedp.Navigate(h.Address+"?narrator=mayordomo"))
	phone.Sees("Listo para jugar sin conexión")
	only := func(fault string) { browser.Eval[bool](phone, "!!(faults = new Set([%s]))", fault) }

	only("mute")
	phone.Tap("Más", "Probar este teléfono", "Reproducir un sonido", "No")
	phone.Sees("El navegador no inició el sonido", "Cuelga si hay una llamada")
	phone.Look("check-failed")
	only("")
	phone.Tap("Seguir", "Empezar la historia", "La historia y el aviso")
	phone.Sees("no estuvo bloqueada")
	phone.Tap("Probar otra vez", "Empezar la historia")
	phone.Do(chromedp.Reload())
	phone.Sees("se cerró o se recargó")

	phone.Tap("Seguir", "Poner el reloj")
	phone.Until(browser.Voice + ".currentTime > 0.5")
	phone.Look("check-timer")
	phone.Tap("Saltar")
	phone.Until(browser.Voice + ".paused")
	only("seek")
	tapAtTheWarning(phone, "late-timer", "Retomar el reloj")
	only("")
	phone.Tap("Seguir", "Grabar unas palabras")
	phone.Sees("no tuvo permiso")
	only("unshared")
	phone.Tap("Seguir", "Guardar un archivo")
	phone.Sees("El archivo no se guardó")

	h.Stop()
	browser.Eval[bool](phone, `caches.open("deceivers " + location.pathname).then((cache) => cache.delete(%s))`,
		h.Address+sitetest.ManifestOf(sitetest.Built(t)).Engine)
	only("slow")
	phone.Tap("Seguir")
	t.Log(expectReport(t, phone, "not-played", "page-closed", "no-warning", "microphone-forbidden NotAllowedError",
		"not-saved AbortError", "partly-kept", "too-slow"))
	phone.Sees("Hay 7 cosas que revisar", "Busca conexión")
	phone.Look("check-all-failed")
	phone.Do(chromedp.EmulateViewport(360, 1900))
	phone.Look("check-all-failed-whole")

	only("")
	phone.Tap("Repetir todas", "Saltar", "Saltar", "Poner el reloj")
	phone.Until(browser.Voice + ".currentTime > 0.5 && !" + browser.Voice + ".paused")
	phone.Tap("Lo oigo")
	phone.Sees("antes de la hora del aviso")
	browser.Eval[bool](phone, "!history.back()")
	phone.Until(`!document.querySelector("dialog[open]")`)
	phone.Find("6 jugadores")
}

// Chromium remembers for a while that there was room, so this phone is full from the start.
func TestAFullPhoneFailsTheStorageAndOfflineChecks(t *testing.T) {
	t.Parallel()
	h := sitetest.Publish(t, sitetest.Built(t))
	phone := browser.Visit(t, browser.Start(t), "about:blank", 360, 740)
	full := storage.OverrideQuotaForOriginParams{Origin: h.URL, QuotaSize: new(1.0)}
	testkit.Must(chromedp.Call(phone.Context, storage.OverrideQuotaForOrigin, full))
	phone.Do(chromedp.Navigate(h.Address))
	phone.Tap("More", "Check this phone", "Skip", "Skip", "Skip", "Skip", "Skip", "Skip")
	expectReport(t, phone, "storage-full", "no-room-to-keep")
	phone.Sees("Free some space on the phone")
}
