//go:build slow

// Package sitetest builds the site, publishes it and installs it, for tests. Those are in
// several packages, since `go test` gives each ten minutes and a busy machine needs more.
package sitetest

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"deceivers/internal/site"
	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// sitesVariable names a folder in which .ci/slow has built the sites "plain" and "speech" for all packages.
const sitesVariable = "DECEIVERS_SITES"

// Built is one site for every test to copy from.
func Built(t *testing.T) fstest.MapFS {
	t.Helper()
	return maps.Clone(plainOnce())
}

// BuiltWithSpeech is Built with the speech engine. A test fetches nothing, so cmd/site must have done that before.
func BuiltWithSpeech(t testing.TB) fstest.MapFS {
	t.Helper()
	if !site.HasFetchedSpeech() {
		testkit.Lack(t, `the speech engine, which "go run ./cmd/site --speech -o site" fetches,`)
	}
	return build("speech")
}

var plainOnce = sync.OnceValue(func() fstest.MapFS { return build("plain") })

func build(kind string) fstest.MapFS {
	if built := os.Getenv(sitesVariable); built != "" {
		return InMemory(os.DirFS(filepath.Join(built, kind)))
	}
	dir := testkit.Must(os.MkdirTemp("", "site"))
	defer os.RemoveAll(dir)
	module := testkit.Must(exec.CommandContext(context.Background(), "go", "env", "GOMOD").Output())
	example := filepath.Join(filepath.Dir(string(module)), "examples", "medium")
	options := site.Options{Packs: []string{example}, Speech: kind == "speech"}
	testkit.Must(site.Build(context.Background(), dir, options))
	return InMemory(os.DirFS(dir))
}

// InMemory reads a whole folder.
func InMemory(folder fs.FS) fstest.MapFS {
	files := fstest.MapFS{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	return testkit.Must(files, err)
}

// ManifestName is where every released app looks for a new version.
const ManifestName = "site.json"

// ManifestOf reads a site's manifest.
func ManifestOf(files fstest.MapFS) (m site.Manifest) {
	if err := json.Unmarshal(files[ManifestName].Data, &m); err != nil {
		panic(err)
	}
	return m
}

// Rewritten returns the site with other contents in one file, and a manifest that agrees with them.
func Rewritten(files fstest.MapFS, name string, data []byte) fstest.MapFS {
	before := ManifestOf(files).Files[name]
	after := before
	after.Size = len(data)
	after.SHA256 = fmt.Sprintf("%x", sha256.Sum256(data))
	files = maps.Clone(files)
	files[name] = &fstest.MapFile{Data: data}
	for _, list := range []string{"index.html", ManifestName} {
		text := bytes.ReplaceAll(
			files[list].Data,
			testkit.Must(json.Marshal(before)),
			testkit.Must(json.Marshal(after)),
		)
		files[list] = &fstest.MapFile{Data: text}
	}
	return files
}

// Folder is where the site is on its web host.
const Folder = "/some/folder/"

// A WebHost is the dullest of static hosts: a folder deep inside, and no type for WebAssembly.
type WebHost struct {
	*httptest.Server
	Address string // of the app
	site    atomic.Pointer[fstest.MapFS]
	asked   sync.Map
	query   atomic.Value
	before  atomic.Pointer[func(*http.Request)] // runs before each answer
}

// Publish serves a site until the test ends.
func Publish(t testing.TB, files fstest.MapFS) *WebHost {
	h := &WebHost{}
	h.Replace(files)
	h.Server = httptest.NewServer(http.StripPrefix(path.Clean(Folder), http.HandlerFunc(h.serve)))
	t.Cleanup(h.Stop)
	h.Address = h.URL + Folder
	return h
}

func (h *WebHost) serve(w http.ResponseWriter, r *http.Request) {
	h.asked.Store(r.URL.Path[1:], true)
	if r.URL.RawQuery != "" {
		h.query.Store(r.URL.RawQuery)
	}
	if before := h.before.Load(); before != nil {
		(*before)(r)
	}
	if path.Ext(r.URL.Path) == ".wasm" {
		w.Header().Set("Content-Type", "application/octet-stream")
	}
	http.FileServerFS(*h.site.Load()).ServeHTTP(w, r)
}

// Replace publishes another site at the same address.
func (h *WebHost) Replace(files fstest.MapFS) { h.site.Store(&files) }

// ForgetRequests starts WasAskedFor afresh.
func (h *WebHost) ForgetRequests() { h.asked.Clear() }

// WasAskedFor reports whether a request has come for a file, there or not.
func (h *WebHost) WasAskedFor(name string) bool {
	_, asked := h.asked.Load(name)
	return asked
}

// Requests lists the files that have been asked for.
func (h *WebHost) Requests() (names []string) {
	for name := range h.asked.Range {
		names = append(names, name.(string))
	}
	return names
}

// LastQuery lets a page that nothing drives say how it is getting on.
func (h *WebHost) LastQuery() string {
	escaped, _ := h.query.Load().(string)
	return testkit.Must(url.QueryUnescape(escaped))
}

// Stop takes the signal away.
func (h *WebHost) Stop() {
	h.CloseClientConnections()
	h.Close()
}

// Offline is true once the app has put by all that a game needs.
const Offline = `document.documentElement.dataset.offline === "ready"`

// Install opens the site on a phone, and waits until it would work offline.
func Install(t *testing.T, flags ...browser.Flag) (*WebHost, context.Context, browser.Tab) {
	t.Helper()
	chromium := browser.Start(t, flags...)
	h := Publish(t, Built(t))
	phone := browser.Visit(t, chromium, h.Address, 360, 740)
	phone.Until(Offline)
	return h, chromium, phone
}

// Begin starts a game of four from the lobby.
func Begin(phone browser.Tab) {
	phone.Tap("Play with names")
	phone.Type("Ann, Bob, Cat, Dan\r")
	phone.Tap("Begin with 4")
}

// GoToDawn cuts the night short.
func GoToDawn(phone browser.Tab) { phone.Tap("Go to dawn", "Yes, wake everyone") }

// PassOverTheWinners goes from a verdict to the story. The screens may get to the question by themselves.
func PassOverTheWinners(phone browser.Tab) {
	phone.Until(
		`document.querySelector("[data-name$=' ending cards']")?.click(), document.querySelector("[data-question=who-had]")`,
	)
	phone.Tap("We don't know")
}

// NarratorZip is a pack with a tone for the night's first line.
func NarratorZip(t *testing.T, manifest string) (path string) {
	t.Helper()
	pack := fstest.MapFS{
		"pack.yaml":            {Data: []byte(manifest)},
		"clips/dusk.check.wav": {Data: testkit.Tone(300, 1, 0.2).WAV()},
	}
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	testkit.Check(t, w.AddFS(pack))
	testkit.Check(t, w.Close())
	path = filepath.Join(t.TempDir(), "mine.zip")
	testkit.Check(t, os.WriteFile(path, zipped.Bytes(), 0o600))
	return path
}

// NoteCaptions keeps every caption from now until the next reload, since one may be gone before a test looks.
func NoteCaptions(phone browser.Tab) (sawCaption func(text string)) {
	phone.Until(`window.captions = new Set(),
		new MutationObserver(() => captions.add(document.getElementById("caption")?.textContent ?? ""))
			.observe(document.body, {childList: true, subtree: true, characterData: true}),
		true`)
	return func(text string) { phone.Until(fmt.Sprintf("[...captions].some((said) => said.includes(%q))", text)) }
}
