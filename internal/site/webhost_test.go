package site

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// built is one site for every test to copy from.
func built(t *testing.T) fstest.MapFS {
	t.Helper()
	testkit.Slow(t)
	return maps.Clone(buildOnce())
}

var buildOnce = sync.OnceValue(func() fstest.MapFS {
	dir := testkit.Must(os.MkdirTemp("", "site"))
	defer os.RemoveAll(dir)
	testkit.Must(Build(context.Background(), dir, []string{"../../examples/medium"}))
	return inMemory(dir)
})

func inMemory(dir string) fstest.MapFS {
	site := fstest.MapFS{}
	for name, data := range read(os.DirFS(dir)) {
		site[name] = &fstest.MapFile{Data: data}
	}
	return site
}

func manifestOf(site fstest.MapFS) (m Manifest) {
	if err := json.Unmarshal(site[manifestName].Data, &m); err != nil {
		panic(err)
	}
	return m
}

// folder is where the site is on its web host.
const folder = "/some/folder/"

// A webHost is the dullest of static hosts: a folder deep inside, and no type for WebAssembly.
type webHost struct {
	*httptest.Server
	url   string
	site  atomic.Pointer[fstest.MapFS]
	asked sync.Map
}

func publish(t *testing.T, site fstest.MapFS) *webHost {
	h := &webHost{}
	h.replace(site)
	h.Server = httptest.NewServer(http.StripPrefix(path.Clean(folder), http.HandlerFunc(h.serve)))
	t.Cleanup(h.stop)
	h.url = h.URL + folder
	return h
}

func (h *webHost) serve(w http.ResponseWriter, r *http.Request) {
	h.asked.Store(r.URL.Path[1:], true)
	if path.Ext(r.URL.Path) == ".wasm" {
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	http.FileServerFS(*h.site.Load()).ServeHTTP(w, r)
}

// replace publishes another site at the same address.
func (h *webHost) replace(site fstest.MapFS) { h.site.Store(&site) }

func (h *webHost) wasAskedFor(name string) bool {
	_, asked := h.asked.Load(name)
	return asked
}

func (h *webHost) stop() {
	h.CloseClientConnections()
	h.Close()
}

// offline is true once the app has put by all that a game needs.
const offline = `document.documentElement.dataset.offline === "ready"`

func install(t *testing.T, flags ...chromedp.ExecAllocatorOption) (*webHost, context.Context, browser.Tab) {
	t.Helper()
	chromium := browser.Start(t, append(flags, browser.NeedsATap)...)
	h := publish(t, built(t))
	phone := browser.Visit(t, chromium, h.url, 360, 740)
	phone.Until(offline)
	return h, chromium, phone
}

func begin(phone browser.Tab) {
	phone.Tap("New game")
	phone.Type("Ann, Bob, Cat, Dan\r")
	phone.Tap("Begin with 4")
}

func goToDawn(phone browser.Tab) { phone.Tap("Go to dawn", "Yes, wake everyone") }

// narratorZip is a pack with a tone for the night's first line.
func narratorZip(t *testing.T, manifest string) (path string) {
	t.Helper()
	pack := files{"pack.yaml": []byte(manifest), "clips/dusk.check.wav": testkit.Tone(300, 1, 0.2).WAV()}
	path = filepath.Join(t.TempDir(), "mine.zip")
	testkit.Check(t, os.WriteFile(path, pack.zip(), 0o600))
	return path
}

// noteCaptions keeps every caption from now until the next reload, since one may be gone before a test looks.
func noteCaptions(phone browser.Tab) (sawCaption func(text string)) {
	phone.Until(`window.captions = new Set(),
		new MutationObserver(() => captions.add(document.getElementById("caption")?.textContent ?? ""))
			.observe(document.body, {childList: true, subtree: true, characterData: true}),
		true`)
	return func(text string) { phone.Until(fmt.Sprintf("[...captions].some((said) => said.includes(%q))", text)) }
}
