package site

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"deceivers/internal/notices"
	"deceivers/internal/pack"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
	"deceivers/internal/ui/pages"
)

// built is one site for every test to copy from.
var built = sync.OnceValue(func() fstest.MapFS {
	dir := testkit.Must(os.MkdirTemp("", "site"))
	defer os.RemoveAll(dir)
	testkit.Must(Build(context.Background(), dir, []string{"../../examples/medium"}))
	site := fstest.MapFS{}
	for name, data := range read(os.DirFS(dir)) {
		site[name] = &fstest.MapFile{Data: data}
	}
	return site
})

func manifestOf(site fstest.MapFS) (m manifest) {
	if err := json.Unmarshal(site[manifestName].Data, &m); err != nil {
		panic(err)
	}
	return m
}

// A webHost is the dullest of static hosts: a folder deep inside, and no type for WebAssembly.
type webHost struct {
	*httptest.Server
	url   string
	site  atomic.Pointer[fstest.MapFS]
	asked sync.Map
}

func publish(t *testing.T) *webHost {
	h := &webHost{}
	h.site.Store(new(built()))
	h.Server = httptest.NewServer(
		http.StripPrefix("/some/folder", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			h.asked.Store(r.URL.Path[1:], true)
			if path.Ext(r.URL.Path) == ".wasm" {
				w.Header().Set("Content-Type", "application/octet-stream")
			}
			http.FileServerFS(*h.site.Load()).ServeHTTP(w, r)
		})),
	)
	t.Cleanup(h.stop)
	h.url = h.URL + "/some/folder/"
	return h
}

func (h *webHost) stop() {
	h.CloseClientConnections()
	h.Close()
}

const offline = `document.documentElement.dataset.offline === "ready"`

func install(t *testing.T, flags ...chromedp.ExecAllocatorOption) (*webHost, context.Context, browser.Tab) {
	t.Helper()
	chromium := browser.Start(t, append(flags, browser.NeedsATap)...)
	h := publish(t)
	phone := browser.Visit(t, chromium, h.url, 360, 740)
	phone.Until(offline)
	return h, chromium, phone
}

func begin(phone browser.Tab) {
	phone.Tap("New game")
	phone.Type("Ann, Bob, Cat, Dan\r")
	phone.Tap("Begin with 4")
}

func gzipped(names ...string) int {
	var all bytes.Buffer
	for _, name := range names {
		w := gzip.NewWriter(&all)
		testkit.Must(w.Write(built()[name].Data))
		w.Close()
	}
	return all.Len()
}

func TestWhatAPhoneHasToFetch(t *testing.T) {
	m := manifestOf(built())
	butler := m.Catalogue.Bundles[pack.Default]
	night := gzipped(append(m.Core, "index.html", manifestName, butler[0], m.Catalogue.Music[0])...)
	whole := night + gzipped(slices.Concat(butler[1:], m.Catalogue.Music[1:], read(pages.Top).names())...)
	t.Logf("gzipped: %d bytes for the first night, %d for a whole game", night, whole)
	if night > 5e6 || whole > 8e6 {
		t.Error("that is past 5 MB, or 8 MB")
	}
	if !bytes.Contains(built()[notices.Name].Data, []byte("gopxl/beep")) {
		t.Error("the site lacks its licence notices")
	}
	for name, file := range built() {
		for _, address := range regexp.MustCompile(`https?://[^\s"')]+`).FindAll(file.Data, -1) {
			if slices.Contains([]string{".html", ".css", ".js"}, path.Ext(name)) &&
				!bytes.Contains(address, []byte("w3.org")) &&
				path.Base(name) != "wasm_exec.js" {
				t.Errorf("%s names %s", name, address)
			}
		}
	}
}

func TestAPackThatAPhoneCouldNotPlayIsNotPublished(t *testing.T) {
	broken := testkit.WriteFiles(t, t.TempDir(), map[string]string{"pack.yaml": "lines: {dusk.out: New.}"})
	_, err := Build(t.Context(), t.TempDir(), []string{broken})
	testkit.Refused(t, err, "dusk.out has new words")
}

func TestANewSiteReplacesTheLastAndNothingElse(t *testing.T) {
	dir := testkit.WriteFiles(t, t.TempDir(), map[string]string{
		"CNAME":        "",
		"app-1/old.js": "",
		"index.html":   "",
		manifestName:   `{"version": "app-1", "files": {"app-1/old.js": {}}}`,
	})
	testkit.Check(t, write(dir, files{"app-2/new.js": nil}, nil, nil))
	if got := fmt.Sprint(read(os.DirFS(dir)).names()); got != "[CNAME app-2/new.js index.html site.json]" {
		t.Errorf("got %s", got)
	}
	testkit.Refused(
		t,
		write(testkit.WriteFiles(t, t.TempDir(), map[string]string{"index.html": "mine"}), files{}, nil, nil),
		"another site's",
	)
}
